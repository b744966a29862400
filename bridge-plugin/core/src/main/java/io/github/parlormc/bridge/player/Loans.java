package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.wire.Codec;
import io.github.parlormc.bridge.wire.Part;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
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

  /** In blocks: how far beside a site, and how far up, flight may have taken somebody unfairly. */
  private static final int LEDGE = 2;

  private final Teleports teleports;
  private final Origins origins;
  private final Dangers dangers;
  private final Set<UUID> borrowers = new HashSet<>();
  private final Set<UUID> flown = new HashSet<>();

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
      } else if (player.motion().flying() && player.hasNote(FLIGHT_NOTE)) {
        flown.add(player.id());
      }
    } else if (player.hasNote(FLIGHT_NOTE)) {
      ground(player, visit);
    }
  }

  /** The player may have been in the air when they left. */
  void joined(HostPlayer player) {
    if (player.hasNote(FLIGHT_NOTE)) {
      flown.add(player.id());
    }
  }

  /** Somebody in the air keeps their flight until their next login, or they would fall then. */
  void quit(HostPlayer player) {
    if (player.hasNote(FLIGHT_NOTE) && !origins.isAloft(player.location())) {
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
    String note = Objects.requireNonNullElse(player.note(FLIGHT_NOTE), "");
    boolean flew = flown.remove(player.id()) || player.motion().flying();
    takeBack(player);
    Location at = player.location();
    if (!flew || player.mayFly() || player.isDead()) {
      return;
    }
    boolean aloft = origins.isAloft(at);
    if (aloft) {
      landing.put(player.id(), LANDING_TICKS);
    }
    boolean goingHome =
        Origins.has(player) && (visit == null || !at.isIn(visit.world(), visit.area()));
    if (goingHome || teleports.isMoving(player.id()) || !note.startsWith("{")) {
      return;
    }
    Location start = Codec.fromJson(note, Location.class);
    boolean onLedge =
        visit != null
            && at.isIn(visit.world(), visit.site().grow(LEDGE))
            && at.y() > start.y() + LEDGE;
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

  private static void takeBack(HostPlayer player) {
    player.setMayFly(false);
    player.setNote(FLIGHT_NOTE, null);
  }
}
