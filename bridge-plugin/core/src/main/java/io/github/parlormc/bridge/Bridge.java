package io.github.parlormc.bridge;

import io.github.parlormc.bridge.adoption.Adoptions;
import io.github.parlormc.bridge.errand.Errands;
import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.guard.Attempts;
import io.github.parlormc.bridge.guard.Guards;
import io.github.parlormc.bridge.guard.Permissions;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.host.HostSender;
import io.github.parlormc.bridge.input.Aims;
import io.github.parlormc.bridge.input.Clicks;
import io.github.parlormc.bridge.input.Commands;
import io.github.parlormc.bridge.input.Marks;
import io.github.parlormc.bridge.input.Targets;
import io.github.parlormc.bridge.link.Link;
import io.github.parlormc.bridge.player.Debts;
import io.github.parlormc.bridge.player.MatchRules;
import io.github.parlormc.bridge.player.Menus;
import io.github.parlormc.bridge.player.Notice;
import io.github.parlormc.bridge.player.Notices;
import io.github.parlormc.bridge.player.Shares;
import io.github.parlormc.bridge.player.Visits;
import io.github.parlormc.bridge.scene.HeldFile;
import io.github.parlormc.bridge.scene.Holdings;
import io.github.parlormc.bridge.scene.Keeper;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import io.github.parlormc.bridge.world.Entities;
import io.github.parlormc.bridge.world.Worlds;
import io.github.parlormc.bridge.world.Zones;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/**
 * What a host adapter drives: it calls {@link #tick} once a tick, reports what players do, and asks
 * before letting anything guarded happen. Every method is for the server thread, and only {@link
 * #runRemote} waits for the network.
 */
public final class Bridge implements AutoCloseable {
  private static final long TICK_BUDGET_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

  private final Host host;
  private final Logger log;
  private final ExecutorService worker =
      Executors.newSingleThreadExecutor(
          Thread.ofPlatform().name("parlor-worker").daemon().factory());
  private final Inbox inbox = new Inbox();

  /** What background work has handed back to the server thread. */
  private final Queue<Runnable> chores = new ConcurrentLinkedQueue<>();

  private final Link link;
  private final List<HeldFile> heldFiles;
  private final Holdings holdings;
  private final Notices notices;
  private final Shares shares;
  private final Guards guards;
  private final Attempts attempts;
  private final BlockParts blocks;
  private final Clicks clicks;
  private final Commands commands;
  private final RemoteCommands remote;
  private final PlayerParts players;
  private final Effects effects;
  private final Worlds worlds;
  private final Entities entities;
  private final Adoptions adoptions;
  private final Aims aims;
  private final Marks marks;
  private final Zones zones;
  private final Errands errands;
  private boolean synced;

  /** Makes a bridge that keeps its files in, and finds the sidecar through, {@code folder}. */
  public Bridge(Host host, Path folder, String version, Logger serverLog) {
    this.host = host;
    log = new SparingLog(serverLog, System::nanoTime);
    link =
        new Link(folder, new Up.Hello(version, host.name(), host.minecraftVersion()), inbox, log);
    // Blueprints are large and seldom change, so they are not rewritten with the rest.
    heldFiles =
        List.of(
            new HeldFile(
                folder.resolve("held.json"),
                Set.of(
                    Part.Guard.class,
                    Part.Ground.class,
                    Part.Visit.class,
                    Part.Policy.class,
                    Part.Command.class,
                    Part.Permission.class),
                worker,
                log),
            new HeldFile(
                folder.resolve("held-worlds.json"),
                Set.of(Part.World.class, Part.Blueprint.class),
                worker,
                log));
    notices = new Notices(folder, worker, log);
    shares = new Shares(System::nanoTime, notices);
    Set<String> refusedWorlds = new HashSet<>();
    Predicate<String> refused = refusedWorlds::contains;
    blocks = new BlockParts(host, link, refused, id -> guards().protects(id), worker);
    Debts debts = new Debts(host, link, folder, worker, log);
    players = new PlayerParts(host, link, refused, blocks, debts, shares, notices, log);
    Permissions permissions = players.permissions;
    Visits visits = players.visits;
    Targets targets = new Targets(host);
    guards = new Guards(permissions, visits::isRestrained, notices);
    attempts =
        new Attempts(
            guards, permissions, visits::isFrozen, link, shares, System::nanoTime, notices);
    clicks = new Clicks(targets, permissions, link, System::nanoTime);
    commands = new Commands(host, link, shares, permissions, System::nanoTime, notices);
    remote = new RemoteCommands(commands, inbox, serverLog);
    effects = new Effects(host, players.teleports, players.visits, players.permissions);
    worlds =
        new Worlds(
            host,
            refusedWorlds,
            blocks.painter,
            players.teleports,
            link,
            folder,
            worker,
            chores::add,
            log);
    entities = new Entities(host, visits, attempts, link, refused, System::currentTimeMillis);
    adoptions = new Adoptions(host, blocks.pins, link, blocks.barred);
    aims = new Aims(permissions, link, System::nanoTime);
    marks = new Marks(host, commands);
    zones = new Zones(host, permissions, link);
    errands = new Errands(host, visits::isAway, link, folder, worker, chores::add, log, notices);
    List<Keeper> keepers = new ArrayList<>(heldFiles);
    keepers.addAll(players.keepers());
    keepers.addAll(blocks.keepers());
    keepers.addAll(List.of(guards, targets, commands, worlds, entities, zones, errands));
    keepers.addAll(List.of(adoptions, aims, marks));
    holdings = new Holdings(keepers, link, log);
  }

  /**
   * Takes up the guards, commands and worlds kept on disk, and connects. Call it before anyone logs
   * in; the worlds open in the first ticks.
   */
  public void start() {
    heldFiles.forEach(file -> file.load().forEach(holdings::put));
    host.players().forEach(this::joined);
    link.start();
  }

  public void tick() {
    link.ticked();
    clicks.tick();
    aims.tick();
    long deadline = System.nanoTime() + TICK_BUDGET_NANOS;
    BooleanSupplier hasTime = () -> System.nanoTime() - deadline < 0;
    inbox.drain(this::receive, this::lost, hasTime);
    heldFiles.forEach(HeldFile::tick);
    List<Runnable> steps = new ArrayList<>(List.of(blocks.grounds::tick));
    steps.addAll(players.steps(hasTime));
    steps.addAll(
        List.of(
            () -> worlds.tick(synced),
            () -> doChores(hasTime),
            errands::tick,
            zones::tick,
            () -> entities.tick(hasTime),
            adoptions::tick,
            () -> marks.tick(synced),
            commands::tick,
            notices::tick,
            shares::tick));
    steps.addAll(blocks.steps(hasTime));
    for (Runnable step : steps) {
      try {
        step.run();
      } catch (RuntimeException e) {
        log.error("A step of the tick failed, and the others go on", e);
      }
    }
  }

  /** Whether the sidecar is there and everything it has described in loaded chunks is drawn. */
  public boolean isSettled() {
    return synced && inbox.isEmpty() && blocks.isIdle();
  }

  public Notices notices() {
    return notices;
  }

  public Guards guards() {
    return guards;
  }

  public Attempts attempts() {
    return attempts;
  }

  public Worlds worlds() {
    return worlds;
  }

  public Entities entities() {
    return entities;
  }

  public Commands commands() {
    return commands;
  }

  /** Runs a command for RCON, and returns the lines of its answer within about a second. */
  public List<String> runRemote(HostSender sender, String line) {
    return remote.run(sender, line);
  }

  public Marks marks() {
    return marks;
  }

  public Visits visits() {
    return players.visits;
  }

  public MatchRules matchRules() {
    return players.matchRules;
  }

  public Menus menus() {
    return players.menus;
  }

  /** A player has logged in, and {@link Host#player} finds them. */
  public void joined(HostPlayer player) {
    link.send(new Up.Join(player.identity()));
    players.joined(player);
    errands.joined(player);
    blocks.painter.free(player);
    if (!synced) {
      players.visits.pause(player);
    }
  }

  /** A player has logged out, after {@link Visits#release}. */
  public void quit(HostPlayer player) {
    link.send(new Up.Quit(player.identity()));
    players.quit(player);
    aims.forget(player.id());
    clicks.forget(player.id());
    attempts.forget(player.id());
    zones.forget(player.id());
  }

  public void died(HostPlayer player) {
    players.visits.died(player);
    link.send(new Up.Died(player.identity(), player.location()));
  }

  /**
   * A player swung an arm, or began to break or use a block. One press may be reported many times.
   *
   * @param touched the block that the client named, if it named one
   * @return whether the click was a game's, so that it should do nothing else
   */
  public boolean clicked(HostPlayer player, @Nullable Pos touched) {
    if (players.visits.isFrozen(player)) {
      return true;
    }
    boolean taken = aims.click(player) || clicks.click(player, touched);
    if (taken && !synced) {
      player.showActionBar(notices.say(Notice.AWAY));
    }
    return taken;
  }

  /**
   * A player clicked an entity, which is at a block, with either button.
   *
   * @return whether a guard protects the entity, so that the click must do nothing else
   */
  public boolean clickedEntity(HostPlayer player, UUID entity, Pos at) {
    boolean guarded = guards.protects(entity);
    if (!players.visits.isFrozen(player) && !aims.click(player) && guarded) {
      attempts.handled(player, entity, at);
    }
    return guarded;
  }

  /** A player's client has ended a tick, and so has said where it looks. */
  public void clientTicked(UUID player) {
    aims.clientTicked(player);
    clicks.clientTicked(player);
  }

  public void chunkLoaded(Chunk chunk) {
    blocks.chunkLoaded(chunk);
  }

  /**
   * Disconnects, gives stashed players their things back, and finishes writing to disk. Call it on
   * the server thread, or once ticking has stopped.
   */
  @Override
  public void close() {
    link.close();
    entities.clear();
    adoptions.clear();
    players.close();
    errands.stop();
    heldFiles.forEach(HeldFile::flush);
    worker.close();
  }

  private void receive(Down message) {
    try {
      switch (message) {
        case Down.Welcome unused -> introduce();
        case Down.Scene change -> holdings.apply(change);
        case Down.Synced unused -> resume();
        case Down.Say say -> effects.say(say);
        case Down.Broadcast broadcast -> effects.say(broadcast);
        case Down.Sound sound -> effects.play(sound);
        case Down.ToSpawn spawn -> effects.teleport(spawn);
        case Down.Teleport teleport -> effects.teleport(teleport);
        case Down.Reply reply -> commands.answer(reply);
        case Down.Completions completions -> commands.answer(completions);
        case Down.Read read -> blocks.reader.read(read);
        case Down.Call unused -> {}
        case Down.Beat unused -> {}
      }
    } catch (RuntimeException e) {
      log.error("Could not carry out a {} message", message.getClass().getSimpleName(), e);
    }
  }

  private void introduce() {
    holdings.declare();
    worlds.declare();
    link.send(new Up.Roster(host.players().stream().map(HostPlayer::identity).toList()));
  }

  private void resume() {
    synced = true;
    commands.resume();
    players.resume();
    worlds.resume();
    entities.resume();
    adoptions.resume();
    marks.resume();
    zones.resume();
    errands.resume();
    blocks.resume();
  }

  private void lost() {
    synced = false;
    host.players().forEach(players.visits::pause);
    commands.abandon();
    blocks.lost();
  }

  private void doChores(BooleanSupplier hasTime) {
    for (Runnable chore = chores.poll(); chore != null; chore = chores.poll()) {
      chore.run();
      if (!hasTime.getAsBoolean()) {
        return;
      }
    }
  }
}
