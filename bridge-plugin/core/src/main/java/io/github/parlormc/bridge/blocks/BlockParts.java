package io.github.parlormc.bridge.blocks;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.wire.Part;
import java.util.Arrays;
import java.util.List;

/** Reads the parts that place a volume, by positions in the world. Any thread may use it. */
public final class BlockParts {
  private static final int BOTTOM_LAYER = Integer.MIN_VALUE;

  private BlockParts() {}

  /** A restore's blocks, under every other layer. */
  static Part.Blocks of(Part.Restore part) {
    return new Part.Blocks(
        part.world(), part.origin(), BOTTOM_LAYER, part.volume(), part.contents(), 0);
  }

  /** A blueprint's blocks, under every other layer. */
  public static Part.Blocks of(Part.Blueprint part) {
    return new Part.Blocks(part.world(), part.origin(), BOTTOM_LAYER, part.volume(), List.of(), 0);
  }

  /** Whether a part lies under every other layer, as a blueprint does. */
  static boolean isBottom(Part.Blocks part) {
    return part.layer() == BOTTOM_LAYER;
  }

  /** The box that a part's volume fills. */
  public static Box box(Part.Blocks part) {
    Pos size = part.volume().size();
    return new Box(part.origin(), part.origin().plus(size.x() - 1, size.y() - 1, size.z() - 1));
  }

  /** The state that a part gives a position, which is empty if it gives none. */
  public static String at(Part.Blocks part, int x, int y, int z) {
    Pos origin = part.origin();
    return part.volume().at(x - origin.x(), y - origin.y(), z - origin.z());
  }

  /**
   * Fills a row that runs east from a position with each block's topmost state, or else with {@code
   * under}.
   */
  public static void read(
      List<Part.Blocks> topFirst, String[] row, int x, int y, int z, String under) {
    Arrays.fill(row, under);
    for (int i = topFirst.size() - 1; i >= 0; i--) {
      Part.Blocks part = topFirst.get(i);
      Pos origin = part.origin();
      part.volume().overlay(row, x - origin.x(), y - origin.y(), z - origin.z());
    }
  }
}
