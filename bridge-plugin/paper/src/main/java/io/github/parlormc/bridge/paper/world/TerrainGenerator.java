package io.github.parlormc.bridge.paper.world;

import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.Terrain;
import java.util.List;
import java.util.Random;
import org.bukkit.World;
import org.bukkit.block.Biome;
import org.bukkit.generator.BiomeProvider;
import org.bukkit.generator.ChunkGenerator;
import org.bukkit.generator.WorldInfo;

/** Draws a world's new chunks, on Paper's chunk workers. Every vanilla stage is left off. */
final class TerrainGenerator extends ChunkGenerator {
  private final Terrain terrain;
  private final BlockStates states;
  private final Pos spawn;

  TerrainGenerator(Terrain terrain, BlockStates states, Pos spawn) {
    this.terrain = terrain;
    this.states = states;
    this.spawn = spawn;
  }

  TerrainPopulator asPopulator() {
    return new TerrainPopulator(terrain, states);
  }

  @Override
  public void generateNoise(
      WorldInfo world, Random random, int chunkX, int chunkZ, ChunkData data) {
    // Paper passes over a block that is beyond the world's height.
    terrain.draw(
        chunkX,
        chunkZ,
        (x, y, z, state) ->
            states.parse(state).ifPresent(block -> data.setBlock(x & 15, y, z & 15, block)));
  }

  /** Spares the server a search for dry land, during which it would stand still. */
  @Override
  public org.bukkit.Location getFixedSpawnLocation(World world, Random random) {
    return new org.bukkit.Location(world, spawn.x(), spawn.y(), spawn.z());
  }

  @Override
  public BiomeProvider getDefaultBiomeProvider(WorldInfo world) {
    return new Plains();
  }

  private static final class Plains extends BiomeProvider {
    @Override
    public Biome getBiome(WorldInfo world, int x, int y, int z) {
      return Biome.PLAINS;
    }

    @Override
    public List<Biome> getBiomes(WorldInfo world) {
      return List.of(Biome.PLAINS);
    }
  }
}
