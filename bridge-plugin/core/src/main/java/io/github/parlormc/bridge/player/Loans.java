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
 * Lends flight and a shield to visitors who keep their own things, only at the site itself. Used on
 * the server thread.
 */
final class Loans {
  /** Where the player stood when flight was lent. Release 0.1.0 noted only "yes". */
  static final String FLIGHT_NOTE = "lent_flight";

  private static final int LANDING_TICKS = 300;

  /** In blocks: more height than this was gained by flight. */
  private static final int LEDGE = 2;

  /**
   * Somebody further than this from where they last flew was teleported, and not by a chorus fruit.
   */
  private static final int NEARBY = 16;

  private final Teleports teleports;
  private final Origins origins;
  private final Dangers dangers;
  private final Set<UUID> borrowers = new HashSet<>();

  /** Where those who have used their flight last were while they had it. */
  private final Map<UUID, Location> flown = new HashMap<>();

  /** Ticks left in which a player who lost flight in the air may land unhurt. */
  private final Map<UUID, Integer> landing = new HashMap<>();

  Loans(Teleports teleports, Origins origins, Dangers dangers) {
    this.teleports = teleports;
    this.origins = origins;
    this.dangers = dangers;
  }

  /** Whether a visit's loans hold now. They never begin while the player is in danger. */
  boolean covers(HostPlayer player, Part.@Nullable Visit visit) {
    if (visit == null
        || visit.stash()
        || Stashes.holds(player)
        || !player.location().isIn(visit.world(), visit.site())) {
      borrowers.remove(player.id());
    } else if (player.hasNote(FLIGHT_NOTE) || dangers.of(player) == null) {
      borrowers.add(player.id());
    }
    return borrowers.contains(player.id());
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
   * Somebody whom flight has taken up keeps it until their next login, and is brought down then.
   */
  void quit(HostPlayer player) {
    if (player.hasNote(FLIGHT_NOTE)
        && !origins.isAloft(player.location())
        && !isAboveStart(player)) {
      takeBack(player);
    }
    borrowers.remove(player.id());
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

  /** Puts whoever flew their way out back where they took off, unless they are going home. */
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
    boolean aloft = origins.isAloft(at);
    if (aloft) {
      landing.put(player.id(), LANDING_TICKS);
    }
    boolean goingHome =
        Origins.has(player) && (visit == null || !at.isIn(visit.world(), visit.area()));
    if (goingHome || teleports.isMoving(player.id()) || start == null) {
      return;
    }
    boolean onLedge = high && last != null && last.distanceTo(at) <= NEARBY;
    if (at.world().equals(start.world()) && (aloft || onLedge)) {
      teleports.attempt(
          player,
          start,
          (same, moved) -> {
            if (moved && !origins.isAloft(start)) {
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
