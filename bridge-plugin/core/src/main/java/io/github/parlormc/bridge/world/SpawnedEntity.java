package io.github.parlormc.bridge.world;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostEntity;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.host.Solidity;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Walk;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An entity part, and the entity that was spawned for it while its chunk is loaded. */
final class SpawnedEntity {
  /** How far above and below a walker the ground is looked for. */
  private static final int GROUND_SEARCH = 24;

  final Entry entry;
  boolean slain;
  boolean broken;
  private final Part.Entity entity;
  private @Nullable HostEntity body;
  private boolean arrived;

  SpawnedEntity(Entry entry, Part.Entity entity) {
    this.entry = entry;
    this.entity = entity;
  }

  String world() {
    return entity.at().world();
  }

  boolean hunts() {
    return entity.hunts() > 0;
  }

  /** Reuses the entity of the part's previous version, if only its position or walk differs. */
  void inheritFrom(SpawnedEntity earlier) {
    Part.Entity old = earlier.entity;
    if (old.type().equals(entity.type())
        && old.at().world().equals(entity.at().world())
        && Objects.equals(old.name(), entity.name())
        && old.properties().equals(entity.properties())
        && Objects.equals(old.size(), entity.size())
        && old.hunts() == entity.hunts()) {
      body = earlier.body;
      earlier.body = null;
    }
  }

  void dismiss() {
    if (body != null) {
      body.remove();
      body = null;
    }
  }

  /**
   * Summons the body if it is missing, and tells a hunter which of the prey are in range.
   *
   * @return whether it summoned
   */
  boolean check(Host host, long now, List<HostPlayer> prey, boolean maySummon) {
    if (body != null && !body.isPresent()) {
      dismiss();
    }
    HostWorld world = host.world(entity.at().world());
    boolean missing = body == null;
    if (missing && maySummon && !slain && !broken && world != null) {
      Location at = place(world, now, entity.at().y());
      body = at == null ? null : world.summon(entry.key(), entity, at);
    }
    if (body != null && hunts()) {
      Location home = entity.at();
      body.hunt(
          prey.stream().filter(p -> p.location().levelDistanceTo(home) <= entity.hunts()).toList(),
          home,
          entity.leash());
    }
    return missing && body != null;
  }

  void walk(Host host, long now) {
    HostWorld world = body == null || arrived || hunts() ? null : host.world(entity.at().world());
    if (body == null || world == null) {
      return;
    }
    Location next = place(world, now, body.location().y());
    if (next == null) {
      dismiss();
    } else {
      body.moveTo(next);
      arrived = entity.walk() == null || now >= entity.walk().until();
    }
  }

  /** Where the entity should be now, or null if that is not loaded. */
  private @Nullable Location place(HostWorld world, long now, double lastHeight) {
    Location from = entity.at();
    Walk walk = entity.walk();
    if (walk == null) {
      return isLoaded(world, from.block()) ? from : null;
    }
    double fraction =
        Math.clamp((double) (now - walk.from()) / Math.max(1, walk.until() - walk.from()), 0, 1);
    double dx = walk.to().x() - from.x();
    double dz = walk.to().z() - from.z();
    double x = from.x() + dx * fraction;
    double z = from.z() + dz * fraction;
    Pos column = Pos.of(x, lastHeight, z);
    if (!isLoaded(world, column)) {
      return null;
    }
    return new Location(
        from.world(), x, ground(world, column), z, (float) Math.toDegrees(Math.atan2(-dx, dz)), 0);
  }

  /** The nearest height at which there is something to stand on, and room above it. */
  private static int ground(HostWorld world, Pos near) {
    for (int step = 0; step <= 2 * GROUND_SEARCH; step++) {
      Pos feet = near.plus(0, step % 2 == 0 ? step / 2 : -(step + 1) / 2, 0);
      if (feet.y() > world.minY()
          && feet.y() <= world.maxY()
          && world.solidityAt(feet) != Solidity.SOLID
          && world.solidityAt(feet.plus(0, -1, 0)) == Solidity.SOLID) {
        return feet.y();
      }
    }
    return near.y();
  }

  private static boolean isLoaded(HostWorld world, Pos pos) {
    return world.isLoaded(pos.x() >> 4, pos.z() >> 4);
  }
}
