package io.github.parlormc.bridge.geometry;

/** Where somebody's feet are and which way they look, in degrees as Minecraft counts them. */
public record Location(String world, double x, double y, double z, float yaw, float pitch) {
  public Pos block() {
    return Pos.of(x, y, z);
  }

  public boolean isIn(String boxWorld, Box box) {
    return world.equals(boxWorld) && box.contains(block());
  }

  /** The middle of the floor of another block, looking the same way. */
  public Location movedTo(Pos pos) {
    return new Location(world, pos.x() + 0.5, pos.y(), pos.z() + 0.5, yaw, pitch);
  }
}
