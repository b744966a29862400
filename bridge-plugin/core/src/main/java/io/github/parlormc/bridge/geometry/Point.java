package io.github.parlormc.bridge.geometry;

/** A place, a direction or a size, in blocks. */
public record Point(double x, double y, double z) {
  public static final Point ZERO = new Point(0, 0, 0);

  public Point plus(Point other) {
    return new Point(x + other.x, y + other.y, z + other.z);
  }

  public Point minus(Point other) {
    return plus(other.times(-1));
  }

  public Point times(double factor) {
    return new Point(x * factor, y * factor, z * factor);
  }

  public double length() {
    return Math.sqrt(x * x + y * y + z * z);
  }
}
