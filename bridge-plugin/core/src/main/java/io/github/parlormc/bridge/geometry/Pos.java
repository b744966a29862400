package io.github.parlormc.bridge.geometry;

/** The position of a block, or a size in blocks. */
public record Pos(int x, int y, int z) {
  /** The block that holds a point. */
  public static Pos of(double x, double y, double z) {
    return new Pos((int) Math.floor(x), (int) Math.floor(y), (int) Math.floor(z));
  }

  public Pos plus(int dx, int dy, int dz) {
    return new Pos(x + dx, y + dy, z + dz);
  }
}
