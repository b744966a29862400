package io.github.parlormc.bridge.world;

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
        blueprints.stream().filter(part -> !part.box().intersect(column).isEmpty()).toList();
    int bottom = world.bottom();
    int top = bottom + world.layers().size() - 1;
    for (Part.Blocks part : here) {
      bottom = Math.min(bottom, part.box().min().y());
      top = Math.max(top, part.box().max().y());
    }
    for (int y = bottom; y <= top; y++) {
      int layer = y - world.bottom();
      String flat = layer >= 0 && layer < world.layers().size() ? world.layers().get(layer) : AIR;
      for (int z = column.min().z(); z <= column.max().z(); z++) {
        for (int x = column.min().x(); x <= column.max().x(); x++) {
          String state = stateAt(here, x, y, z, flat);
          if (!state.equals(AIR)) {
            sink.set(x, y, z, state);
          }
        }
      }
    }
  }

  private static String stateAt(List<Part.Blocks> parts, int x, int y, int z, String otherwise) {
    for (Part.Blocks part : parts) {
      String state = part.at(x, y, z);
      if (!state.isEmpty()) {
        return state;
      }
    }
    return otherwise;
  }
}
