package io.github.parlormc.bridge.host;

import io.github.parlormc.bridge.wire.Part;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A Minecraft server. Called on the server thread unless a method says otherwise. */
public interface Host {
  /** A word for logs, such as "paper". */
  String name();

  String minecraftVersion();

  /** The server and then its plugins, in the order that they were loaded, each with its version. */
  List<String> software();

  /** The loaded world of this name. */
  @Nullable HostWorld world(String name);

  Collection<? extends HostPlayer> players();

  /** The online player with this id. */
  @Nullable HostPlayer player(UUID id);

  EntityStore entityStore();

  HostSender console();

  /** What a block state is like, or null if this server has no such state. */
  @Nullable Solidity matterOf(String state);

  /** Makes a command known to the server and to the clients that are online. */
  void addCommand(Part.Command command);

  void removeCommand(Part.Command command);

  void addPermission(Part.Permission permission);

  void removePermission(Part.Permission permission);

  String mainWorld();

  /** The name of every world that the server has, loaded or only on disk. */
  List<String> worldNames();

  /**
   * Whether a world's own folder says that {@link #openWorld} made it under this name, and has
   * never been told to keep it.
   */
  boolean isTemporaryWorld(String name);

  /**
   * The ids of the loaded worlds, by name. An id is kept in its world's folder, so it outlasts a
   * renaming.
   */
  Map<String, String> worldIds();

  /**
   * Loads a world, making it first if it is not on disk: from a copy of its template, if the server
   * has that. New chunks come from {@code terrain}. Unless the world is kept, it is given the
   * part's rules and spawn, and is always a clear noon of normal difficulty in which nothing spawns
   * by itself. It may already be loaded. Completes on any thread.
   */
  CompletableFuture<Void> openWorld(Part.World world, Terrain terrain);

  /**
   * Unloads a world that has no players, if it is loaded, and deletes it from disk, if it is there.
   * Completes on any thread, and may fail, to be tried again.
   */
  CompletableFuture<Void> deleteWorld(String name);

  /**
   * Unloads a world that has no players, and loads it again as a plugin does that names no
   * generator. Returns false, having done nothing, on a server whose worlds only the bridge loads.
   */
  default boolean reloadWorld(String name) {
    return false;
  }

  /** The players that a selector such as {@code @p} finds; none if it is bad or not allowed. */
  List<? extends HostPlayer> select(HostSender sender, String selector);

  /** Runs a command, which has no slash, as the console. */
  void runCommand(String line);

  /** Whether anything on the server asks for placeholders. If not, the sidecar works out none. */
  boolean hasPlaceholders();

  /** Tells other plugins, if the server has any, of an event. */
  void announce(String event, Map<String, String> data);
}
