package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Point;
import io.github.parlormc.bridge.geometry.Quaternion;
import io.github.parlormc.bridge.host.Shape;
import io.github.parlormc.bridge.host.WorldEntity;
import io.github.parlormc.bridge.standalone.vanilla.entity.Seating;
import io.github.parlormc.bridge.standalone.vanilla.entity.StaticEntity;
import io.github.parlormc.bridge.standalone.vanilla.storage.Snbt;
import java.util.List;
import java.util.UUID;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.metadata.display.AbstractDisplayMeta;
import net.minestom.server.entity.metadata.display.BlockDisplayMeta;
import net.minestom.server.entity.metadata.display.ItemDisplayMeta;
import net.minestom.server.entity.metadata.other.ArmorStandMeta;
import org.jspecify.annotations.Nullable;

/** A world's own entity, or a copy of one, as the bridge sees it. */
record MinestomWorldEntity(StaticEntity staticEntity) implements WorldEntity {
  @Override
  public UUID id() {
    return staticEntity.getUuid();
  }

  @Override
  public boolean isPresent() {
    return !staticEntity.isRemoved();
  }

  @Override
  public Location location() {
    return Positions.location(staticEntity);
  }

  @Override
  public Traits traits() {
    return new Traits(
        staticEntity.getEntityType().name(),
        staticEntity.name(),
        List.copyOf(staticEntity.tags()),
        staticEntity.team(),
        shape());
  }

  @Override
  public String snapshot() {
    return Snbt.write(staticEntity.save());
  }

  @Override
  public @Nullable WorldEntity vehicle() {
    return staticEntity.getVehicle() instanceof StaticEntity vehicle
        ? new MinestomWorldEntity(vehicle)
        : null;
  }

  @Override
  public List<MinestomWorldEntity> passengers() {
    return staticEntity.riders().stream().map(MinestomWorldEntity::new).toList();
  }

  @Override
  public void ride(@Nullable WorldEntity vehicle) {
    if (vehicle instanceof MinestomWorldEntity other) {
      other.staticEntity.addPassenger(staticEntity);
    } else {
      Seating.dismount(staticEntity);
    }
  }

  @Override
  public void moveTo(Location to) {
    new MinestomEntity(staticEntity).moveTo(to);
  }

  @Override
  public void remove() {
    staticEntity.remove();
  }

  private Shape shape() {
    EntityType type = staticEntity.getEntityType();
    return switch (staticEntity.getEntityMeta()) {
      case BlockDisplayMeta display -> shape(display, false);
      case ItemDisplayMeta display -> shape(display, true);
      case ArmorStandMeta stand when stand.isMarker() -> {
        double scale = stand.isSmall() ? 0.5 : 1;
        yield Shape.Bounds.around(location(), type.width() * scale, type.height() * scale);
      }
      default ->
          Shape.Bounds.around(
              location(),
              staticEntity.getBoundingBox().width(),
              staticEntity.getBoundingBox().height());
    };
  }

  private static Shape shape(AbstractDisplayMeta display, boolean centred) {
    return new Shape.Display(
        centred,
        point(display.getTranslation()),
        turn(display.getLeftRotation()),
        point(display.getScale()),
        turn(display.getRightRotation()));
  }

  private static Point point(net.minestom.server.coordinate.Point p) {
    return new Point(p.x(), p.y(), p.z());
  }

  private static Quaternion turn(float[] q) {
    return new Quaternion(q[0], q[1], q[2], q[3]);
  }
}
