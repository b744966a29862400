package io.github.parlormc.bridge.paper;

import java.util.concurrent.CompletableFuture;
import org.bukkit.Chunk;
import org.bukkit.ChunkSnapshot;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;
import org.bukkit.block.TileState;
import org.mockbukkit.mockbukkit.world.ChunkMock;
import org.mockbukkit.mockbukkit.world.WorldMock;

/** The mock world, with a real one's height, loading in the background and chunk copies. */
final class RigWorld extends WorldMock {
  RigWorld() {
    super(Material.STONE, -64, 320, 63);
    setName("world");
  }

  @Override
  public CompletableFuture<Chunk> getChunkAtAsync(int x, int z, boolean generate, boolean urgent) {
    loadChunk(x, z);
    return CompletableFuture.completedFuture(new Copyable(this, x, z));
  }

  private static final class Copyable extends ChunkMock {
    Copyable(World world, int x, int z) {
      super(world, x, z);
    }

    @Override
    public ChunkSnapshot getChunkSnapshot(
        boolean heights, boolean biomes, boolean climate, boolean light) {
      return getChunkSnapshot(heights, biomes, climate);
    }

    @Override
    public BlockState[] getTileEntities(boolean useSnapshot) {
      return getBlocks().stream()
          .map(Block::getState)
          .filter(TileState.class::isInstance)
          .toArray(BlockState[]::new);
    }
  }
}
