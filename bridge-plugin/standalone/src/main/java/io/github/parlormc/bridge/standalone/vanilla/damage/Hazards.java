package io.github.parlormc.bridge.standalone.vanilla.damage;

import net.minestom.server.coordinate.Point;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.PlayerTickEvent;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.registry.RegistryKey;

/** Burns players in lava and fire, and drowns them in water. No armour or effect helps. */
public final class Hazards {
  /** The ticks of air that a player has with their head above water. */
  public static final int FULL_AIR = 300;

  private static final int AIR_PER_BREATH = 4;
  private static final int LAVA_FIRE_TICKS = 300;
  private static final int FIRE_TICKS = 160;
  private static final int SECOND = 20;
  private static final float LAVA_DAMAGE = 4;
  private static final float DROWNING_DAMAGE = 2;

  private Hazards() {}

  public static void listen(EventNode<Event> events) {
    events.addListener(
        PlayerTickEvent.class,
        event -> {
          if (!event.getPlayer().isDead()) {
            burn(event.getPlayer());
            breathe(event.getPlayer());
          }
        });
  }

  static boolean isWater(Block block) {
    return block.compare(Block.WATER) || "true".equals(block.getProperty("waterlogged"));
  }

  /** Air, where no chunk is loaded. */
  static Block blockAt(Player player, Point at) {
    Instance world = player.getInstance();
    return world.isChunkLoaded(at) ? world.getBlock(at) : Block.AIR;
  }

  private static void burn(Player player) {
    Block block = blockAt(player, player.getPosition());
    if (player.isInvulnerable() || isWater(block)) {
      player.setFireTicks(0);
    } else if (block.compare(Block.LAVA)) {
      player.setFireTicks(LAVA_FIRE_TICKS);
      hurtEvery(SECOND / 2, player, DamageType.LAVA, LAVA_DAMAGE);
    } else if (block.compare(Block.FIRE) || block.compare(Block.SOUL_FIRE)) {
      player.setFireTicks(Math.max(FIRE_TICKS, player.getFireTicks()));
      hurtEvery(SECOND / 2, player, DamageType.IN_FIRE, 1);
    } else if (player.getFireTicks() > 0) {
      hurtEvery(SECOND, player, DamageType.ON_FIRE, 1);
    }
  }

  private static void breathe(Player player) {
    int before = player.getEntityMeta().getAirTicks();
    Block head = blockAt(player, player.getPosition().add(0, player.getEyeHeight(), 0));
    int air =
        isWater(head) && !player.isInvulnerable()
            ? before - 1
            : Math.min(FULL_AIR, before + AIR_PER_BREATH);
    if (air <= -SECOND) {
      air = 0;
      player.damage(DamageType.DROWN, DROWNING_DAMAGE);
    }
    if (air != before) {
      player.getEntityMeta().setAirTicks(air);
    }
  }

  private static void hurtEvery(
      int ticks, Player player, RegistryKey<DamageType> type, float amount) {
    if (player.getAliveTicks() % ticks == 0) {
      player.damage(type, amount);
    }
  }
}
