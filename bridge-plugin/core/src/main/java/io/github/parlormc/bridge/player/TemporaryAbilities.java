package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.wire.Codec;
import io.github.parlormc.bridge.wire.Part;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Grants flight and invulnerability to visitors who aren't stashed, while they are within the site.
 * Used on the server thread.
 */
final class TemporaryAbilities {
  /** Where the player stood when flight was lent. Release 0.1.0 noted only "yes". */
  static final String FLIGHT_NOTE = "lent_flight";

  private static final int LANDING_TICKS = 300;

  /** In blocks: more height than this was gained by flight. */
  private static final int LEDGE = 2;

  /**
   * In blocks. A player further than this from where they last flew was teleported. It is more than
   * a chorus fruit's range.
   */
  private static final int NEARBY = 16;

  private final Teleports teleports;
  private final ReturnPoints returnPoints;
  private final DangerTracker dangers;
  private final Set<UUID> holders = new HashSet<>();

  /** Where those who have used their flight last were while they had it. */
  private final Map<UUID, Location> flown = new HashMap<>();

  /** Ticks left in which a player who lost flight in the air may land unhurt. */
  private final Map<UUID, Integer> landing = new HashMap<>();

  TemporaryAbilities(Teleports teleports, ReturnPoints returnPoints, DangerTracker dangers) {
    this.teleports = teleports;
    this.returnPoints = returnPoints;
    this.dangers = dangers;
  }

  /**
   * Whether a visit's flight and shield apply now. They never begin while the player is in danger.
   */
  boolean covers(HostPlayer player, Part.@Nullable Visit visit) {
    if (visit == null
        || visit.stash()
        || Stashes.holds(player)
        || !player.location().isIn(visit.world(), visit.site())) {
      holders.remove(player.id());
    } else if (player.hasNote(FLIGHT_NOTE) || dangers.of(player) == null) {
      holders.add(player.id());
    }
    return holders.contains(player.id());
  }

  /** Takes back only flight that it lent, so a player who could fly before still can. */
  void update(HostPlayer player, Part.@Nullable Visit visit) {
    boolean covered = covers(player, visit);
    if (covered && visit != null && visit.fly()) {
      if (!player.mayFly()) {
        player.setNote(FLIGHT_NOTE, Codec.toJson(player.location()));
        player.setMayFly(true);
      } else if (flown.containsKey(player.id())
          || (player.motion().flying() && player.hasNote(FLIGHT_NOTE))) {
        flown.put(player.id(), player.location());
      }
    } else if (player.hasNote(FLIGHT_NOTE)) {
      ground(player, visit);
    }
  }

  /** The player may have been in the air when they left. */
  void joined(HostPlayer player) {
    if (player.hasNote(FLIGHT_NOTE)) {
      flown.put(player.id(), player.location());
    }
  }

  /**
   * A player who logs out in the air keeps flight until their next login, and is brought down then.
   */
  void quit(HostPlayer player) {
    if (player.hasNote(FLIGHT_NOTE)
        && !returnPoints.isAloft(player.location())
        && !isAboveStart(player)) {
      takeBack(player);
    }
    holders.remove(player.id());
    flown.remove(player.id());
  }

  void tick() {
    landing.replaceAll((player, left) -> left - 1);
    landing.values().removeIf(left -> left <= 0);
  }

  /** Ends the cushioning of a fall, and returns whether there was any. */
  boolean land(HostPlayer player) {
    return landing.remove(player.id()) != null;
  }

  /**
   * Ends flight. A player who flew out of the site goes back to where they took off, unless the
   * visit is about to return them anyway.
   */
  private void ground(HostPlayer player, Part.@Nullable Visit visit) {
    Location at = player.location();
    Location start = start(player);
    boolean high = isAboveStart(player);
    Location last = flown.remove(player.id());
    boolean flew = last != null || player.motion().flying();
    takeBack(player);
    if (!flew || player.mayFly() || player.isDead()) {
      return;
    }
    boolean aloft = returnPoints.isAloft(at);
    if (aloft) {
      landing.put(player.id(), LANDING_TICKS);
    }
    boolean goingHome =
        ReturnPoints.has(player)
            && (visit == null || !at.isIn(visit.world(), SavedVisit.areaOf(visit)));
    if (goingHome || teleports.isMoving(player.id()) || start == null) {
      return;
    }
    boolean onLedge = high && last != null && last.distanceTo(at) <= NEARBY;
    if (at.world().equals(start.world()) && (aloft || onLedge)) {
      teleports.attempt(
          player,
          start,
          (same, moved) -> {
            if (moved && !returnPoints.isAloft(start)) {
              land(same);
            }
          });
    }
  }

  private boolean isAboveStart(HostPlayer player) {
    Location start = start(player);
    return flown.containsKey(player.id())
        && start != null
        && player.location().y() > start.y() + LEDGE;
  }

  private static @Nullable Location start(HostPlayer player) {
    String note = player.note(FLIGHT_NOTE);
    return note != null && note.startsWith("{") ? Codec.fromJson(note, Location.class) : null;
  }

  private static void takeBack(HostPlayer player) {
    player.setMayFly(false);
    player.setNote(FLIGHT_NOTE, null);
  }
}
