package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.Bridge;
import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.standalone.vanilla.Chat;
import io.github.parlormc.bridge.standalone.vanilla.Combat;
import io.github.parlormc.bridge.standalone.vanilla.Deaths;
import io.github.parlormc.bridge.standalone.vanilla.Disk;
import io.github.parlormc.bridge.standalone.vanilla.Drops;
import io.github.parlormc.bridge.standalone.vanilla.Falls;
import io.github.parlormc.bridge.standalone.vanilla.Grants;
import io.github.parlormc.bridge.standalone.vanilla.Hazards;
import io.github.parlormc.bridge.standalone.vanilla.Inventories;
import io.github.parlormc.bridge.standalone.vanilla.Logins;
import io.github.parlormc.bridge.standalone.vanilla.Operators;
import io.github.parlormc.bridge.standalone.vanilla.PlayerFiles;
import io.github.parlormc.bridge.standalone.vanilla.Roster;
import io.github.parlormc.bridge.standalone.vanilla.Saves;
import io.github.parlormc.bridge.standalone.vanilla.Seating;
import io.github.parlormc.bridge.standalone.vanilla.ServerCommands;
import io.github.parlormc.bridge.standalone.vanilla.TickQueue;
import io.github.parlormc.bridge.standalone.vanilla.VanillaCommands;
import io.github.parlormc.bridge.standalone.vanilla.World;
import io.github.parlormc.bridge.standalone.vanilla.Worlds;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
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
  private final Disk disk = new Disk(log);
  private final ServerProcess process;
  private final Worlds worlds;
  private final Roster roster = new Roster();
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
    Operators operators = new Operators(folder.resolve("ops.json"), config.operators(), disk);
    PlayerFiles files = new PlayerFiles(folder.resolve("players"), disk, log);
    Nodes nodes = new Nodes();
    worlds = new Worlds(process.instance(), worldsFolder, config.world(), queue, disk);
    saves = new Saves(worlds, roster, files);
    ServerCommands server =
        new ServerCommands(roster, operators, saves, queue, config.stop(), version());
    VanillaCommands vanilla =
        new VanillaCommands(worlds, roster, server, new Grants(nodes::isDeclared), log);

    CommandTree tree = new CommandTree(process.command(), roster, vanilla.names());
    console = new Console("Console", config.output(), worlds.main());
    MinestomHost host = new MinestomHost(worlds, roster, tree, nodes, console, this::run, log);
    bridge = new Bridge(host, folder, version(), LoggerFactory.getLogger("bridge"));
    commands = new CommandLines(bridge, host, tree, vanilla);
    setup = new Setup(bridge, console, disk, worldsFolder.resolve("setup-done"), config.setup());
    PlayerListener players = new PlayerListener(bridge, host, worlds, log);
    logins = new Logins(worlds, roster, files, operators, queue);

    EventNode<Event> events = process.eventHandler();
    worlds.listen(events);
    logins.listen(events);
    players.listen(events);
    Chat.listen(events, roster, log);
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

  Roster roster() {
    return roster;
  }

  static String version() {
    return Objects.requireNonNullElse(Server.class.getPackage().getImplementationVersion(), "dev");
  }

  /** Loads the spawn before the bridge connects, so that a settled bridge has drawn it. */
  void start() {
    worlds.main().loadAround(worlds.main().spawn());
    process.dispatcher().start();
    bridge.start();
  }

  void tick() {
    tick(Runnable::run);
  }

  /**
   * Has {@code stopwatch} run the bridge's share. The queue goes before the bridge, which must not
   * meet a player who left in this tick.
   */
  void tick(Consumer<Runnable> stopwatch) {
    process.ticker().tick(System.nanoTime());
    queue.drain();
    stopwatch.accept(bridge::tick);
    setup.tick();
    saves.tick();
    worlds.tick();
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
    disk.close();
    return saved.join();
  }

  private void run(String line) {
    commands.run(console, CommandLines.withoutSlash(line.strip()));
  }

  private void chunkLoaded(InstanceChunkLoadEvent event) {
    Chunk chunk =
        new Chunk(World.of(event.getInstance()).name(), event.getChunkX(), event.getChunkZ());
    queue.execute(() -> bridge.chunkLoaded(chunk));
  }
}
