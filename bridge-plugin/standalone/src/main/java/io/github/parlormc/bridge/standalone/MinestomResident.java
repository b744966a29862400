package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Point;
import io.github.parlormc.bridge.geometry.Quaternion;
import io.github.parlormc.bridge.host.Resident;
import io.github.parlormc.bridge.host.Shape;
import io.github.parlormc.bridge.standalone.vanilla.Prop;
import io.github.parlormc.bridge.standalone.vanilla.Seating;
import io.github.parlormc.bridge.standalone.vanilla.Snbt;
import java.util.List;
import java.util.UUID;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.metadata.display.AbstractDisplayMeta;
import net.minestom.server.entity.metadata.display.BlockDisplayMeta;
import net.minestom.server.entity.metadata.display.ItemDisplayMeta;
import net.minestom.server.entity.metadata.other.ArmorStandMeta;
import org.jspecify.annotations.Nullable;

/** A world's own entity, or a copy of one, as the bridge sees it. */
record MinestomResident(Prop prop) implements Resident {
  @Override
  public UUID id() {
    return prop.getUuid();
  }

  @Override
  public boolean isPresent() {
    return !prop.isRemoved();
  }

  @Override
  public Location location() {
    return Positions.location(prop);
  }

  @Override
  public Traits traits() {
    return new Traits(
        prop.getEntityType().name(), prop.name(), List.copyOf(prop.tags()), prop.team(), shape());
  }

  @Override
  public String snapshot() {
    return Snbt.write(prop.save());
  }

  @Override
  public @Nullable Resident vehicle() {
    return prop.getVehicle() instanceof Prop vehicle ? new MinestomResident(vehicle) : null;
  }

  @Override
  public List<MinestomResident> passengers() {
    return prop.riders().stream().map(MinestomResident::new).toList();
  }

  @Override
  public void ride(@Nullable Resident vehicle) {
    if (vehicle instanceof MinestomResident other) {
      other.prop.addPassenger(prop);
    } else {
      Seating.dismount(prop);
    }
  }

  @Override
  public void moveTo(Location to) {
    new MinestomEntity(prop).moveTo(to);
  }

  @Override
  public void remove() {
    prop.remove();
  }

  private Shape shape() {
    EntityType type = prop.getEntityType();
    return switch (prop.getEntityMeta()) {
      case BlockDisplayMeta display -> shape(display, false);
      case ItemDisplayMeta display -> shape(display, true);
      case ArmorStandMeta stand when stand.isMarker() -> {
        double scale = stand.isSmall() ? 0.5 : 1;
        yield Shape.Bounds.around(location(), type.width() * scale, type.height() * scale);
      }
      default ->
          Shape.Bounds.around(
              location(), prop.getBoundingBox().width(), prop.getBoundingBox().height());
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
