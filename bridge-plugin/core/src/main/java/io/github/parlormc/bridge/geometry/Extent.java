package io.github.parlormc.bridge.geometry;

/** The space between two corners, which need not be those of blocks. */
public record Extent(Point min, Point max) {
  /** The least extent that holds this one and a point. */
  public Extent including(Point p) {
    return new Extent(
        new Point(Math.min(min.x(), p.x()), Math.min(min.y(), p.y()), Math.min(min.z(), p.z())),
        new Point(Math.max(max.x(), p.x()), Math.max(max.y(), p.y()), Math.max(max.z(), p.z())));
  }
}
