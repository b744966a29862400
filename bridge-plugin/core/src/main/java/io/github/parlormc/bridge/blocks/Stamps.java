package io.github.parlormc.bridge.blocks;

import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.host.HostWorld;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Lists, in the note of a loaded chunk, the restores that it has had: a line each, the last first.
 */
final class Stamps {
  /** Only a restore that is still described needs its stamp, and few of those share a chunk. */
  private static final int KEPT = 32;

  private Stamps() {}

  static boolean has(HostWorld world, Chunk chunk, String stamp) {
    return world.note(chunk.x(), chunk.z()).lines().anyMatch(stamp::equals);
  }

  static void add(HostWorld world, Chunk chunk, String stamp) {
    Stream<String> all = Stream.concat(Stream.of(stamp), world.note(chunk.x(), chunk.z()).lines());
    world.setNote(chunk.x(), chunk.z(), all.limit(KEPT).collect(Collectors.joining("\n")));
  }
}
