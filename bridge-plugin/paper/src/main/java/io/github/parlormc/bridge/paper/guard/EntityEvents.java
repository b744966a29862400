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

  static void watch(GuardCheck check) {
    check.cancel(CreatureSpawnEvent.class, e -> forbidsSpawn(check, e));

    check.cancel(
        EntityChangeBlockEvent.class, e -> check.stopsAltering(e.getEntity(), e.getBlock()));
    check.cancel(EntityInteractEvent.class, e -> check.keeps(e.getBlock()));
    check.cancel(EntityEnterBlockEvent.class, e -> check.keeps(e.getBlock()));
    check.cancel(EntityPortalEvent.class, e -> check.keeps(e.getFrom().getBlock()));
    check.cancel(
        ProjectileHitEvent.class, e -> e.getHitBlock() != null && check.keeps(e.getHitBlock()));

    check.cancel(EntityPlaceEvent.class, e -> check.stops(e.getPlayer(), PLACE, e.getEntity()));
    check.cancel(HangingPlaceEvent.class, e -> check.stops(e.getPlayer(), PLACE, e.getEntity()));
    check.cancel(HangingBreakEvent.class, e -> check.stops(remover(e), BREAK, e.getEntity()));
    check.cancel(
        EntityDamageEvent.class,
        e ->
            isFurniture(e.getEntity())
                && e.getCause() != DamageCause.KILL
                && check.stops(e.getDamageSource().getCausingEntity(), BREAK, e.getEntity()));

    // Before 26.1, each of these has its own handlers.
    Predicate<PlayerInteractEntityEvent> handling =
        e ->
            isFurniture(e.getRightClicked())
                && check.stopsAltering(e.getPlayer(), e.getRightClicked().getLocation().getBlock());
    check.cancel(PlayerInteractEntityEvent.class, handling);
    check.cancel(PlayerInteractAtEntityEvent.class, handling::test);
    check.cancel(PlayerArmorStandManipulateEvent.class, handling::test);
  }

  private static boolean forbidsSpawn(GuardCheck check, CreatureSpawnEvent event) {
    SpawnReason reason = event.getSpawnReason();
    if (reason == SpawnReason.CUSTOM
        || reason == SpawnReason.COMMAND
        || isFurniture(event.getEntity())) {
      return false;
    }
    Block block = event.getLocation().getBlock();
    // A golem uses up the blocks it is built of. Newer servers have more kinds, hence the name.
    return check.denies(SPAWN, block) || (reason.name().startsWith("BUILD_") && check.keeps(block));
  }

  private static boolean isFurniture(Entity entity) {
    return entity instanceof ArmorStand || entity instanceof Hanging;
  }

  private static @Nullable Entity remover(HangingBreakEvent event) {
    return event instanceof HangingBreakByEntityEvent broken ? broken.getRemover() : null;
  }
}
