package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.host.Matter;
import io.github.parlormc.bridge.standalone.vanilla.FlatWorld;
import io.github.parlormc.bridge.standalone.vanilla.Roster;
import io.github.parlormc.bridge.wire.Part;
import java.util.List;
import java.util.UUID;
import net.minestom.server.MinecraftServer;
import net.minestom.server.entity.Player;
import org.jspecify.annotations.Nullable;

/** The server, as the bridge sees it. */
final class MinestomHost implements Host {
  private final FlatWorld world;
  private final MinestomWorld blocks;
  private final Roster roster;
  private final CommandTree commands;

  MinestomHost(FlatWorld world, Roster roster, CommandTree commands) {
    this.world = world;
    this.roster = roster;
    this.commands = commands;
    blocks = new MinestomWorld(world);
  }

  HostPlayer adapt(Player player) {
    return new MinestomPlayer(player, world);
  }

  @Override
  public String name() {
    return "standalone";
  }

  @Override
  public String minecraftVersion() {
    return MinecraftServer.VERSION_NAME;
  }

  @Override
  public @Nullable HostWorld world(String name) {
    return name.equals(FlatWorld.NAME) ? blocks : null;
  }

  @Override
  public List<HostPlayer> players() {
    return roster.all().stream().map(this::adapt).toList();
  }

  @Override
  public @Nullable HostPlayer player(UUID id) {
    Player player = roster.find(id);
    return player == null ? null : adapt(player);
  }

  @Override
  public @Nullable Matter matterOf(String state) {
    return blocks.matterOf(state);
  }

  @Override
  public void addCommand(Part.Command command) {
    commands.add(command);
  }

  @Override
  public void removeCommand(Part.Command command) {
    commands.remove(command);
  }

  /** Nobody can grant a node here, so its default is all there is to know. */
  @Override
  public void addPermission(Part.Permission permission) {}

  @Override
  public void removePermission(Part.Permission permission) {}
}
