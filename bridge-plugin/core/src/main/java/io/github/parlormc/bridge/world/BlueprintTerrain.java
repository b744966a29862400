package io.github.parlormc.bridge.world;

import io.github.parlormc.bridge.blocks.BlockParts;
import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.host.Terrain;
import io.github.parlormc.bridge.wire.Part;
import java.util.List;

/** A world's blueprints over its flat layers. Immutable. */
record BlueprintTerrain(Part.World world, List<Part.Blocks> blueprints) implements Terrain {
  private static final String AIR = "minecraft:air";

  @Override
  public void draw(int chunkX, int chunkZ, Sink sink) {
    Box column = new Chunk(world.name(), chunkX, chunkZ).box(Integer.MIN_VALUE, Integer.MAX_VALUE);
    List<Part.Blocks> here =
        blueprints.stream()
            .filter(part -> !BlockParts.box(part).intersect(column).isEmpty())
            .toList();
    int bottom = world.bottom();
    int top = bottom + world.layers().size() - 1;
    for (Part.Blocks part : here) {
      bottom = Math.min(bottom, BlockParts.box(part).min().y());
      top = Math.max(top, BlockParts.box(part).max().y());
    }
    String[] row = new String[column.size().x()];
    int west = column.min().x();
    for (int y = bottom; y <= top; y++) {
      int layer = y - world.bottom();
      String flat = layer >= 0 && layer < world.layers().size() ? world.layers().get(layer) : AIR;
      for (int z = column.min().z(); z <= column.max().z(); z++) {
        BlockParts.read(here, row, west, y, z, flat);
        for (int i = 0; i < row.length; i++) {
          if (!row[i].equals(AIR)) {
            sink.set(west + i, y, z, row[i]);
          }
        }
      }
    }
  }
}
