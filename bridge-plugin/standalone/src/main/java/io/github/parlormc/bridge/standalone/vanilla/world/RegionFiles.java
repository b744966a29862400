package io.github.parlormc.bridge.standalone.vanilla.world;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Collection;
import java.util.Objects;
import java.util.stream.IntStream;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.ChunkLoader;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.anvil.AnvilLoader;
import net.minestom.server.world.DimensionType;
import org.jspecify.annotations.Nullable;

/**
 * A world's Anvil files, for any thread. Minestom writes a chunk to free sectors before it points
 * the header at them, so a kill leaves the old chunk or the new.
 */
final class RegionFiles implements ChunkLoader {
  private final Path regions;
  private final AnvilLoader anvil;

  RegionFiles(Path folder) {
    regions = in(folder);
    anvil = new AnvilLoader(folder, DimensionType.OVERWORLD.key());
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

  /** Reads the chunk back, because Minestom only logs a write that fails. */
  @Override
  public synchronized void saveChunk(Chunk chunk) {
    anvil.saveChunk(chunk);
    Chunk saved = anvil.loadChunk(chunk.getInstance(), chunk.getChunkX(), chunk.getChunkZ());
    if (saved == null
        || !Arrays.equals(states(saved), states(chunk))
        || !Objects.equals(saved.getTag(DaylitChunk.ENTITIES), chunk.getTag(DaylitChunk.ENTITIES))
        || !saved.getTag(DaylitChunk.NOTE).equals(chunk.getTag(DaylitChunk.NOTE))) {
      throw new IllegalStateException(regions + " can't be written");
    }
  }

  /** Equal blocks may be held in palettes that Minestom calls different. */
  private static int[] states(Chunk chunk) {
    IntStream.Builder states = IntStream.builder();
    chunk
        .getSections()
        .forEach(each -> each.blockPalette().getAll((_, _, _, id) -> states.add(id)));
    return states.build().toArray();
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
