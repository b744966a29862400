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

  static void watch(GuardCheck check) {
    keep(check, EntityDamageEvent.class);
    keep(check, EntityKnockbackEvent.class);
    keep(check, EntityCombustEvent.class);
    keep(check, EntityTransformEvent.class);
    keep(check, EntityTeleportEvent.class);
    keep(check, EntityPortalEvent.class);
    keep(check, EntityTargetEvent.class);
    keep(check, ExplosionPrimeEvent.class);
    keep(check, EntityPickupItemEvent.class);
    keep(check, EntityDropItemEvent.class);
    check.cancel(
        EntityMountEvent.class, e -> check.protects(e.getEntity()) || check.protects(e.getMount()));
    check.cancel(VehicleDamageEvent.class, e -> check.protects(e.getVehicle()));
    check.cancel(VehicleDestroyEvent.class, e -> check.protects(e.getVehicle()));
    check.cancel(HangingBreakEvent.class, e -> check.protects(e.getEntity()));
    check.cancel(BlockDispenseArmorEvent.class, e -> check.protects(e.getTargetEntity()));
    check.cancel(BlockShearEntityEvent.class, e -> check.protects(e.getEntity()));
    check.cancel(
        PlayerFishEvent.class, e -> e.getCaught() != null && check.protects(e.getCaught()));
    // One that a plugin kills may be made again with all that it wore.
    check.on(
        EntityDeathEvent.class,
        e -> {
          if (check.protects(e.getEntity())) {
            e.getDrops().clear();
            e.setDroppedExp(0);
          }
        });
  }

  private static <E extends EntityEvent & Cancellable> void keep(GuardCheck check, Class<E> type) {
    check.cancel(type, event -> check.protects(event.getEntity()));
  }
}
