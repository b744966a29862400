package io.github.parlormc.bridge.standalone.vanilla.event;

import net.minestom.server.entity.Player;
import net.minestom.server.event.trait.PlayerEvent;

/** A player is in the world and on the roster, with all that was saved of them. */
public record PlayerJoinEvent(Player player) implements PlayerEvent {
  @Override
  public Player getPlayer() {
    return player;
  }
}
