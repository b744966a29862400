package io.github.parlormc.bridge.paper.world;

import io.github.parlormc.bridge.host.Terrain;
import java.util.Random;
import org.bukkit.generator.BlockPopulator;
import org.bukkit.generator.LimitedRegion;
import org.bukkit.generator.WorldInfo;

/**
 * Draws the new chunks of a world that another plugin has loaded with no generator, which the
 * server leaves empty. A loaded world's generator can't be changed, but its populators can. Runs on
 * Paper's chunk workers.
 */
final class TerrainPopulator extends BlockPopulator {
  private final Terrain terrain;
  private final BlockStates states;

  TerrainPopulator(Terrain terrain, BlockStates states) {
    this.terrain = terrain;
    this.states = states;
  }

  @Override
  public void populate(
      WorldInfo world, Random random, int chunkX, int chunkZ, LimitedRegion region) {
    terrain.draw(
        chunkX,
        chunkZ,
        (x, y, z, state) -> {
          if (region.isInRegion(x, y, z)) {
            states.parse(state).ifPresent(block -> region.setBlockData(x, y, z, block));
          }
        });
  }
}
