package io.github.parlormc.bridge.host;

import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.wire.Part;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** A loaded world. Called on the server thread, and not kept beyond the tick. */
public interface HostWorld {
  /** The height of the lowest block. */
  int minY();

  /** The height of the highest block. */
  int maxY();

  boolean isLoaded(int chunkX, int chunkZ);

  /** Whether a position is in a loaded chunk, within the world's height. */
  default boolean has(Pos pos) {
    return pos.y() >= minY() && pos.y() <= maxY() && isLoaded(pos.x() >> 4, pos.z() >> 4);
  }

  /** What the block at a position in a loaded chunk, within the world's height, is like. */
  Solidity solidityAt(Pos pos);

  /** The key of the block at such a position, with its namespace. */
  String blockAt(Pos pos);

  /** The base colour on maps of the block at such a position, or 0 if it has none. */
  int mapColorAt(Pos pos);

  /** A height in a loaded chunk above which there is only air. */
  int surfaceAt(int x, int z);

  /**
   * Makes a block of a loaded chunk this known state, with no physics and no drops. A container
   * that is replaced neither spills its items nor hands them on.
   *
   * @return whether it was anything else before
   */
  boolean paint(int x, int y, int z, String state);

  /**
   * Writes on the front of a sign and waxes it, or gives a player head its owner without waiting
   * for a skin. Any other block, and one that is so already, is left alone. The position is in a
   * loaded chunk, within the world's height.
   */
  void writeText(Pos pos, BlockText blockText);

  /**
   * Loads a chunk without blocking, and keeps it loaded until {@link #release}. Completes on any
   * thread.
   */
  CompletableFuture<Void> hold(int chunkX, int chunkZ);

  /** Undoes a {@link #hold} that has completed. */
  void release(int chunkX, int chunkZ);

  /** The note of a loaded chunk, or "". */
  String note(int chunkX, int chunkZ);

  /** Gives a loaded chunk a note, which is saved in one piece with its blocks. */
  void setNote(int chunkX, int chunkZ, String note);

  /**
   * Saves the world, and completes, on any thread, once each of these chunks is on disk with the
   * given lines of its note. They need not be loaded. It may fail, to be tried again.
   */
  CompletableFuture<Void> saveBlocks(Map<Chunk, List<String>> stamps);

  /** As {@link #saveBlocks}, for the entities that are now in chunks whose entities are loaded. */
  CompletableFuture<Void> saveEntities(Set<Chunk> chunks);

  /** Copies a chunk, loading it first if need be, without blocking. Completes on any thread. */
  CompletableFuture<ChunkCopy> copy(int chunkX, int chunkZ);

  /**
   * What the block entity at a position in a loaded chunk holds, in a form that later versions can
   * read. Like contents give the same text wherever they stand.
   */
  String contents(Pos pos);

  /**
   * Has the block entity at a position in a loaded chunk hold these {@link #contents} and nothing
   * else. The block keeps its state, and nothing is dropped. Any other block is left alone.
   *
   * @throws IllegalArgumentException if the contents can't be read
   */
  void fill(Pos pos, String contents);

  /** The time of day, in ticks from 0 to 23,999. */
  long time();

  /** The type's key of every entity in a loaded chunk, whoever made it. */
  List<String> entityTypes(int chunkX, int chunkZ);

  /** Where a player who is sent to this world stands. */
  Location spawn();

  /**
   * Puts an entity into a loaded chunk. It is never saved, drops nothing, and neither moves nor can
   * be pushed or harmed unless it hunts. The adapter reports clicks on it, and its death, by {@code
   * key}. A display must not take clicks, and an interaction must.
   *
   * @throws IllegalArgumentException if the server has no such type or block
   */
  HostEntity summon(String key, Part.Entity entity, Location at);
}
