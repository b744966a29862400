package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.Bridge;
import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.standalone.vanilla.TickQueue;
import io.github.parlormc.bridge.standalone.vanilla.command.PermissionGrants;
import io.github.parlormc.bridge.standalone.vanilla.command.PlaceholderCommand;
import io.github.parlormc.bridge.standalone.vanilla.command.ServerCommands;
import io.github.parlormc.bridge.standalone.vanilla.command.VanillaCommands;
import io.github.parlormc.bridge.standalone.vanilla.damage.Combat;
import io.github.parlormc.bridge.standalone.vanilla.damage.Deaths;
import io.github.parlormc.bridge.standalone.vanilla.damage.Falls;
import io.github.parlormc.bridge.standalone.vanilla.damage.Hazards;
import io.github.parlormc.bridge.standalone.vanilla.entity.Drops;
import io.github.parlormc.bridge.standalone.vanilla.entity.Seating;
import io.github.parlormc.bridge.standalone.vanilla.item.Inventories;
import io.github.parlormc.bridge.standalone.vanilla.player.Brands;
import io.github.parlormc.bridge.standalone.vanilla.player.Chat;
import io.github.parlormc.bridge.standalone.vanilla.player.Logins;
import io.github.parlormc.bridge.standalone.vanilla.player.OnlinePlayers;
import io.github.parlormc.bridge.standalone.vanilla.player.Operators;
import io.github.parlormc.bridge.standalone.vanilla.player.PacketProcessor;
import io.github.parlormc.bridge.standalone.vanilla.player.PlayerFiles;
import io.github.parlormc.bridge.standalone.vanilla.player.Saves;
import io.github.parlormc.bridge.standalone.vanilla.player.Visibility;
import io.github.parlormc.bridge.standalone.vanilla.storage.SaveQueue;
import io.github.parlormc.bridge.standalone.vanilla.world.World;
import io.github.parlormc.bridge.standalone.vanilla.world.Worlds;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import net.minestom.server.ServerFlag;
import net.minestom.server.ServerProcess;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.instance.InstanceChunkLoadEvent;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Minestom, the vanilla that it lacks and the bridge, put together. Whoever makes it ticks it. */
final class Server {
  /**
   * What a server is made from.
   *
   * @param world the main world's name
   * @param operators null to let the first player to join become one
   * @param setup a command to give once in the life of the folder, or blank
   * @param output takes the console's lines
   * @param stop is run when a command asks for the ticking to end
   */
  record Config(
      Path folder,
      String world,
      @Nullable List<String> operators,
      String setup,
      Consumer<String> output,
      Runnable stop) {}

  private final Logger log = LoggerFactory.getLogger("server");
  private final TickQueue queue = new TickQueue();
  private final SaveQueue saveQueue = new SaveQueue(log);
  private final ServerProcess process;
  private final Worlds worlds;
  private final OnlinePlayers onlinePlayers = new OnlinePlayers();
  private final PacketProcessor packets = new PacketProcessor(onlinePlayers);
  private final Saves saves;
  private final Logins logins;
  private final Bridge bridge;
  private final Console console;
  private final CommandLines commands;
  private final Setup setup;

  Server(ServerProcess process, Config config) {
    this.process = process;
    Path folder = config.folder();
    Path worldsFolder = folder.resolve("worlds");
    Operators operators = new Operators(folder.resolve("ops.json"), config.operators(), saveQueue);
    PlayerFiles files = new PlayerFiles(folder.resolve("players"), saveQueue, log);
    PermissionNodes nodes = new PermissionNodes();
    worlds = new Worlds(process.instance(), worldsFolder, config.world(), queue, saveQueue);
    saves = new Saves(worlds, onlinePlayers, files);
    ServerCommands server =
        new ServerCommands(onlinePlayers, operators, saves, queue, config.stop(), version());
    VanillaCommands vanilla =
        new VanillaCommands(
            worlds,
            onlinePlayers,
            server,
            new PermissionGrants(nodes::isDeclared),
            new PlaceholderCommand(this::placeholder),
            log);

    CommandTree tree = new CommandTree(process.command(), onlinePlayers, vanilla.names());
    console = new Console("Console", config.output(), worlds.main());
    MinestomHost host =
        new MinestomHost(worlds, onlinePlayers, tree, nodes, console, this::run, log);
    bridge = new Bridge(host, folder, version(), LoggerFactory.getLogger("bridge"));
    commands = new CommandLines(bridge, host, tree, vanilla);
    setup =
        new Setup(bridge, console, saveQueue, worldsFolder.resolve("setup-done"), config.setup());
    PlayerListener players = new PlayerListener(bridge, host, worlds, log);
    logins = new Logins(worlds, onlinePlayers, files, operators, queue);
    process.connection().setPlayerProvider(packets::createPlayer);

    EventNode<Event> events = process.eventHandler();
    worlds.listen(events);
    host.entityStore().listen(events);
    logins.listen(events);
    players.listen(events);
    Chat.listen(events, onlinePlayers, bridge.chat()::hears, log);
    Visibility.listen(events);
    Brands.listen(events);
    Combat.listen(events);
    Seating.listen(events);
    Inventories.listen(events);
    Falls.listen(events);
    Hazards.listen(events);
    Drops.listen(events);
    new Deaths(players::respawnPlace, players::keepsInventory)
        .listen(events, process.packetListener());
    new StashListener(bridge, host).listen(events);
    new EntityListener(bridge, host).listen(events);
    commands.listen(events, process.packetListener());
    new BlockListener(bridge, host).listen(events, process.packetListener());
    events.addListener(InstanceChunkLoadEvent.class, this::chunkLoaded);
  }

  Worlds worlds() {
    return worlds;
  }

  OnlinePlayers onlinePlayers() {
    return onlinePlayers;
  }

  static String version() {
    return Objects.requireNonNullElse(Server.class.getPackage().getImplementationVersion(), "dev");
  }

  /** Loads the spawn before the bridge connects, so that a settled bridge has drawn it. */
  void start() {
    worlds.main().loadAround(worlds.main().spawn(), ServerFlag.CHUNK_VIEW_DISTANCE + 1);
    process.dispatcher().start();
    bridge.start();
  }

  void tick() {
    tick(Runnable::run);
  }

  /**
   * Runs the bridge's part of the tick through {@code stopwatch}. As on Paper, it comes before the
   * worlds'. The queue follows whatever may log a player out, so that the bridge meets none who has
   * left.
   */
  void tick(Consumer<Runnable> stopwatch) {
    packets.beginTick(
        () -> {
          queue.drain();
          stopwatch.accept(bridge::tick);
        });
    process.ticker().tick(System.nanoTime());
    queue.drain();
    setup.tick();
    saves.tick();
    worlds.tick();
  }

  /** Handles players' packets until the next tick is due, by {@link System#nanoTime}. */
  void awaitTick(long due) {
    packets.processUntil(due);
  }

  /** Whether the sidecar is there, has had its setup command, and what it described is drawn. */
  boolean isSettled() {
    return setup.isDone() && bridge.isSettled();
  }

  /** Takes a line from the console, on any thread. */
  void type(String line) {
    if (!line.isBlank()) {
      queue.execute(() -> run(line));
    }
  }

  /** Runs a line of the console's at once, on the server's thread. */
  void run(String line) {
    commands.run(console, CommandLines.withoutSlash(line.strip()));
  }

  /** Takes a line from RCON, on any thread, and completes with its answer. */
  CompletableFuture<String> ask(String line) {
    List<String> lines = new ArrayList<>();
    Console sender = new Console("Rcon", lines::add, console.world());
    return CompletableFuture.completedFuture(CommandLines.withoutSlash(line.strip()))
        .thenComposeAsync(command -> commands.runRemote(sender, command), queue)
        .thenApply(_ -> String.join("\n", lines));
  }

  /** Ends a server that is no longer ticked, and returns whether everything was saved. */
  boolean stop() {
    // As on Paper, the bridge stops before anything is saved, while the players are still there.
    bridge.close();
    CompletableFuture<Boolean> saved = saves.saveAll();
    logins.close();
    process.stop();
    saveQueue.close();
    return saved.join();
  }

  private @Nullable String placeholder(@Nullable UUID player, String name) {
    return bridge.placeholders().get(player, name);
  }

  private void chunkLoaded(InstanceChunkLoadEvent event) {
    Chunk chunk =
        new Chunk(World.of(event.getInstance()).name(), event.getChunkX(), event.getChunkZ());
    queue.execute(() -> bridge.chunkLoaded(chunk));
  }
}
