package io.github.parlormc.bridge.paper.guard;

import io.papermc.paper.event.entity.EntityKnockbackEvent;
import org.bukkit.event.Cancellable;
import org.bukkit.event.block.BlockDispenseArmorEvent;
import org.bukkit.event.block.BlockShearEntityEvent;
import org.bukkit.event.entity.EntityCombustEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.event.entity.EntityDropItemEvent;
import org.bukkit.event.entity.EntityEvent;
import org.bukkit.event.entity.EntityMountEvent;
import org.bukkit.event.entity.EntityPickupItemEvent;
import org.bukkit.event.entity.EntityPortalEvent;
import org.bukkit.event.entity.EntityTargetEvent;
import org.bukkit.event.entity.EntityTeleportEvent;
import org.bukkit.event.entity.EntityTransformEvent;
import org.bukkit.event.entity.ExplosionPrimeEvent;
import org.bukkit.event.hanging.HangingBreakEvent;
import org.bukkit.event.player.PlayerFishEvent;
import org.bukkit.event.vehicle.VehicleDamageEvent;
import org.bukkit.event.vehicle.VehicleDestroyEvent;

/**
 * Keeps the entities that guards name from being harmed, moved or changed. Runs on the server
 * thread.
 */
final class GuardedEntities {
  private GuardedEntities() {}

  static void watch(Gate gate) {
    keep(gate, EntityDamageEvent.class);
    keep(gate, EntityKnockbackEvent.class);
    keep(gate, EntityCombustEvent.class);
    keep(gate, EntityTransformEvent.class);
    keep(gate, EntityTeleportEvent.class);
    keep(gate, EntityPortalEvent.class);
    keep(gate, EntityTargetEvent.class);
    keep(gate, ExplosionPrimeEvent.class);
    keep(gate, EntityPickupItemEvent.class);
    keep(gate, EntityDropItemEvent.class);
    gate.cancel(
        EntityMountEvent.class, e -> gate.protects(e.getEntity()) || gate.protects(e.getMount()));
    gate.cancel(VehicleDamageEvent.class, e -> gate.protects(e.getVehicle()));
    gate.cancel(VehicleDestroyEvent.class, e -> gate.protects(e.getVehicle()));
    gate.cancel(HangingBreakEvent.class, e -> gate.protects(e.getEntity()));
    gate.cancel(BlockDispenseArmorEvent.class, e -> gate.protects(e.getTargetEntity()));
    gate.cancel(BlockShearEntityEvent.class, e -> gate.protects(e.getEntity()));
    gate.cancel(PlayerFishEvent.class, e -> e.getCaught() != null && gate.protects(e.getCaught()));
    // One that a plugin kills may be made again with all that it wore.
    gate.on(
        EntityDeathEvent.class,
        e -> {
          if (gate.protects(e.getEntity())) {
            e.getDrops().clear();
            e.setDroppedExp(0);
          }
        });
  }

  private static <E extends EntityEvent & Cancellable> void keep(Gate gate, Class<E> type) {
    gate.cancel(type, event -> gate.protects(event.getEntity()));
  }
}
