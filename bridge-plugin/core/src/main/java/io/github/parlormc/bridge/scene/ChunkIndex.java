package io.github.parlormc.bridge.scene;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Chunk;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds what reaches into a chunk, at a cost that does not grow with the rest of the world. */
public final class ChunkIndex<T> {
  /** Anything wider than this many blocks, such as a guard on a whole world, is kept apart. */
  private static final int WIDE = 1024;

  private record Wide<T>(String world, Box box, T value) {}

  private final Map<Chunk, List<T>> byChunk = new HashMap<>();
  private final List<Wide<T>> wide = new ArrayList<>();

  public void add(String world, Box box, T value) {
    if (isWide(box)) {
      wide.add(new Wide<>(world, box, value));
      return;
    }
    for (Chunk chunk : Chunk.under(world, box)) {
      byChunk.computeIfAbsent(chunk, unused -> new ArrayList<>()).add(value);
    }
  }

  /** Undoes one {@link #add} with the same arguments. */
  public void remove(String world, Box box, T value) {
    if (isWide(box)) {
      wide.remove(new Wide<>(world, box, value));
      return;
    }
    for (Chunk chunk : Chunk.under(world, box)) {
      List<T> values = byChunk.get(chunk);
      if (values != null && values.remove(value) && values.isEmpty()) {
        byChunk.remove(chunk);
      }
    }
  }

  /** What reaches into a chunk. The list must not be changed or kept. */
  public List<T> in(Chunk chunk) {
    List<T> found = byChunk.getOrDefault(chunk, List.of());
    for (Wide<T> each : wide) {
      Box column = chunk.box(each.box.min().y(), each.box.max().y());
      if (each.world.equals(chunk.world()) && !each.box.intersect(column).isEmpty()) {
        found = new ArrayList<>(found);
        found.add(each.value);
      }
    }
    return found;
  }

  private static boolean isWide(Box box) {
    return (long) box.max().x() - box.min().x() > WIDE
        || (long) box.max().z() - box.min().z() > WIDE;
  }
}
