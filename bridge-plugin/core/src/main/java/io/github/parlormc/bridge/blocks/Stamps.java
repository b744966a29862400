package io.github.parlormc.bridge.blocks;

import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.host.HostWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The lines of a loaded chunk's note, the latest first. A ground's stamp is one word, and that of a
 * finished restore is its time and its key.
 */
final class Stamps {
  /** Only a restore that is still described needs its stamp, and few of those share a chunk. */
  private static final int RESTORES_KEPT = 32;

  private Stamps() {}

  static List<String> of(HostWorld world, Chunk chunk) {
    return world.note(chunk.x(), chunk.z()).lines().toList();
  }

  static void add(HostWorld world, Chunk chunk, String stamp) {
    List<String> kept = new ArrayList<>();
    int restores = 0;
    for (String each :
        Stream.concat(Stream.of(stamp), of(world, chunk).stream()).distinct().toList()) {
      if (isOfGround(each) || restores++ < RESTORES_KEPT) {
        kept.add(each);
      }
    }
    write(world, chunk, kept);
  }

  /** Erases the stamps of all grounds but these. */
  static void retainGrounds(HostWorld world, Chunk chunk, List<String> held) {
    List<String> kept = new ArrayList<>(of(world, chunk));
    if (kept.removeIf(each -> isOfGround(each) && !held.contains(each))) {
      write(world, chunk, kept);
    }
  }

  private static boolean isOfGround(String stamp) {
    return !stamp.contains(" ");
  }

  private static void write(HostWorld world, Chunk chunk, List<String> stamps) {
    world.setNote(chunk.x(), chunk.z(), String.join("\n", stamps));
  }
}
