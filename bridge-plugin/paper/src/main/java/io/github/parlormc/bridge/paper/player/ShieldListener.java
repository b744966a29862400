package io.github.parlormc.bridge.paper.player;

import io.github.parlormc.bridge.player.Visits;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.AreaEffectCloudApplyEvent;
import org.bukkit.event.entity.EntityCombustByEntityEvent;
import org.bukkit.event.entity.EntityCombustEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.FoodLevelChangeEvent;
import org.bukkit.event.entity.PotionSplashEvent;
import org.bukkit.projectiles.ProjectileSource;
import org.jspecify.annotations.Nullable;

/**
 * Keeps shielded players from being hurt and from hurting, and teammates from hurting each other.
 * Runs on the server thread.
 */
public final class ShieldListener implements Listener {
  private final Visits visits;
  private final Players players;

  public ShieldListener(Visits visits, Players players) {
    this.visits = visits;
    this.players = players;
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  void onDamage(EntityDamageEvent event) {
    DamageCause cause = event.getCause();
    Entity victim = event.getEntity();
    Entity attacker = event.getDamageSource().getCausingEntity();
    // Without these a player could fall for ever, or be beyond an operator's reach.
    if (cause == DamageCause.VOID || cause == DamageCause.KILL) {
      return;
    }
    if (isShielded(victim)) {
      event.setCancelled(true);
      victim.setFireTicks(0);
    } else if (spares(attacker, victim)
        || (cause == DamageCause.FALL
            && victim instanceof Player player
            && visits.cushionsFall(players.of(player)))) {
      event.setCancelled(true);
    }
  }

  @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
  void onHurt(EntityDamageEvent event) {
    if (event.getDamage() > 0 && event.getEntity() instanceof LivingEntity victim) {
      for (Entity party : new Entity[] {victim, event.getDamageSource().getCausingEntity()}) {
        if (party instanceof Player player) {
          visits.fought(players.of(player));
        }
      }
    }
  }

  /** A flaming arrow or blade sets fire apart from the blow. */
  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  void onCombust(EntityCombustEvent event) {
    Entity lighter = event instanceof EntityCombustByEntityEvent lit ? lit.getCombuster() : null;
    if (isShielded(event.getEntity())
        || spares(
            lighter instanceof Projectile shot ? shot.getShooter() : lighter, event.getEntity())) {
      event.setCancelled(true);
    }
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  void onHunger(FoodLevelChangeEvent event) {
    if (event.getFoodLevel() < event.getEntity().getFoodLevel() && isShielded(event.getEntity())) {
      event.setCancelled(true);
    }
  }

  /** Poison hurts later and names no cause, so a shielded player's potions reach nobody else. */
  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  void onSplash(PotionSplashEvent event) {
    ProjectileSource thrower = event.getPotion().getShooter();
    if (isHarmless(thrower)) {
      event.getAffectedEntities().stream()
          .filter(other -> !other.equals(thrower))
          .forEach(other -> event.setIntensity(other, 0));
    }
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  void onCloud(AreaEffectCloudApplyEvent event) {
    ProjectileSource thrower = event.getEntity().getSource();
    if (isHarmless(thrower)) {
      event.getAffectedEntities().removeIf(other -> !other.equals(thrower));
    }
  }

  private boolean spares(@Nullable Object attacker, Entity victim) {
    return isHarmless(attacker)
        || (attacker instanceof Player one
            && victim instanceof Player other
            && !one.equals(other)
            && visits.areTeammates(players.of(one), players.of(other)));
  }

  private boolean isHarmless(@Nullable Object party) {
    return isShielded(party)
        || (party instanceof Player player && visits.isRestrained(players.of(player)));
  }

  private boolean isShielded(@Nullable Object party) {
    return party instanceof Player player && visits.shields(players.of(player));
  }
}
