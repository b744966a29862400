package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.host.HostPlayer;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Tracks who is in danger, so that joining a game can't be used to escape a fall or a fight. Used
 * on the server thread.
 */
final class DangerTracker {
  private static final int FIGHT_TICKS = 200;

  /** A fall of no more blocks than this is a hop. */
  private static final double HOP = 3;

  /** Ticks left, which run on while a player is offline. */
  private final Map<UUID, Integer> fighting = new HashMap<>();

  void tick() {
    fighting.replaceAll((player, left) -> left - 1);
    fighting.values().removeIf(left -> left <= 0);
  }

  void fought(HostPlayer player) {
    fighting.put(player.id(), FIGHT_TICKS);
  }

  void died(HostPlayer player) {
    fighting.remove(player.id());
  }

  /** A player's danger as the wire names it. */
  @Nullable String of(HostPlayer player) {
    if (player.isGliding() || (player.fallDistance() > HOP && !player.motion().flying())) {
      return "falling";
    }
    if (player.isBurning()) {
      return "burning";
    }
    if (player.isShortOfAir()) {
      return "drowning";
    }
    return fighting.containsKey(player.id()) ? "fighting" : null;
  }
}
