package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.standalone.vanilla.world.World;
import net.minestom.server.coordinate.Point;
import net.minestom.server.entity.Entity;

/** Translates between Minestom's positions and the bridge's. */
final class Positions {
  private Positions() {}

  static Pos block(Point point) {
    return new Pos(point.blockX(), point.blockY(), point.blockZ());
  }

  static Location location(Entity entity) {
    return location(World.of(entity), entity.getPosition());
  }

  static Location location(World world, net.minestom.server.coordinate.Pos at) {
    return new Location(world.name(), at.x(), at.y(), at.z(), at.yaw(), at.pitch());
  }

  static net.minestom.server.coordinate.Pos position(Location at) {
    return new net.minestom.server.coordinate.Pos(at.x(), at.y(), at.z(), at.yaw(), at.pitch());
  }
}
