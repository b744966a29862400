package io.github.parlormc.bridge.standalone.vanilla.world;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import net.minestom.server.coordinate.Point;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.palette.Palette;

/** A chunk that nothing changes, so any thread may read it. Positions are the world's. */
public record ChunkSnapshot(Chunk chunk) {
  public Block blockAt(int x, int y, int z) {
    return block(chunk.getSectionAt(y).blockPalette().get(x & 15, y & 15, z & 15));
  }

  public List<Point> blockEntities() {
    List<Point> found = new ArrayList<>();
    for (int section = chunk.getMinSection(); section < chunk.getMaxSection(); section++) {
      Point corner = chunk.toPosition().withY(section * 16.0);
      Palette states = chunk.getSection(section).blockPalette();
      states.getAllPresent(
          (x, y, z, state) -> {
            if (block(state).registry().isBlockEntity()) {
              found.add(corner.add(x, y, z));
            }
          });
    }
    return found;
  }

  private static Block block(int state) {
    return requireNonNull(Block.fromStateId(state));
  }
}
