package io.github.parlormc.bridge.host;

import io.github.parlormc.bridge.wire.Part;
import java.util.Collection;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A Minecraft server. Called on the server thread unless a method says otherwise. */
public interface Host {
  /** A word for logs, such as "paper". */
  String name();

  String minecraftVersion();

  /** The loaded world of this name. */
  @Nullable HostWorld world(String name);

  Collection<? extends HostPlayer> players();

  /** The online player with this id. */
  @Nullable HostPlayer player(UUID id);

  /** What a block state is like, or null if this server has no such state. */
  @Nullable Matter matterOf(String state);

  /** Makes a command known to the server and to the clients that are online. */
  void addCommand(Part.Command command);

  void removeCommand(Part.Command command);

  void addPermission(Part.Permission permission);

  void removePermission(Part.Permission permission);
}
