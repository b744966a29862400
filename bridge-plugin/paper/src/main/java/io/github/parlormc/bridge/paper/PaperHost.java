package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.host.EntityStore;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.host.HostSender;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.host.Solidity;
import io.github.parlormc.bridge.host.Terrain;
import io.github.parlormc.bridge.paper.player.PaperPlayer;
import io.github.parlormc.bridge.paper.player.Players;
import io.github.parlormc.bridge.paper.world.BlockStates;
import io.github.parlormc.bridge.paper.world.EventOverride;
import io.github.parlormc.bridge.paper.world.Locations;
import io.github.parlormc.bridge.paper.world.PaperEntityStore;
import io.github.parlormc.bridge.paper.world.PaperWorld;
import io.github.parlormc.bridge.paper.world.WorldSaves;
import io.github.parlormc.bridge.paper.world.WorldTable;
import io.github.parlormc.bridge.wire.Part;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** The server as the core sees it. Used on the server thread. */
final class PaperHost implements Host {
  private static final Duration SAVE_PATIENCE = Duration.ofSeconds(30);

  private final Plugin plugin;
  private final Server server;
  private final CommandTable commands;
  private final PermissionTable permissions;
  private final BlockStates states;
  private final WorldTable worlds;
  private final WorldSaves saves;
  private final Players players;
  private final EventOverride override;
  private final EntityStore entityStore;

  PaperHost(
      Plugin plugin,
      Executor serverThread,
      CommandTable commands,
      Players players,
      EventOverride override) {
    this.plugin = plugin;
    server = plugin.getServer();
    this.commands = commands;
    this.players = players;
    this.override = override;
    permissions = new PermissionTable(server.getPluginManager());
    states = new BlockStates(server);
    saves = new WorldSaves(plugin, serverThread, override, SAVE_PATIENCE);
    worlds = new WorldTable(plugin, serverThread, states, saves);
    entityStore = new PaperEntityStore(plugin, override);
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
  public List<String> software() {
    return Stream.concat(
            Stream.of(server.getName() + " " + server.getVersion()),
            Arrays.stream(server.getPluginManager().getPlugins())
                .map(each -> each.getName() + " " + each.getPluginMeta().getVersion()))
        .toList();
  }

  @Override
  public @Nullable HostWorld world(String name) {
    World world = Locations.world(server, name);
    return world == null ? null : new PaperWorld(plugin, world, states, saves, override);
  }

  @Override
  public List<PaperPlayer> players() {
    return server.getOnlinePlayers().stream().map(players::of).toList();
  }

  @Override
  public @Nullable HostPlayer player(UUID id) {
    Player player = server.getPlayer(id);
    return player == null ? null : players.of(player);
  }

  @Override
  public EntityStore entityStore() {
    return entityStore;
  }

  @Override
  public HostSender console() {
    return new PaperSender(server.getConsoleSender());
  }

  @Override
  public @Nullable Solidity matterOf(String state) {
    return states.matterOf(state);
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

  @Override
  public String mainWorld() {
    return server.getWorlds().getFirst().getName();
  }

  @Override
  public List<String> worldNames() {
    return worlds.names();
  }

  @Override
  public boolean isTemporaryWorld(String name) {
    return worlds.isTemporary(name);
  }

  @Override
  public Map<String, String> worldIds() {
    return server.getWorlds().stream()
        .collect(Collectors.toMap(World::getName, world -> world.getUID().toString()));
  }

  @Override
  public CompletableFuture<Void> openWorld(Part.World world, Terrain terrain) {
    return worlds.open(world, terrain);
  }

  @Override
  public CompletableFuture<Void> deleteWorld(String name) {
    return worlds.delete(name);
  }

  @Override
  public boolean reloadWorld(String name) {
    worlds.reload(name);
    return true;
  }

  @Override
  public List<PaperPlayer> select(HostSender sender, String selector) {
    CommandSender asker =
        sender instanceof PaperPlayer player ? player.player() : ((PaperSender) sender).sender();
    return Selectors.select(asker, selector).stream().map(players::of).toList();
  }

  @Override
  public void runCommand(String line) {
    server.dispatchCommand(server.getConsoleSender(), line);
  }

  @Override
  public boolean hasPlaceholders() {
    return server.getPluginManager().isPluginEnabled("PlaceholderAPI");
  }

  @Override
  public void announce(String event, Map<String, String> data) {
    server.getPluginManager().callEvent(new ParlorEvent(event, data));
  }

  WorldTable worlds() {
    return worlds;
  }

  /** Takes back what would outlive the plugin. */
  void withdraw() {
    server.getOnlinePlayers().forEach(players::release);
    players.close();
    worlds.close();
    saves.close();
    commands.clear();
    permissions.clear();
  }
}
