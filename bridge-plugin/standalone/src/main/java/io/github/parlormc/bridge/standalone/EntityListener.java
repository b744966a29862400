package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.Bridge;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.entity.EntityAttackEvent;
import net.minestom.server.event.entity.EntityDeathEvent;
import net.minestom.server.event.player.PlayerEntityInteractEvent;

/** Reports clicks on entities, and the deaths of summoned ones. */
record EntityListener(Bridge bridge, MinestomHost host) {
  void listen(EventNode<Event> events) {
    events.addListener(
        PlayerEntityInteractEvent.class,
        event -> {
          if (event.getHand() == PlayerHand.MAIN) {
            touch(event.getPlayer(), event.getTarget());
          }
        });
    events.addListener(
        EntityAttackEvent.class,
        event -> {
          if (event.getEntity() instanceof Player player) {
            touch(player, event.getTarget());
          }
        });
    events.addListener(EntityDeathEvent.class, event -> die(event.getEntity()));
  }

  private void touch(Player player, Entity target) {
    // Nothing that a player does to an entity that a guard could name has any effect here.
    bridge.clickedEntity(
        host.adapt(player), target.getUuid(), Positions.block(target.getPosition()));
    String key = MinestomEntity.keyOf(target);
    if (key != null) {
      bridge.entities().touched(host.adapt(player), key);
    }
  }

  private void die(Entity entity) {
    String key = MinestomEntity.keyOf(entity);
    if (key != null) {
      bridge.entities().slain(key);
    }
  }
}
