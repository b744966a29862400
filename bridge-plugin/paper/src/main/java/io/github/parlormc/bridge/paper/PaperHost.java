package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.host.Matter;
import io.github.parlormc.bridge.wire.Part;
import java.util.List;
import java.util.UUID;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.jspecify.annotations.Nullable;

/** The server as the core sees it. Used on the server thread. */
final class PaperHost implements Host {
  private final Server server;
  private final CommandTable commands;
  private final PermissionTable permissions;
  private final BlockStates states;

  PaperHost(Server server, CommandTable commands) {
    this.server = server;
    this.commands = commands;
    permissions = new PermissionTable(server.getPluginManager());
    states = new BlockStates(server);
  }

  @Override
  public String name() {
    return "paper";
  }

  @Override
  public String minecraftVersion() {
    return server.getMinecraftVersion();
  }

  @Override
  public @Nullable HostWorld world(String name) {
    World world = Places.world(server, name);
    return world == null ? null : new PaperWorld(world, states);
  }

  @Override
  public List<PaperPlayer> players() {
    return server.getOnlinePlayers().stream().map(PaperPlayer::new).toList();
  }

  @Override
  public @Nullable HostPlayer player(UUID id) {
    Player player = server.getPlayer(id);
    return player == null ? null : new PaperPlayer(player);
  }

  @Override
  public @Nullable Matter matterOf(String state) {
    return states.parse(state).map(data -> BlockStates.matterOf(data.getMaterial())).orElse(null);
  }

  @Override
  public void addCommand(Part.Command command) {
    commands.add(command);
  }

  @Override
  public void removeCommand(Part.Command command) {
    commands.remove(command.name());
  }

  @Override
  public void addPermission(Part.Permission permission) {
    permissions.add(permission);
  }

  @Override
  public void removePermission(Part.Permission permission) {
    permissions.remove(permission.node());
  }

  /**
   * Takes back what would outlive the plugin. With no listener, a menu is a chest of free items.
   */
  void withdraw() {
    players().forEach(PaperPlayer::closeMenu);
    commands.clear();
    permissions.clear();
  }
}
