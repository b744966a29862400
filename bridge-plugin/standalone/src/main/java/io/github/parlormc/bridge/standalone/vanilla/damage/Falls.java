package io.github.parlormc.bridge.standalone.vanilla.damage;

import net.minestom.server.entity.Player;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.PlayerDeathEvent;
import net.minestom.server.event.player.PlayerMoveEvent;
import net.minestom.server.tag.Tag;

/** Hurts players who land, going by the moves that their clients report. Only water is soft. */
public final class Falls {
  private static final Tag<Double> DISTANCE =
      Tag.<Double>Transient("fall_distance").defaultValue(0.0);

  private static final int SAFE_BLOCKS = 3;

  /** The steps of a fall add up to a hair less than its height. */
  private static final double ROUNDING = 1e-6;

  /** In blocks a tick. A glide that sinks more slowly is no fall. */
  private static final double DIVE = 0.5;

  private Falls() {}

  public static void listen(EventNode<Event> events) {
    events.addListener(PlayerMoveEvent.class, Falls::move);
    events.addListener(PlayerDeathEvent.class, event -> reset(event.getPlayer()));
  }

  /** How many blocks a player has fallen since they last stood, swam, flew or rose. */
  public static double distance(Player player) {
    return player.getTag(DISTANCE);
  }

  public static void reset(Player player) {
    player.setTag(DISTANCE, 0.0);
  }

  private static void move(PlayerMoveEvent event) {
    Player player = event.getPlayer();
    double drop = player.getPosition().y() - event.getNewPosition().y();
    double fallen = distance(player) + drop;
    if (drop < 0
        || player.isFlying()
        || player.getVehicle() != null
        || Hazards.isWater(Hazards.blockAt(player, event.getNewPosition()))) {
      fallen = 0;
    } else if (player.isFlyingWithElytra() && drop < DIVE) {
      fallen = Math.min(fallen, 1);
    }
    player.setTag(DISTANCE, event.isOnGround() ? 0 : fallen);
    float damage = (float) Math.floor(fallen + ROUNDING - SAFE_BLOCKS);
    if (event.isOnGround() && damage > 0 && !player.isAllowFlying()) {
      player.damage(DamageType.FALL, damage);
    }
  }
}
