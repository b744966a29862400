package io.github.parlormc.bridge.memory;

import io.github.parlormc.bridge.contract.Rig;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Point;
import io.github.parlormc.bridge.geometry.Quaternion;
import io.github.parlormc.bridge.host.Shape;
import io.github.parlormc.bridge.host.WorldEntity;
import io.github.parlormc.bridge.wire.Codec;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A builder's entity or a copy of one, seen from both sides. Riders are where their vehicle is. */
final class MemoryWorldEntity implements WorldEntity, Rig.Creature {
  /** What a snapshot holds. */
  record Data(UUID id, String type, String name, List<String> tags) {}

  final Data data;
  final boolean own;
  private final List<MemoryWorldEntity> all;
  private Location location;
  private @Nullable MemoryWorldEntity vehicle;

  /** Adds itself to {@code all}. */
  MemoryWorldEntity(List<MemoryWorldEntity> all, Data data, boolean own, Location location) {
    this.all = all;
    this.data = data;
    this.own = own;
    this.location = location;
    all.add(this);
  }

  @Override
  public UUID id() {
    return data.id;
  }

  @Override
  public boolean isPresent() {
    return all.contains(this);
  }

  @Override
  public Location location() {
    return vehicle == null ? location : vehicle.location();
  }

  @Override
  public Traits traits() {
    return new Traits(
        data.type,
        data.name,
        List.copyOf(data.tags),
        null,
        data.type.endsWith("display")
            ? new Shape.Display(
                false, Point.ZERO, Quaternion.NONE, new Point(2, 0.5, 2), Quaternion.NONE)
            : Shape.Bounds.around(location(), 0.5, 1.975));
  }

  @Override
  public String snapshot() {
    return Codec.toJson(data);
  }

  @Override
  public @Nullable WorldEntity vehicle() {
    return vehicle;
  }

  @Override
  public List<MemoryWorldEntity> passengers() {
    return all.stream().filter(each -> equals(each.vehicle)).toList();
  }

  @Override
  public void ride(@Nullable WorldEntity other) {
    location = location();
    vehicle = (MemoryWorldEntity) other;
  }

  @Override
  public void moveTo(Location to) {
    location = to;
  }

  @Override
  public void remove() {
    passengers().forEach(each -> each.ride(null));
    all.remove(this);
  }

  @Override
  public String type() {
    return data.type;
  }

  @Override
  public String name() {
    return data.name;
  }

  @Override
  public String prey() {
    return "";
  }

  @Override
  public List<String> tags() {
    return data.tags;
  }

  @Override
  public @Nullable UUID rides() {
    return vehicle == null ? null : vehicle.id();
  }
}
