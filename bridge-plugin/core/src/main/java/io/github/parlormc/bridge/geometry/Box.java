package io.github.parlormc.bridge.geometry;

/** The blocks from {@code min} to {@code max}, both included. */
public record Box(Pos min, Pos max) {
  public boolean isEmpty() {
    return min.x() > max.x() || min.y() > max.y() || min.z() > max.z();
  }

  /** A side that is too long to count is as long as can be. */
  public Pos size() {
    return new Pos(side(min.x(), max.x()), side(min.y(), max.y()), side(min.z(), max.z()));
  }

  public long count() {
    Pos size = size();
    return isEmpty() ? 0 : (long) size.x() * size.y() * size.z();
  }

  public boolean contains(Pos pos) {
    return !intersect(new Box(pos, pos)).isEmpty();
  }

  /** The blocks in both boxes, which may be none. */
  public Box intersect(Box other) {
    return new Box(
        new Pos(
            Math.max(min.x(), other.min.x()),
            Math.max(min.y(), other.min.y()),
            Math.max(min.z(), other.min.z())),
        new Pos(
            Math.min(max.x(), other.max.x()),
            Math.min(max.y(), other.max.y()),
            Math.min(max.z(), other.max.z())));
  }

  public Box grow(int margin) {
    return new Box(min.plus(-margin, -margin, -margin), max.plus(margin, margin, margin));
  }

  /** This box, cut down to the heights from {@code bottom} to {@code top}. */
  public Box between(int bottom, int top) {
    return intersect(new Box(new Pos(min.x(), bottom, min.z()), new Pos(max.x(), top, max.z())));
  }

  private static int side(int from, int to) {
    return Math.clamp((long) to - from + 1, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }
}
