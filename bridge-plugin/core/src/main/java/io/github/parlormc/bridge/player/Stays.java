package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.wire.Codec;
import io.github.parlormc.bridge.wire.Part;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Takes a player to a visit and back. What must be undone is noted in the player's own saved data,
 * beside their inventory, so it is undone after any crash, with or without the sidecar.
 */
final class Stays {
  private static final String STAY_NOTE = "visit";
  private static final String ORIGIN_NOTE = "origin";
  private static final String BELONGINGS_NOTE = "belongings";

  /** The visit that a player has been taken to. Its exit is a world's name, or empty. */
  private record Stay(long since, String world, Box area, String exit) {}

  private final Host host;
  private final Teleports teleports;
  private final Predicate<String> refused;

  Stays(Host host, Teleports teleports, Predicate<String> refused) {
    this.refused = refused;
    this.host = host;
    this.teleports = teleports;
  }

  static boolean isStashed(HostPlayer player) {
    return player.note(BELONGINGS_NOTE) != null;
  }

  /** Whether a visit's world is there to go to. */
  boolean isOpen(Part.Visit visit) {
    return host.world(visit.world()) != null && !refused.test(visit.world());
  }

  /** Takes one step toward the player being on this visit, and returns whether none is left. */
  boolean settle(HostPlayer player, Part.@Nullable Visit visit) {
    Stay stay = read(player, STAY_NOTE, Stay.class);
    if (stay != null
        && (visit == null || visit.since() < stay.since || (isStashed(player) && !visit.stash()))) {
      leave(player, stay);
      return visit == null;
    }
    if (visit == null || (stay != null && visit.since() == stay.since)) {
      return true;
    }
    if (!isOpen(visit)) {
      return false;
    }
    enter(player, visit);
    return true;
  }

  private void enter(HostPlayer player, Part.Visit visit) {
    Location entrance = visit.entrance();
    Location at = player.location();
    boolean brought = entrance != null && !at.isIn(visit.world(), visit.site());
    if (visit.stash()) {
      if (!isStashed(player)) {
        player.setNote(BELONGINGS_NOTE, player.pockets().pack());
      }
      player.pockets().reset(visit.spectate());
    }
    String exit = visit.exit() == null ? "" : visit.exit();
    player.setNote(
        STAY_NOTE, Codec.toJson(new Stay(visit.since(), visit.world(), visit.area(), exit)));
    if (entrance != null && brought) {
      // Somebody who goes from one site to the next returns to where they were before the first.
      if (player.note(ORIGIN_NOTE) == null) {
        player.setNote(ORIGIN_NOTE, Codec.toJson(at));
      }
      teleports.move(player, entrance, moved -> {});
    }
  }

  /** Somebody who was free to go elsewhere, and has, is left there. */
  private void leave(HostPlayer player, Stay stay) {
    Location origin = read(player, ORIGIN_NOTE, Location.class);
    if (!isStashed(player) && !player.location().isIn(stay.world, stay.area)) {
      restore(player);
    } else if (!stay.exit.isEmpty()) {
      teleports.toSpawn(player, stay.exit, Stays::restore);
    } else if (origin == null) {
      restore(player);
    } else if (host.world(origin.world()) == null) {
      teleports.toSpawn(player, host.mainWorld(), Stays::restore);
    } else {
      teleports.move(player, origin, Stays::restore);
    }
  }

  /** If the belongings can't be unpacked, their note stays for a version that can. */
  private static void restore(HostPlayer player) {
    String belongings = player.note(BELONGINGS_NOTE);
    if (belongings != null) {
      player.pockets().unpack(belongings);
    }
    player.setNote(BELONGINGS_NOTE, null);
    player.setNote(STAY_NOTE, null);
    player.setNote(ORIGIN_NOTE, null);
  }

  private static <T extends Record> @Nullable T read(
      HostPlayer player, String note, Class<T> type) {
    String json = player.note(note);
    return json == null ? null : Codec.fromJson(json, type);
  }
}
