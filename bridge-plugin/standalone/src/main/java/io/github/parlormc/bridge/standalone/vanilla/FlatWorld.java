package io.github.parlormc.bridge.standalone.vanilla;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import net.minestom.server.ServerFlag;
import net.minestom.server.ServerProcess;
import net.minestom.server.coordinate.ChunkRange;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.Clock;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.generator.GenerationUnit;
import net.minestom.server.instance.generator.UnitModifier;

/** The one world: a plain at noon. A chunk that has been loaded stays so. */
public final class FlatWorld {
  public static final String NAME = "world";
  public static final Pos SPAWN = new Pos(0.5, 64, 0.5, 0, 0);

  /** Minestom sends one ring of chunks more, and tells of edits no further than 8 chunks off. */
  private static final int VIEW_CHUNKS = 7;

  private static final int NOON = 6000;
  private static final int BORDER = 29_999_984;

  private final InstanceContainer instance;
  private final RegionFiles files;
  private final TickQueue tick;
  private final Disk disk;

  public FlatWorld(ServerProcess process, Path worlds, TickQueue tick, Disk disk) {
    this.tick = tick;
    this.disk = disk;
    files = new RegionFiles(worlds.resolve(NAME));
    instance = process.instance().createInstanceContainer(files);
    instance.setChunkSupplier(DaylitChunk::new);
    instance.setGenerator(FlatWorld::generate);
    instance.viewDistance(VIEW_CHUNKS);
    Clock clock = requireNonNull(instance.defaultClock());
    clock.time(NOON);
    clock.pause();
  }

  public InstanceContainer instance() {
    return instance;
  }

  public int minY() {
    return instance.getCachedDimensionType().minY();
  }

  /** The height of the highest block. */
  public int maxY() {
    return instance.getCachedDimensionType().maxY() - 1;
  }

  /** Whether a point is inside the border, at any height. */
  static boolean surrounds(Point point) {
    return Math.abs(point.x()) < BORDER && Math.abs(point.z()) < BORDER;
  }

  /**
   * Changes a block of a loaded chunk, with no placement rules or neighbour updates.
   *
   * @return whether it was anything else before
   */
  public boolean set(int x, int y, int z, Block block) {
    if (instance.getBlock(x, y, z).stateId() == block.stateId()) {
      return false;
    }
    instance.setBlock(x, y, z, block, false);
    return true;
  }

  /** Blocks until everything that Minestom wants around an arriving player is loaded. */
  public void loadAround(Point center) {
    List<CompletableFuture<Chunk>> loads = new ArrayList<>();
    ChunkRange.chunksInRange(
        center, ServerFlag.CHUNK_VIEW_DISTANCE + 1, (x, z) -> loads.add(instance.loadChunk(x, z)));
    loads.forEach(CompletableFuture::join);
  }

  /** Does something within the tick once the chunks between two corners are loaded. */
  <T> CompletableFuture<T> withChunks(Point min, Point max, Supplier<T> work) {
    List<CompletableFuture<Chunk>> loads = new ArrayList<>();
    for (int x = min.chunkX(); x <= max.chunkX(); x++) {
      for (int z = min.chunkZ(); z <= max.chunkZ(); z++) {
        loads.add(instance.loadChunk(x, z));
      }
    }
    CompletableFuture<Void> all = CompletableFuture.allOf(loads.toArray(CompletableFuture[]::new));
    return all.isDone()
        ? all.thenApply(_ -> work.get())
        : all.thenApplyAsync(_ -> work.get(), tick);
  }

  public CompletableFuture<ChunkImage> copy(int chunkX, int chunkZ) {
    Point corner = new Vec(chunkX * 16.0, 0, chunkZ * 16.0);
    return withChunks(
        corner,
        corner,
        () -> ((DaylitChunk) requireNonNull(instance.getChunk(chunkX, chunkZ))).image());
  }

  /** Loads the chunk first, since Minestom would move the player on the thread that loads it. */
  public CompletableFuture<Boolean> teleport(Player player, Pos to) {
    if (!surrounds(to)) {
      return completedFuture(false);
    }
    return withChunks(to, to, () -> !player.isRemoved() && player.teleport(to).isDone());
  }

  /** Saves the changed chunks as they are now. Completes with whether they are on disk. */
  CompletableFuture<Boolean> save() {
    List<DaylitChunk> changed =
        instance.getChunks().stream()
            .map(DaylitChunk.class::cast)
            .filter(chunk -> chunk.unsaved)
            .toList();
    changed.forEach(chunk -> chunk.unsaved = false);
    List<Chunk> copies = changed.stream().map(chunk -> chunk.image().chunk()).toList();
    return disk.write(
        () -> {
          try {
            files.saveChunks(copies);
          } catch (RuntimeException e) {
            changed.forEach(chunk -> chunk.unsaved = true);
            throw e;
          }
        });
  }

  private static void generate(GenerationUnit unit) {
    int bottom = unit.absoluteStart().blockY();
    UnitModifier blocks = unit.modifier();
    blocks.fillHeight(bottom, 60, Block.STONE);
    blocks.fillHeight(bottom, bottom + 1, Block.BEDROCK);
    blocks.fillHeight(60, 63, Block.DIRT);
    blocks.fillHeight(63, 64, Block.GRASS_BLOCK);
  }
}
