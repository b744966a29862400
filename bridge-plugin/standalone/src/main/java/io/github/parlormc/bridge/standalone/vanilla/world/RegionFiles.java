package io.github.parlormc.bridge.standalone.vanilla.world;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collection;
import java.util.concurrent.ThreadLocalRandom;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.ChunkLoader;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.anvil.AnvilLoader;
import net.minestom.server.tag.Tag;
import net.minestom.server.world.DimensionType;
import org.jspecify.annotations.Nullable;

/**
 * A world's Anvil files, for any thread. Minestom writes a chunk to free sectors before it points
 * the header at them, so a kill leaves the old chunk or the new.
 */
final class RegionFiles implements ChunkLoader {
  /** Tells one save of a chunk from the last, even if its blocks are the same. */
  private static final Tag<Long> SAVE_ID = Tag.Long("parlor:save");

  private final Path folder;
  private final Path regions;
  private AnvilLoader anvil;

  RegionFiles(Path folder) {
    this.folder = folder;
    regions = in(folder);
    anvil = open(folder);
  }

  static Path in(Path world) {
    return world.resolve("dimensions/minecraft/overworld/region");
  }

  /** Excludes saving, because Minestom may open a region twice while it creates it. */
  @Override
  public synchronized @Nullable Chunk loadChunk(Instance instance, int chunkX, int chunkZ) {
    Chunk chunk = anvil.loadChunk(instance, chunkX, chunkZ);
    if (chunk instanceof DaylitChunk daylit) {
      daylit.restoreBlockEntities();
    }
    return chunk;
  }

  /**
   * Reads the chunk back, because Minestom only logs a write that fails. By then it has marked the
   * chunk's old sectors as free, and would give them to another, so the files are opened afresh.
   */
  @Override
  public synchronized void saveChunk(Chunk chunk) {
    Long id = ThreadLocalRandom.current().nextLong();
    chunk.setTag(SAVE_ID, id);
    anvil.saveChunk(chunk);
    Chunk saved = anvil.loadChunk(chunk.getInstance(), chunk.getChunkX(), chunk.getChunkZ());
    if (saved == null || !id.equals(saved.getTag(SAVE_ID))) {
      anvil = open(folder);
      throw new IllegalStateException(regions + " can't be written");
    }
  }

  private static AnvilLoader open(Path folder) {
    return new AnvilLoader(folder, DimensionType.OVERWORLD.key());
  }

  /** Blocks until the chunks are on disk. */
  @Override
  public void saveChunks(Collection<Chunk> chunks) {
    if (chunks.isEmpty()) {
      return;
    }
    chunks.forEach(this::saveChunk);
    try (DirectoryStream<Path> files = Files.newDirectoryStream(regions, "*.mca")) {
      for (Path file : files) {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
          channel.force(true);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(regions + " can't be written", e);
    }
  }

  @Override
  public boolean supportsParallelLoading() {
    return true;
  }
}
