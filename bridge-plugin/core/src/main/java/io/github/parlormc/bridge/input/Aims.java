package io.github.parlormc.bridge.input;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Point;
import io.github.parlormc.bridge.guard.Permissions;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.scene.Keeper;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.LongSupplier;

/**
 * Sends the line of sight of each press of a mouse button by a player who has an aim. Used on the
 * server thread.
 */
public final class Aims implements Keeper {
  /** Lines of sight that are this close, in radians, mean the same thing. */
  private static final double SAME_WAY = 0.01;

  private record Report(long at, Point along) {}

  private final Permissions permissions;
  private final Uplink uplink;
  private final LongSupplier nanos;
  private final Map<UUID, Entry> aims = new HashMap<>();
  private final Map<UUID, Report> latest = new HashMap<>();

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
    if (aim == null) {
      return false;
    }
    Location at = player.location();
    Point along = at.turn(new Point(0, 0, 1));
    long now = nanos.getAsLong();
    Report last = latest.put(player.id(), new Report(now, along));
    if (last == null
        || Clicks.isNewPress(now - last.at, last.along.minus(along).length() < SAME_WAY)) {
      Point eyes = at.point().plus(new Point(0, player.eyeHeight(), 0));
      uplink.send(
          new Up.Aimed(
              uplink.now(),
              permissions.describe(player),
              aim.key(),
              aim.hash(),
              new Up.Aimed.Sight(eyes, along)));
    }
    return true;
  }

  public void tick() {}

  public void forget(UUID player) {
    latest.remove(player);
  }
}
