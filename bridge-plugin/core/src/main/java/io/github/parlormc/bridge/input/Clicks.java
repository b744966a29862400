package io.github.parlormc.bridge.input;

import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.guard.Permissions;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.scene.Lifecycle;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Up;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Sends one click for each press of a mouse button. A client reports a press in several ways at
 * once, and again on every tick that the button is held. It reports a swing before the look that
 * goes with it, so a swing is traced only when the look has had time to arrive. Used on the server
 * thread.
 */
public final class Clicks implements Lifecycle {
  /**
   * Reports this close together are one press, wherever they point. It is between one tick and two.
   */
  private static final long SAME_PRESS_NANOS = 80_000_000;

  /** Reports on one block stay one press for longer, since packets arrive unevenly. */
  private static final long SAME_BLOCK_NANOS = 250_000_000;

  private record Report(long at, Pos pos) {}

  private record Swing(long at, HostPlayer player) {}

  private final Targets targets;
  private final Permissions permissions;
  private final Uplink uplink;
  private final LongSupplier nanos;
  private final Map<UUID, Report> latest = new HashMap<>();
  private final PendingPresses<Swing> swings = new PendingPresses<>(this::trace);

  public Clicks(Targets targets, Permissions permissions, Uplink uplink, LongSupplier nanos) {
    this.permissions = permissions;
    this.targets = targets;
    this.uplink = uplink;
    this.nanos = nanos;
  }

  /**
   * A block of a target is clicked at once. Any other block is no click, since it may be eaten at
   * or opened: if it was the left button, a swing follows.
   *
   * @param touched the block that the client named, or null for a swing
   * @return whether the player points at a target, by what is known so far
   */
  public boolean click(HostPlayer player, @Nullable Pos touched) {
    Targets.Hit hit = targets.find(player, touched);
    if (touched == null) {
      swings.put(player.id(), new Swing(nanos.getAsLong(), player));
    } else if (hit != null && hit.pos().equals(touched)) {
      report(player, hit, nanos.getAsLong());
    }
    return hit != null;
  }

  @Override
  public void beforeMessages() {
    swings.tick();
  }

  public void clientTicked(UUID player) {
    swings.clientTicked(player);
  }

  @Override
  public void quit(HostPlayer player) {
    latest.remove(player.id());
    swings.forget(player.id());
  }

  private void trace(Swing swing) {
    Targets.Hit hit = targets.find(swing.player, null);
    if (hit != null) {
      report(swing.player, hit, swing.at);
    }
  }

  private void report(HostPlayer player, Targets.Hit hit, long at) {
    Report last = latest.put(player.id(), new Report(at, hit.pos()));
    if (last == null || isNewPress(at - last.at, last.pos.equals(hit.pos()))) {
      Entry target = hit.target();
      uplink.send(
          new Up.Click(
              uplink.now(), permissions.describe(player), target.key(), target.hash(), hit.pos()));
    }
  }

  static boolean isNewPress(long nanosSinceLast, boolean onTheSameSpot) {
    return nanosSinceLast >= (onTheSameSpot ? SAME_BLOCK_NANOS : SAME_PRESS_NANOS);
  }
}
