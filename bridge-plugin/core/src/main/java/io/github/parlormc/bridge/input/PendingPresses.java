package io.github.parlormc.bridge.input;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * Holds each player's press until their look has arrived: the end of their client's tick, or the
 * server's next tick if their client tells of none. Used on the server thread.
 */
final class PendingPresses<T> {
  private final Consumer<T> handler;
  private final Map<UUID, T> presses = new LinkedHashMap<>();

  /** Players whose clients tell when their ticks end. */
  private final Set<UUID> ticking = new HashSet<>();

  PendingPresses(Consumer<T> handler) {
    this.handler = handler;
  }

  void put(UUID player, T press) {
    presses.put(player, press);
  }

  void clientTicked(UUID player) {
    ticking.add(player);
    release(player);
  }

  void tick() {
    if (presses.isEmpty()) {
      return;
    }
    List.copyOf(presses.keySet()).stream()
        .filter(player -> !ticking.contains(player))
        .forEach(this::release);
  }

  void forget(UUID player) {
    presses.remove(player);
    ticking.remove(player);
  }

  private void release(UUID player) {
    T press = presses.remove(player);
    if (press != null) {
      handler.accept(press);
    }
  }
}
