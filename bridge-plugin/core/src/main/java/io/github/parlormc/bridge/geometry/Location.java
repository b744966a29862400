package io.github.parlormc.bridge.geometry;

/** Where somebody's feet are and which way they look, in degrees as Minecraft counts them. */
public record Location(String world, double x, double y, double z, float yaw, float pitch) {
  public Pos block() {
    return Pos.of(x, y, z);
  }

  public Point point() {
    return new Point(x, y, z);
  }

  public Location plus(Point offset) {
    return new Location(world, x + offset.x(), y + offset.y(), z + offset.z(), yaw, pitch);
  }

  /** In blocks, and infinite between worlds. */
  public double distanceTo(Location other) {
    return world.equals(other.world)
        ? point().minus(other.point()).length()
        : Double.POSITIVE_INFINITY;
  }

  /** As {@link #distanceTo}, ignoring height. */
  public double levelDistanceTo(Location other) {
    return world.equals(other.world)
        ? Math.hypot(x - other.x, z - other.z)
        : Double.POSITIVE_INFINITY;
  }

  /** Turns a direction as one turns who faced south and comes to look this way. */
  public Point turn(Point p) {
    double halfYaw = Math.toRadians(-yaw) / 2;
    double halfPitch = Math.toRadians(pitch) / 2;
    return new Quaternion(0, Math.sin(halfYaw), 0, Math.cos(halfYaw))
        .turn(new Quaternion(Math.sin(halfPitch), 0, 0, Math.cos(halfPitch)).turn(p));
  }

  public boolean isIn(String boxWorld, Box box) {
    return world.equals(boxWorld) && box.contains(block());
  }

  /** The middle of the floor of another block, looking the same way. */
  public Location movedTo(Pos pos) {
    return new Location(world, pos.x() + 0.5, pos.y(), pos.z() + 0.5, yaw, pitch);
  }
}
