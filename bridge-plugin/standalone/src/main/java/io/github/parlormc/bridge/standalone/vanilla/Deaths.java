package io.github.parlormc.bridge.standalone.vanilla;

import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.PlayerDeathEvent;
import net.minestom.server.event.player.PlayerTickEvent;

/** Ends a fall out of the world, and shuts the windows of the dead. Minestom respawns them. */
public final class Deaths {
  private static final float VOID_DAMAGE = 4;

  private Deaths() {}

  public static void listen(EventNode<Event> events) {
    events.addListener(PlayerDeathEvent.class, event -> event.getPlayer().closeInventory());
    events.addListener(
        PlayerTickEvent.class,
        event -> {
          if (event.getInstance().isInVoid(event.getPlayer().getPosition())) {
            event.getPlayer().damage(DamageType.OUT_OF_WORLD, VOID_DAMAGE);
          }
        });
  }
}
