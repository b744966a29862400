package io.github.parlormc.bridge.world;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.HostWorld;
import java.util.BitSet;

/**
 * The picture of the land around a place, drawn a row at a time from the chunks that are loaded.
 * Used on the server thread.
 */
public final class LandMap {
  private static final int SIDE = 128;

  /** How many blocks without a colour, such as glass, are looked through. */
  private static final int MAX_CLEAR = 32;

  // A map colour is four times a base colour, plus one of these shades.
  private static final int DOWNHILL = 0;
  private static final int LEVEL = 1;
  private static final int UPHILL = 2;

  private final Box area;
  private final int scale;
  private final byte[] pixels = new byte[SIDE * SIDE];
  private final int[] heights = new int[SIDE * SIDE];
  private final BitSet drawn = new BitSet();
  private int row;
  private boolean changed;

  /** Makes a blank map, with {@code scale} blocks to a pixel. */
  public LandMap(Pos centre, int scale) {
    int reach = SIDE / 2 * scale;
    this.area = new Box(centre.plus(-reach, 0, -reach), centre.plus(reach - 1, 0, reach - 1));
    this.scale = scale;
  }

  public Box area() {
    return area;
  }

  /** The live picture: 128 rows of 128 map colours, from the north-west. */
  public byte[] pixels() {
    return pixels;
  }

  /**
   * Draws what is missing from the next row, and returns whether that ends a pass that drew
   * anything.
   */
  public boolean drawRow(HostWorld world) {
    int z = area.min().z() + row * scale;
    for (int i = drawn.nextClearBit(row * SIDE);
        i < (row + 1) * SIDE;
        i = drawn.nextClearBit(i + 1)) {
      int x = area.min().x() + i % SIDE * scale;
      if (world.isLoaded(x >> 4, z >> 4)) {
        draw(world, i, x, z);
      }
    }
    row = (row + 1) % SIDE;
    if (row == 0 && changed) {
      changed = false;
      return true;
    }
    return false;
  }

  private void draw(HostWorld world, int pixel, int x, int z) {
    drawn.set(pixel);
    changed = true;
    int top = Math.min(world.surfaceAt(x, z), world.maxY());
    for (int y = top; y >= Math.max(world.minY(), top - MAX_CLEAR); y--) {
      int base = world.mapColorAt(new Pos(x, y, z));
      if (base != 0) {
        heights[pixel] = y;
        pixels[pixel] = (byte) (base * 4 + shade(pixel));
        return;
      }
    }
  }

  /** Slopes are lit from the north. */
  private int shade(int pixel) {
    int north = pixel - SIDE;
    if (north < 0 || pixels[north] == 0 || heights[north] == heights[pixel]) {
      return LEVEL;
    }
    return heights[pixel] > heights[north] ? UPHILL : DOWNHILL;
  }
}
