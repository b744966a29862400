package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.wire.Codec;
import io.github.parlormc.bridge.wire.Part;
import org.jspecify.annotations.Nullable;

/**
 * The visit that a player has been taken to, as noted in their own saved data.
 *
 * @param exit a world's name, or empty
 * @param stash whether their things are packed on arrival. A saved state that is noted without it
 *     was packed before the teleport, as release 0.1.0 did
 */
record SavedVisit(
    long since, String world, Box area, String exit, boolean stash, boolean spectate) {
  private static final String NOTE = "visit";

  static SavedVisit on(Part.Visit visit) {
    String exit = visit.exit() == null ? "" : visit.exit();
    return new SavedVisit(
        visit.since(),
        visit.world(),
        SavedVisit.areaOf(visit),
        exit,
        visit.stash(),
        visit.spectate());
  }

  /** Everywhere within range of a visit's site. */
  static Box areaOf(Part.Visit visit) {
    return visit.site().grow(visit.range());
  }

  static @Nullable SavedVisit of(HostPlayer player) {
    String json = player.note(NOTE);
    return json == null ? null : Codec.fromJson(json, SavedVisit.class);
  }

  static void note(HostPlayer player, @Nullable SavedVisit savedVisit) {
    player.setNote(NOTE, savedVisit == null ? null : Codec.toJson(savedVisit));
  }

  /** Whether a player is stashed, or is between home and the stash in either direction. */
  static boolean isAway(HostPlayer player) {
    SavedVisit savedVisit = of(player);
    return Stashes.holds(player) || (savedVisit != null && savedVisit.stash);
  }

  /** The game mode of a stashed player. */
  String mode() {
    return spectate ? "spectator" : "survival";
  }

  boolean isOn(Part.Visit visit) {
    return since == visit.since() && stash == visit.stash() && spectate == visit.spectate();
  }

  boolean hasInWorld(HostPlayer player) {
    return player.location().world().equals(world);
  }
}
