package io.github.parlormc.bridge;

import io.github.parlormc.bridge.blocks.Painter;
import io.github.parlormc.bridge.blocks.RegionReader;
import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.guard.Guards;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.input.Clicks;
import io.github.parlormc.bridge.input.Commands;
import io.github.parlormc.bridge.input.Targets;
import io.github.parlormc.bridge.link.Link;
import io.github.parlormc.bridge.player.Menus;
import io.github.parlormc.bridge.player.Notices;
import io.github.parlormc.bridge.player.Outlines;
import io.github.parlormc.bridge.player.Teleports;
import io.github.parlormc.bridge.player.Visits;
import io.github.parlormc.bridge.scene.HeldFile;
import io.github.parlormc.bridge.scene.Holdings;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Up;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import net.kyori.adventure.text.Component;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/**
 * What a host adapter drives: it calls {@link #tick} once a tick, reports what players do, and asks
 * before letting anything guarded happen. Every method is for the server thread, and none waits for
 * the network.
 */
public final class Bridge implements AutoCloseable {
  private static final long TICK_BUDGET_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

  private final Host host;
  private final Logger log;
  private final ExecutorService worker =
      Executors.newSingleThreadExecutor(
          Thread.ofPlatform().name("parlor-worker").daemon().factory());
  private final Inbox inbox = new Inbox();
  private final Guards guards = new Guards();
  private final Link link;
  private final HeldFile heldFile;
  private final Holdings holdings;
  private final Painter painter;
  private final RegionReader reader;
  private final Clicks clicks;
  private final Commands commands;
  private final Teleports teleports;
  private final Visits visits;
  private final Menus menus;
  private final Outlines outlines;
  private boolean synced;

  /** Makes a bridge that keeps its files in, and finds the sidecar through, {@code folder}. */
  public Bridge(Host host, Path folder, String version, Logger log) {
    this.host = host;
    this.log = log;
    link =
        new Link(folder, new Up.Hello(version, host.name(), host.minecraftVersion()), inbox, log);
    Targets targets = new Targets(host);
    heldFile = new HeldFile(folder, worker, log);
    painter = new Painter(host);
    reader = new RegionReader(host, link, worker);
    clicks = new Clicks(targets, link, System::nanoTime);
    commands = new Commands(host, link);
    teleports = new Teleports(host, painter::free);
    visits = new Visits(host, teleports);
    menus = new Menus(host, link);
    outlines = new Outlines(host);
    holdings =
        new Holdings(
            List.of(heldFile, guards, painter, targets, commands, visits, menus, outlines),
            link,
            log);
  }

  /** Takes up the guards and commands kept on disk, and connects. Call it before anyone logs in. */
  public void start() {
    heldFile.load().forEach(holdings::put);
    host.players().forEach(visits::joined);
    link.start();
  }

  public void tick() {
    long deadline = System.nanoTime() + TICK_BUDGET_NANOS;
    BooleanSupplier hasTime = () -> System.nanoTime() - deadline < 0;
    inbox.drain(this::receive, this::lost, hasTime);
    heldFile.flush();
    List<Runnable> steps =
        List.of(
            () -> painter.paint(hasTime),
            teleports::tick,
            visits::tick,
            menus::tick,
            outlines::tick);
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
    return synced && inbox.isEmpty() && painter.isIdle();
  }

  public Guards guards() {
    return guards;
  }

  public Commands commands() {
    return commands;
  }

  public Visits visits() {
    return visits;
  }

  public Menus menus() {
    return menus;
  }

  /** A player has logged in, and {@link Host#player} finds them. */
  public void joined(HostPlayer player) {
    link.send(new Up.Join(player.identity()));
    visits.joined(player);
    menus.joined(player);
    painter.free(player);
    if (!synced) {
      visits.pause(player);
    }
  }

  public void quit(HostPlayer player) {
    link.send(new Up.Quit(player.identity()));
    clicks.forget(player.id());
  }

  /**
   * A player swung an arm, or began to break or use a block. One press may be reported many times.
   *
   * @param touched the block that the client named, if it named one
   * @return whether the click was a game's, so that it should do nothing else
   */
  public boolean clicked(HostPlayer player, @Nullable Pos touched) {
    boolean taken = clicks.click(player, touched);
    if (taken && !synced) {
      player.showActionBar(Notices.AWAY);
    }
    return taken;
  }

  public void chunkLoaded(Chunk chunk) {
    painter.chunkLoaded(chunk);
  }

  /** Disconnects, and finishes writing to disk. Any thread may call it once ticking has stopped. */
  @Override
  public void close() {
    link.close();
    worker.close();
  }

  private void receive(Down message) {
    try {
      switch (message) {
        case Down.Welcome unused -> introduce();
        case Down.Scene change -> holdings.apply(change);
        case Down.Synced unused -> resume();
        case Down.Say say -> say(say);
        case Down.Teleport teleport -> teleport(teleport);
        case Down.Reply reply -> commands.answer(reply);
        case Down.Completions completions -> commands.answer(completions);
        case Down.Read read -> reader.read(read);
        case Down.Call unused -> {}
        case Down.Beat unused -> {}
      }
    } catch (RuntimeException e) {
      log.error("Could not carry out a {} message", message.getClass().getSimpleName(), e);
    }
  }

  private void introduce() {
    holdings.declare();
    link.send(new Up.Roster(host.players().stream().map(HostPlayer::identity).toList()));
  }

  private void resume() {
    synced = true;
    menus.reopen();
    visits.resume();
  }

  private void lost() {
    synced = false;
    host.players().forEach(visits::pause);
    commands.abandon();
  }

  private void say(Down.Say say) {
    HostPlayer player = host.player(say.player());
    if (player != null) {
      Component text = say.text().toComponent();
      switch (say.place()) {
        case CHAT -> player.send(text);
        case ACTION_BAR -> player.showActionBar(text);
        case TITLE -> player.showTitle(text);
      }
    }
  }

  private void teleport(Down.Teleport teleport) {
    HostPlayer player = host.player(teleport.player());
    if (player != null) {
      teleports.move(player, teleport.to(), moved -> {});
    }
  }
}
