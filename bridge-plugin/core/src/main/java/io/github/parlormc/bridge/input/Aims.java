package io.github.parlormc.bridge.input;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Point;
import io.github.parlormc.bridge.guard.Permissions;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.scene.PartHandler;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Sight;
import io.github.parlormc.bridge.wire.Up;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.LongSupplier;

/**
 * Sends the line of sight of each press of a mouse button by a player who has an aim. A client
 * reports a press before the look that goes with it, so the look is read when it has had time to
 * arrive. Used on the server thread.
 */
public final class Aims implements PartHandler {
  /** Lines of sight that are this close, in radians, mean the same thing. */
  private static final double SAME_WAY = 0.01;

  private record Report(long at, Point along) {}

  private record Press(long at, HostPlayer player, Entry aim) {}

  private final Permissions permissions;
  private final Uplink uplink;
  private final LongSupplier nanos;
  private final Map<UUID, Entry> aims = new HashMap<>();
  private final Map<UUID, Report> latest = new HashMap<>();
  private final PendingPresses<Press> presses = new PendingPresses<>(this::report);

  public Aims(Permissions permissions, Uplink uplink, LongSupplier nanos) {
    this.permissions = permissions;
    this.uplink = uplink;
    this.nanos = nanos;
  }

  @Override
  public void add(Entry entry) {
    if (entry.part() instanceof Part.Aim aim) {
      aims.put(aim.player(), entry);
    }
  }

  @Override
  public void remove(Entry entry) {
    if (entry.part() instanceof Part.Aim aim) {
      aims.remove(aim.player(), entry);
    }
  }

  /** Returns whether the player has an aim. */
  public boolean click(HostPlayer player) {
    Entry aim = aims.get(player.id());
    if (aim != null) {
      presses.put(player.id(), new Press(nanos.getAsLong(), player, aim));
    }
    return aim != null;
  }

  @Override
  public void beforeMessages() {
    presses.tick();
  }

  public void clientTicked(UUID player) {
    presses.clientTicked(player);
  }

  @Override
  public void quit(HostPlayer player) {
    latest.remove(player.id());
    presses.forget(player.id());
  }

  private void report(Press press) {
    HostPlayer player = press.player;
    Location at = player.location();
    Point along = at.turn(new Point(0, 0, 1));
    Report last = latest.put(player.id(), new Report(press.at, along));
    if (last == null
        || Clicks.isNewPress(press.at - last.at, last.along.minus(along).length() < SAME_WAY)) {
      Point eyes = at.point().plus(new Point(0, player.eyeHeight(), 0));
      uplink.send(
          new Up.Aimed(
              uplink.now(),
              permissions.describe(player),
              press.aim.key(),
              press.aim.hash(),
              new Sight(eyes, along),
              player.isBedrock()));
    }
  }
}
