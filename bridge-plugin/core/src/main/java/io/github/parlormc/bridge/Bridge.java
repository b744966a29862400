package io.github.parlormc.bridge;

import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.guard.Attempts;
import io.github.parlormc.bridge.guard.Guards;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.host.HostSender;
import io.github.parlormc.bridge.input.Commands;
import io.github.parlormc.bridge.input.Marks;
import io.github.parlormc.bridge.link.Link;
import io.github.parlormc.bridge.player.LentMaps;
import io.github.parlormc.bridge.player.MatchChat;
import io.github.parlormc.bridge.player.MatchRules;
import io.github.parlormc.bridge.player.Menus;
import io.github.parlormc.bridge.player.Notice;
import io.github.parlormc.bridge.player.Notices;
import io.github.parlormc.bridge.player.Placeholders;
import io.github.parlormc.bridge.player.Visits;
import io.github.parlormc.bridge.scene.Lifecycle;
import io.github.parlormc.bridge.scene.PartRegistry;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Up;
import io.github.parlormc.bridge.world.Entities;
import io.github.parlormc.bridge.world.Worlds;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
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
  private final Link link;
  private final Handlers handlers;
  private final PartRegistry parts;
  private final RemoteCommands remote;
  private final Effects effects;
  private boolean synced;

  /** Makes a bridge that keeps its files in, and finds the sidecar through, {@code folder}. */
  public Bridge(Host host, Path folder, String version, Logger serverLog) {
    this.host = host;
    log = new ThrottledLogger(serverLog, System::nanoTime);
    Up.Hello hello =
        new Up.Hello(version, host.name(), host.minecraftVersion(), host.hasPlaceholders());
    link = new Link(folder, hello, inbox, log);
    handlers = new Handlers(host, link, folder, worker, log);
    parts = new PartRegistry(handlers.ofParts(), link, log);
    remote = new RemoteCommands(handlers.commands, inbox, serverLog);
    effects =
        new Effects(
            host,
            handlers.teleports,
            handlers.visits,
            handlers.permissions,
            handlers.chat,
            handlers.commands);
  }

  /**
   * Loads the guards, commands and worlds kept on disk, and connects. Call it before anyone logs
   * in; the worlds open in the first ticks.
   */
  public void start() {
    handlers.heldFiles.forEach(file -> file.load().forEach(parts::put));
    host.players().forEach(this::joined);
    link.start();
  }

  public void tick() {
    link.ticked();
    handlers.dispatch(Lifecycle::beforeMessages);
    long deadline = System.nanoTime() + TICK_BUDGET_NANOS;
    BooleanSupplier hasTime = () -> System.nanoTime() - deadline < 0;
    inbox.drain(this::receive, this::lost, hasTime);
    handlers.dispatch(handler -> handler.tick(hasTime));
  }

  /** Whether the sidecar is there and everything it has described in loaded chunks is drawn. */
  public boolean isSettled() {
    return synced && inbox.isEmpty() && handlers.areIdle();
  }

  public Notices notices() {
    return handlers.notices;
  }

  public Guards guards() {
    return handlers.guards;
  }

  public Attempts attempts() {
    return handlers.attempts;
  }

  public Worlds worlds() {
    return handlers.worlds;
  }

  public Entities entities() {
    return handlers.entities;
  }

  public Commands commands() {
    return handlers.commands;
  }

  /** Runs a command for RCON, and returns the lines of its answer within about a second. */
  public List<String> runRemote(HostSender sender, String line) {
    return remote.run(sender, line);
  }

  public Marks marks() {
    return handlers.marks;
  }

  public Visits visits() {
    return handlers.visits;
  }

  public MatchRules matchRules() {
    return handlers.matchRules;
  }

  public MatchChat chat() {
    return handlers.chat;
  }

  public LentMaps lentMaps() {
    return handlers.lentMaps;
  }

  public Placeholders placeholders() {
    return handlers.placeholders;
  }

  public Menus menus() {
    return handlers.menus;
  }

  /** A player has logged in, and {@link Host#player} finds them. */
  public void joined(HostPlayer player) {
    handlers.vanished.check(player);
    handlers.locales.report(player);
    link.send(new Up.Join(player.identity()));
    handlers.dispatch(handler -> handler.beforeJoin(player));
    handlers.dispatch(handler -> handler.joined(player));
    if (!synced) {
      handlers.visits.announcePause(player);
    }
  }

  /**
   * A player is logging out. Call it before any plugin that saves or carries inventories hears of
   * that, so that it finds only the player's own things.
   */
  public void leaving(HostPlayer player) {
    handlers.lentMaps.takeBack(player);
    handlers.visits.release(player);
  }

  /** A player has logged out, after {@link #leaving}. */
  public void quit(HostPlayer player) {
    link.send(new Up.Quit(player.identity()));
    handlers.dispatch(handler -> handler.quit(player));
  }

  /**
   * A player chatted, gave a command or clicked in a window. Unlike the rest, safe on any thread.
   */
  public void acted(UUID player) {
    handlers.idleWatches.acted(player);
  }

  public void died(HostPlayer player) {
    handlers.visits.died(player);
    link.send(new Up.Died(player.identity(), player.location()));
  }

  /**
   * A player swung an arm, or began to break or use a block. One press may be reported many times.
   *
   * @param touched the block that the client named, if it named one
   * @return whether the click was a game's, so that it should do nothing else
   */
  public boolean clicked(HostPlayer player, @Nullable Pos touched) {
    acted(player.id());
    if (handlers.visits.isFrozen(player)) {
      return true;
    }
    boolean taken = handlers.aims.click(player) || handlers.clicks.click(player, touched);
    if (taken && !synced) {
      player.showActionBar(handlers.notices.say(Notice.AWAY));
    }
    return taken;
  }

  /**
   * A player clicked an entity, which is at a block, with either button.
   *
   * @return whether a guard protects the entity, so that the click must do nothing else
   */
  public boolean clickedEntity(HostPlayer player, UUID entity, Pos at) {
    acted(player.id());
    boolean guarded = handlers.guards.protects(entity);
    if (!handlers.visits.isFrozen(player) && !handlers.aims.click(player) && guarded) {
      handlers.attempts.handled(player, entity, at);
    }
    return guarded;
  }

  /** A player's client has ended a tick, and so has said where it looks. */
  public void clientTicked(UUID player) {
    handlers.aims.clientTicked(player);
    handlers.clicks.clientTicked(player);
  }

  public void chunkLoaded(Chunk chunk) {
    handlers.dispatch(handler -> handler.chunkLoaded(chunk));
  }

  /**
   * Disconnects, gives stashed players their things back, and finishes writing to disk. Call it on
   * the server thread, or once ticking has stopped.
   */
  @Override
  public void close() {
    link.close();
    handlers.dispatch(Lifecycle::close);
    worker.close();
  }

  private void receive(Down message) {
    try {
      switch (message) {
        case Down.Welcome unused -> introduce();
        case Down.Scene change -> parts.apply(change);
        case Down.Synced unused -> resume();
        case Down.Say say -> effects.say(say);
        case Down.Broadcast broadcast -> effects.say(broadcast);
        case Down.Sound sound -> effects.play(sound);
        case Down.Perform perform -> effects.perform(perform);
        case Down.Connect connect -> effects.connect(connect);
        case Down.ToSpawn spawn -> effects.teleport(spawn);
        case Down.Teleport teleport -> effects.teleport(teleport);
        case Down.LendMap order -> handlers.lentMaps.lend(order);
        case Down.Reply reply -> handlers.commands.answer(reply);
        case Down.Completions completions -> handlers.commands.answer(completions);
        case Down.Read read -> handlers.reader.read(read);
        case Down.Probe probe -> handlers.probes.answer(probe);
        case Down.Call unused -> {}
        case Down.Beat unused -> {}
      }
    } catch (RuntimeException e) {
      log.error("Could not carry out a {} message", message.getClass().getSimpleName(), e);
    }
  }

  private void introduce() {
    parts.declare();
    handlers.worlds.declare();
    handlers.vanished.declare();
    handlers.locales.declare();
    link.send(new Up.Roster(host.players().stream().map(HostPlayer::identity).toList()));
  }

  private void resume() {
    synced = true;
    handlers.dispatch(Lifecycle::resume);
  }

  private void lost() {
    synced = false;
    handlers.dispatch(Lifecycle::pause);
  }
}
