package io.github.parlormc.bridge.blocks;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.scene.ChunkIndex;
import io.github.parlormc.bridge.wire.Contents;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Volume;
import java.util.Comparator;
import java.util.List;

/** The described blocks, and which of them shows where several parts overlap. */
final class Layers {
  private record Layer(String key, Part.Blocks blocks) {}

  private static final Comparator<Layer> TOP_FIRST =
      Comparator.<Layer>comparingInt(layer -> layer.blocks.layer())
          .thenComparing(Layer::key)
          .reversed();

  private final ChunkIndex<Layer> index = new ChunkIndex<>();

  void add(Entry entry, Part.Blocks blocks) {
    index.add(blocks.world(), BlockParts.box(blocks), new Layer(entry.key(), blocks));
  }

  void remove(Entry entry, Part.Blocks blocks) {
    index.remove(blocks.world(), BlockParts.box(blocks), new Layer(entry.key(), blocks));
  }

  /** The parts that reach into a box within one chunk, topmost first. */
  List<Part.Blocks> over(String world, Box box) {
    return index.in(Chunk.of(world, box.min())).stream()
        .filter(layer -> !BlockParts.box(layer.blocks).intersect(box).isEmpty())
        .sorted(TOP_FIRST)
        .map(Layer::blocks)
        .toList();
  }

  /** The state that is wanted at a position, or {@link Volume#NONE}. */
  String at(String world, Pos pos) {
    return topmost(over(world, new Box(pos, pos)), pos.x(), pos.y(), pos.z());
  }

  /**
   * Fills the block entities that a part has within a box, where none of the parts above hides
   * them.
   */
  static void fill(HostWorld world, Part.Blocks part, Box box, List<Part.Blocks> above) {
    for (Contents contents : part.contents()) {
      Pos pos = part.origin().plus(contents.pos().x(), contents.pos().y(), contents.pos().z());
      if (box.contains(pos)
          && topmost(above, pos.x(), pos.y(), pos.z()).isEmpty()
          && !world.contents(pos).equals(contents.snapshot())) {
        world.fill(pos, contents.snapshot());
      }
    }
  }

  static String topmost(List<Part.Blocks> parts, int x, int y, int z) {
    for (Part.Blocks part : parts) {
      String state = BlockParts.at(part, x, y, z);
      if (!state.isEmpty()) {
        return state;
      }
    }
    return Volume.NONE;
  }
}
