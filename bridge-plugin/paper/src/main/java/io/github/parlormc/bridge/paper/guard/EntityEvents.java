package io.github.parlormc.bridge.paper.guard;

import static io.github.parlormc.bridge.guard.Action.BREAK;
import static io.github.parlormc.bridge.guard.Action.PLACE;
import static io.github.parlormc.bridge.guard.Action.SPAWN;

import java.util.function.Predicate;
import org.bukkit.block.Block;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Hanging;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.CreatureSpawnEvent.SpawnReason;
import org.bukkit.event.entity.EntityChangeBlockEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityEnterBlockEvent;
import org.bukkit.event.entity.EntityInteractEvent;
import org.bukkit.event.entity.EntityPlaceEvent;
import org.bukkit.event.entity.EntityPortalEvent;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.bukkit.event.hanging.HangingBreakByEntityEvent;
import org.bukkit.event.hanging.HangingBreakEvent;
import org.bukkit.event.hanging.HangingPlaceEvent;
import org.bukkit.event.player.PlayerArmorStandManipulateEvent;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.jspecify.annotations.Nullable;

/**
 * What entities do to blocks, and what is done to those that furnish a place. Boats and minecarts
 * are not kept from harm, or one that strayed in could never be cleared away. Runs on the server
 * thread.
 */
final class EntityEvents {
  private EntityEvents() {}

  static void watch(Gate gate) {
    gate.cancel(CreatureSpawnEvent.class, e -> forbidsSpawn(gate, e));

    gate.cancel(EntityChangeBlockEvent.class, e -> gate.stopsAltering(e.getEntity(), e.getBlock()));
    gate.cancel(EntityInteractEvent.class, e -> gate.keeps(e.getBlock()));
    gate.cancel(EntityEnterBlockEvent.class, e -> gate.keeps(e.getBlock()));
    gate.cancel(EntityPortalEvent.class, e -> gate.keeps(e.getFrom().getBlock()));
    gate.cancel(
        ProjectileHitEvent.class, e -> e.getHitBlock() != null && gate.keeps(e.getHitBlock()));

    gate.cancel(EntityPlaceEvent.class, e -> gate.stops(e.getPlayer(), PLACE, e.getEntity()));
    gate.cancel(HangingPlaceEvent.class, e -> gate.stops(e.getPlayer(), PLACE, e.getEntity()));
    gate.cancel(HangingBreakEvent.class, e -> gate.stops(remover(e), BREAK, e.getEntity()));
    gate.cancel(
        EntityDamageEvent.class,
        e ->
            isFurniture(e.getEntity())
                && e.getCause() != DamageCause.KILL
                && gate.stops(e.getDamageSource().getCausingEntity(), BREAK, e.getEntity()));

    // Before 26.1, each of these has its own handlers.
    Predicate<PlayerInteractEntityEvent> handling =
        e ->
            isFurniture(e.getRightClicked())
                && gate.stopsAltering(e.getPlayer(), e.getRightClicked().getLocation().getBlock());
    gate.cancel(PlayerInteractEntityEvent.class, handling);
    gate.cancel(PlayerInteractAtEntityEvent.class, handling::test);
    gate.cancel(PlayerArmorStandManipulateEvent.class, handling::test);
  }

  private static boolean forbidsSpawn(Gate gate, CreatureSpawnEvent event) {
    SpawnReason reason = event.getSpawnReason();
    if (reason == SpawnReason.CUSTOM
        || reason == SpawnReason.COMMAND
        || isFurniture(event.getEntity())) {
      return false;
    }
    Block block = event.getLocation().getBlock();
    // A golem uses up the blocks it is built of. Newer servers have more kinds, hence the name.
    return gate.denies(SPAWN, block) || (reason.name().startsWith("BUILD_") && gate.keeps(block));
  }

  private static boolean isFurniture(Entity entity) {
    return entity instanceof ArmorStand || entity instanceof Hanging;
  }

  private static @Nullable Entity remover(HangingBreakEvent event) {
    return event instanceof HangingBreakByEntityEvent broken ? broken.getRemover() : null;
  }
}
