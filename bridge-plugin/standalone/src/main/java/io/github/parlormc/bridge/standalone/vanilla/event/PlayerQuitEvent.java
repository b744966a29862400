package io.github.parlormc.bridge.standalone.vanilla.event;

import net.minestom.server.entity.Player;
import net.minestom.server.event.trait.PlayerEvent;

/** A player is leaving. They are still in the world and on the roster, and are saved next. */
public record PlayerQuitEvent(Player player) implements PlayerEvent {
  @Override
  public Player getPlayer() {
    return player;
  }
}
