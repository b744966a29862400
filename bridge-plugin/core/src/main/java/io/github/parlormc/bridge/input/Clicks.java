package io.github.parlormc.bridge.input;

import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.guard.Permissions;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Up;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Sends one click for each press of a mouse button. A client reports a press in several ways at
 * once, and again on every tick that the button is held. Used on the server thread.
 */
public final class Clicks {
  /**
   * Reports this close together are one press, wherever they point. It is between one tick and two.
   */
  private static final long SAME_PRESS_NANOS = 80_000_000;

  /** Reports on one block stay one press for longer, since packets arrive unevenly. */
  private static final long SAME_BLOCK_NANOS = 250_000_000;

  private record Report(long at, Pos pos) {}

  private final Targets targets;
  private final Permissions permissions;
  private final Uplink uplink;
  private final LongSupplier nanos;
  private final Map<UUID, Report> latest = new HashMap<>();

  public Clicks(Targets targets, Permissions permissions, Uplink uplink, LongSupplier nanos) {
    this.permissions = permissions;
    this.targets = targets;
    this.uplink = uplink;
    this.nanos = nanos;
  }

  /** Returns whether the click was on a target. */
  public boolean click(HostPlayer player, @Nullable Pos touched) {
    Targets.Hit hit = targets.find(player, touched);
    if (hit == null) {
      return false;
    }
    long now = nanos.getAsLong();
    Report last = latest.put(player.id(), new Report(now, hit.pos()));
    if (last == null || isNewPress(now - last.at, last.pos.equals(hit.pos()))) {
      Entry target = hit.target();
      uplink.send(
          new Up.Click(
              uplink.now(), permissions.describe(player), target.key(), target.hash(), hit.pos()));
    }
    return true;
  }

  public void tick() {}

  public void forget(UUID player) {
    latest.remove(player);
  }

  static boolean isNewPress(long nanosSinceLast, boolean onTheSameSpot) {
    return nanosSinceLast >= (onTheSameSpot ? SAME_BLOCK_NANOS : SAME_PRESS_NANOS);
  }
}
