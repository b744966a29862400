package io.github.parlormc.bridge.input;

import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/**
 * Tells a left-click's swing of the arm from that of throwing, placing, opening or dropping
 * something, which a client reports in the same way. Used on the server thread.
 */
public final class Swings {
  private final Map<UUID, Long> lastActions = new HashMap<>();

  /** A player right-clicked or dropped an item, after which their arm may swing. */
  public void expect(UUID player, long tick) {
    lastActions.put(player, tick);
  }

  public boolean isClick(UUID player, long tick) {
    Long acted = lastActions.get(player);
    // An action and its swing are two packets, and a tick may begin between them.
    return acted == null || tick - acted > 1;
  }

  public void forget(UUID player) {
    lastActions.remove(player);
  }
}
