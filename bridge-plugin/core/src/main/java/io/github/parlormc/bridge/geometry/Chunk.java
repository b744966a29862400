package io.github.parlormc.bridge.geometry;

import java.util.ArrayList;
import java.util.List;

/** A column of 16 by 16 blocks in a world. */
public record Chunk(String world, int x, int z) {
  public static Chunk of(String world, Pos pos) {
    return new Chunk(world, pos.x() >> 4, pos.z() >> 4);
  }

  public static Chunk of(Location at) {
    return of(at.world(), at.block());
  }

  /** Every chunk that {@code box} reaches into. */
  public static List<Chunk> under(String world, Box box) {
    List<Chunk> chunks = new ArrayList<>();
    for (int x = box.min().x() >> 4; x <= box.max().x() >> 4; x++) {
      for (int z = box.min().z() >> 4; z <= box.max().z() >> 4; z++) {
        chunks.add(new Chunk(world, x, z));
      }
    }
    return chunks;
  }

  /** This chunk's blocks from the height {@code bottom} to the height {@code top}. */
  public Box box(int bottom, int top) {
    return new Box(new Pos(x * 16, bottom, z * 16), new Pos(x * 16 + 15, top, z * 16 + 15));
  }
}
