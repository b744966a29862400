package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.host.Terrain;
import io.github.parlormc.bridge.standalone.vanilla.block.BlockStates;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import net.minestom.server.coordinate.Point;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.generator.GenerationUnit;
import net.minestom.server.instance.generator.Generator;

/** Draws new chunks from a terrain, on the threads that load them. */
final class TerrainGenerator implements Generator {
  private final Terrain terrain;
  private final Map<String, Optional<Block>> states = new ConcurrentHashMap<>();

  /** Leaves a core for the tick. */
  private final Semaphore cores =
      new Semaphore(Math.max(1, Runtime.getRuntime().availableProcessors() - 1));

  TerrainGenerator(Terrain terrain) {
    this.terrain = terrain;
  }

  @Override
  public void generate(GenerationUnit chunk) {
    cores.acquireUninterruptibly();
    try {
      draw(chunk);
    } finally {
      cores.release();
    }
  }

  private void draw(GenerationUnit chunk) {
    Point start = chunk.absoluteStart();
    int bottom = start.blockY();
    int top = chunk.absoluteEnd().blockY();
    terrain.draw(
        start.chunkX(),
        start.chunkZ(),
        (x, y, z, state) -> {
          Optional<Block> block =
              states.computeIfAbsent(state, _ -> Optional.ofNullable(BlockStates.parse(state)));
          if (block.isPresent() && y >= bottom && y < top) {
            chunk.modifier().setBlock(x, y, z, block.get());
          }
        });
  }
}
