package io.github.parlormc.bridge.geometry;

/** A rotation, in the form that display entities have. */
public record Quaternion(double x, double y, double z, double w) {
  public static final Quaternion NONE = new Quaternion(0, 0, 0, 1);

  /** One that is not of unit length also scales by its length squared, as it does in a client. */
  public Point turn(Point p) {
    double along = 2 * (x * p.x() + y * p.y() + z * p.z());
    Point cross = new Point(y * p.z() - z * p.y(), z * p.x() - x * p.z(), x * p.y() - y * p.x());
    return p.times(w * w - x * x - y * y - z * z)
        .plus(new Point(x, y, z).times(along))
        .plus(cross.times(2 * w));
  }
}
