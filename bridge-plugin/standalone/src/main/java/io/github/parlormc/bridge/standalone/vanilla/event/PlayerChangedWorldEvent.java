package io.github.parlormc.bridge.standalone.vanilla.event;

import io.github.parlormc.bridge.standalone.vanilla.world.World;
import net.minestom.server.entity.Player;
import net.minestom.server.event.trait.PlayerEvent;

/** A player has just come to another world, by teleport or respawn. Raised within the move. */
public record PlayerChangedWorldEvent(Player player, World from) implements PlayerEvent {
  @Override
  public Player getPlayer() {
    return player;
  }
}
