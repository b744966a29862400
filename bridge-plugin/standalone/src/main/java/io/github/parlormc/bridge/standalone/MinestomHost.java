package io.github.parlormc.bridge.standalone;

import com.google.gson.Gson;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.host.HostSender;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.host.Solidity;
import io.github.parlormc.bridge.host.Terrain;
import io.github.parlormc.bridge.standalone.vanilla.command.CommandSource;
import io.github.parlormc.bridge.standalone.vanilla.command.Selectors;
import io.github.parlormc.bridge.standalone.vanilla.player.OnlinePlayers;
import io.github.parlormc.bridge.standalone.vanilla.world.World;
import io.github.parlormc.bridge.standalone.vanilla.world.Worlds;
import io.github.parlormc.bridge.wire.Part;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import net.minestom.server.Git;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.block.Block;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/** The server, as the bridge sees it. */
final class MinestomHost implements Host {
  private final Worlds worlds;
  private final MinestomEntityStore entityStore;
  private final OnlinePlayers onlinePlayers;
  private final CommandTree commands;
  private final PermissionNodes nodes;
  private final Console console;
  private final Consumer<String> runner;
  private final Logger log;
  private final Map<String, Block> states = new HashMap<>();

  MinestomHost(
      Worlds worlds,
      OnlinePlayers onlinePlayers,
      CommandTree commands,
      PermissionNodes nodes,
      Console console,
      Consumer<String> runner,
      Logger log) {
    this.worlds = worlds;
    entityStore = new MinestomEntityStore(worlds);
    this.onlinePlayers = onlinePlayers;
    this.commands = commands;
    this.nodes = nodes;
    this.console = console;
    this.runner = runner;
    this.log = log;
  }

  HostPlayer adapt(Player player) {
    return new MinestomPlayer(player, worlds, nodes);
  }

  static CommandSource source(HostSender sender) {
    return new CommandSource(
        sender instanceof MinestomPlayer adapted ? adapted.player() : null, sender::send, null);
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
  public List<String> software() {
    return List.of("Minestom " + Git.version());
  }

  @Override
  public @Nullable HostWorld world(String name) {
    World world = worlds.find(name);
    return world == null ? null : new MinestomWorld(world, states);
  }

  @Override
  public List<HostPlayer> players() {
    // Asked several times in every tick, where a stream costs more than the rest of the work.
    List<HostPlayer> players = new ArrayList<>();
    for (Player player : onlinePlayers.all()) {
      players.add(adapt(player));
    }
    return players;
  }

  @Override
  public @Nullable HostPlayer player(UUID id) {
    Player player = onlinePlayers.find(id);
    return player == null ? null : adapt(player);
  }

  @Override
  public MinestomEntityStore entityStore() {
    return entityStore;
  }

  @Override
  public HostSender console() {
    return console;
  }

  @Override
  public @Nullable Solidity matterOf(String state) {
    return new MinestomWorld(worlds.main(), states).matterOf(state);
  }

  @Override
  public void addCommand(Part.Command command) {
    commands.add(command);
  }

  @Override
  public void removeCommand(Part.Command command) {
    commands.remove(command);
  }

  @Override
  public void addPermission(Part.Permission permission) {
    nodes.add(permission);
  }

  @Override
  public void removePermission(Part.Permission permission) {
    nodes.remove(permission);
  }

  @Override
  public String mainWorld() {
    return worlds.main().name();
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
    return worlds.ids();
  }

  /** A world has no settings of its own on this server, so even a kept one takes the part's. */
  @Override
  public CompletableFuture<Void> openWorld(Part.World world, Terrain terrain) {
    Pos spawn = new Pos(world.spawn().x() + 0.5, world.spawn().y(), world.spawn().z() + 0.5);
    return worlds.open(
        world.name(),
        world.template(),
        world.keep(),
        new World.Plan(new TerrainGenerator(terrain), spawn, world.pvp()));
  }

  @Override
  public CompletableFuture<Void> deleteWorld(String name) {
    return worlds.delete(name);
  }

  @Override
  public List<HostPlayer> select(HostSender sender, String selector) {
    return new Selectors(worlds, onlinePlayers)
        .select(source(sender), selector).stream().map(this::adapt).toList();
  }

  @Override
  public void runCommand(String line) {
    runner.accept(line);
  }

  /** There are no other plugins to tell. */
  @Override
  public boolean hasPlaceholders() {
    return true;
  }

  @Override
  public void announce(String event, Map<String, String> data) {
    log.info("Event {}: {}", event, new Gson().toJson(new TreeMap<>(data)));
  }
}
