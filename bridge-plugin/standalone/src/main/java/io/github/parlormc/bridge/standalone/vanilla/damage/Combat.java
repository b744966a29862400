package io.github.parlormc.bridge.standalone.vanilla.damage;

import io.github.parlormc.bridge.standalone.vanilla.world.World;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.entity.EntityAttackEvent;
import net.minestom.server.event.player.PlayerTickEvent;
import net.minestom.server.tag.Tag;

/** Blows, and healing from them. Every blow is a full one: no weapon needs time to recover. */
public final class Combat {
  private static final Tag<Long> STRUCK_AT = Tag.Transient("struck_at");
  private static final int INVULNERABLE_TICKS = 10;
  private static final float KNOCKBACK = 0.4f;
  private static final int TICKS_TO_HEAL = 80;

  private Combat() {}

  public static void listen(EventNode<Event> events) {
    events.addListener(
        EntityAttackEvent.class,
        event -> {
          if (event.getEntity() instanceof Player attacker
              && event.getTarget() instanceof LivingEntity victim
              && mayStrike(attacker, victim)) {
            strike(attacker, victim);
          }
        });
    events.addListener(PlayerTickEvent.class, event -> heal(event.getPlayer()));
  }

  /** Whether somebody was struck a moment ago, and so can't be struck again yet. */
  public static boolean isReeling(LivingEntity victim) {
    Long struckAt = victim.getTag(STRUCK_AT);
    return struckAt != null && victim.getAliveTicks() - struckAt < INVULNERABLE_TICKS;
  }

  /** Minestom keeps the attributes in step with what is held and worn. */
  public static void strike(LivingEntity attacker, LivingEntity victim) {
    if (isReeling(victim)) {
      return;
    }
    float amount = soften(attacker.getAttributeValue(Attribute.ATTACK_DAMAGE), victim);
    var type = attacker instanceof Player ? DamageType.PLAYER_ATTACK : DamageType.MOB_ATTACK;
    if (victim.damage(new Damage(type, attacker, attacker, null, amount))) {
      victim.setTag(STRUCK_AT, victim.getAliveTicks());
      double yaw = Math.toRadians(attacker.getPosition().yaw());
      victim.takeKnockback(KNOCKBACK, Math.sin(yaw), -Math.cos(yaw));
    }
  }

  private static boolean mayStrike(Player attacker, LivingEntity victim) {
    return !attacker.isDead()
        && attacker.getGameMode() != GameMode.SPECTATOR
        && (!(victim instanceof Player) || World.of(victim).allowsPvp());
  }

  /** Each point of armour takes off 4%, but a heavy blow gets through some of the points. */
  private static float soften(double damage, LivingEntity victim) {
    double armour = victim.getAttributeValue(Attribute.ARMOR);
    double toughness = victim.getAttributeValue(Attribute.ARMOR_TOUGHNESS);
    double points = Math.clamp(armour - damage / (2 + toughness / 4), armour / 5, 20);
    return (float) (damage * (1 - points / 25));
  }

  private static void heal(Player player) {
    if (player.getAliveTicks() % TICKS_TO_HEAL == TICKS_TO_HEAL - 1 && !player.isDead()) {
      float full = (float) player.getAttributeValue(Attribute.MAX_HEALTH);
      if (player.getHealth() < full) {
        player.setHealth(Math.min(full, player.getHealth() + 1));
      }
    }
  }
}
