package io.github.parlormc.bridge.standalone.vanilla.entity;

import io.github.parlormc.bridge.standalone.vanilla.damage.Combat;
import java.util.Comparator;
import java.util.List;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.timer.TaskSchedule;
import org.jspecify.annotations.Nullable;

/**
 * A mob that makes straight for its prey and hits it. It jumps at what is in its way, and edges
 * round what it can't jump.
 */
public final class HostileMob extends LivingEntity {
  /** Blocks a second for each unit of the speed attribute, which gives a zombie its usual pace. */
  private static final double PACE = 10;

  /** In blocks a second, and enough to get onto one block. */
  private static final double JUMP = 9;

  private static final double REACH = 1.6;
  private static final double ARMS_LENGTH = 1;
  private static final int TICKS_BETWEEN_BLOWS = 20;
  private static final int PATIENCE_TICKS = 15;
  private static final int DETOUR_TICKS = 15;
  private static final int DYING_TICKS = 20;

  private @Nullable Player prey;
  private long nextBlow;
  private int blockedTicks;
  private long detourUntil;

  /** Detours go left and right by turns, each longer than the last, until it gets at its prey. */
  private int detours;

  public HostileMob(EntityType type) {
    super(type);
    heal();
  }

  public @Nullable Player prey() {
    return prey;
  }

  /** Goes for the nearest of some players, and back home if it has strayed beyond its leash. */
  public void hunt(List<Player> candidates, Pos home, int leash) {
    prey =
        candidates.stream()
            .min(Comparator.comparingDouble(player -> levelDistanceTo(player.getPosition())))
            .orElse(null);
    if (levelDistanceTo(home) > leash && instance.isChunkLoaded(home)) {
      setView(home.yaw(), home.pitch());
      var _ = teleport(home);
    }
  }

  private double levelDistanceTo(Pos other) {
    return position.distance(other.withY(position.y()));
  }

  @Override
  public void kill() {
    super.kill();
    scheduler().buildTask(this::remove).delay(TaskSchedule.tick(DYING_TICKS)).schedule();
  }

  @Override
  public void update(long time) {
    super.update(time);
    if (instance.isInVoid(position)) {
      scheduleNextTick(Entity::remove);
    } else if (prey != null
        && instance.equals(prey.getInstance())
        && !prey.isDead()
        && !isDead()
        && !Combat.isReeling(this)) {
      chase(prey);
    }
  }

  private void chase(Player player) {
    lookAt(player);
    if (getDistance(player) <= REACH && getAliveTicks() >= nextBlow && hasLineOfSight(player)) {
      nextBlow = getAliveTicks() + TICKS_BETWEEN_BLOWS;
      detours = 0;
      swingMainHand();
      Combat.strike(this, player);
    }
    Vec way = player.getPosition().sub(position).asVec().withY(0);
    if (way.length() > ARMS_LENGTH) {
      walk(way.normalize());
    }
  }

  private void walk(Vec ahead) {
    // Minestom takes away the speed along an axis on which something is in the way.
    boolean blocked =
        (Math.abs(ahead.x()) > 0.5 && velocity.x() == 0)
            || (Math.abs(ahead.z()) > 0.5 && velocity.z() == 0);
    boolean detouring = getAliveTicks() < detourUntil;
    blockedTicks = blocked && !detouring ? blockedTicks + 1 : 0;
    if (blockedTicks > PATIENCE_TICKS) {
      detours = detours % 8 + 1;
      detourUntil = getAliveTicks() + (long) detours * DETOUR_TICKS;
    }
    Vec heading =
        detouring ? ahead.rotateAroundY(detours % 2 == 0 ? Math.PI / 2 : -Math.PI / 2) : ahead;
    velocity =
        heading
            .mul(PACE * getAttributeValue(Attribute.MOVEMENT_SPEED))
            .withY(onGround && blockedTicks > 1 ? JUMP : velocity.y());
  }
}
