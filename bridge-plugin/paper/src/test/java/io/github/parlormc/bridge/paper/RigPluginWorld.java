package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.geometry.Pos;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.bukkit.Bukkit;
import org.bukkit.Difficulty;
import org.bukkit.Material;
import org.bukkit.WorldCreator;
import org.bukkit.block.Block;
import org.bukkit.generator.ChunkGenerator;
import org.mockbukkit.mockbukkit.block.BlockMock;
import org.mockbukkit.mockbukkit.world.ChunkCoordinate;
import org.mockbukkit.mockbukkit.world.Coordinate;

/** A world that a plugin loaded: its chunks come from its folder, or else from its generator. */
final class RigPluginWorld extends RigWorld {
  final WorldCreator creator;
  final String identity;
  private final Map<Pos, String> stored;
  private final Set<ChunkCoordinate> generated = new HashSet<>();
  private final Map<Pos, Block> touched = new HashMap<>();

  RigPluginWorld(RigServer server, WorldCreator creator) {
    super(server, creator.name(), Material.AIR);
    this.creator = creator;
    identity = server.disk().open(creator.name());
    stored = server.disk().load(creator.name());
    stored.keySet().forEach(at -> generated.add(new ChunkCoordinate(at.x() >> 4, at.z() >> 4)));
    setDifficulty(Difficulty.EASY);
  }

  @Override
  public BlockMock createBlock(Coordinate at) {
    if (generated.add(new ChunkCoordinate(at.x >> 4, at.z >> 4))) {
      generate(at.x >> 4, at.z >> 4);
    }
    BlockMock block = super.createBlock(at);
    Pos pos = new Pos(at.x, at.y, at.z);
    if (stored.containsKey(pos)) {
      block.setBlockData(Bukkit.createBlockData(stored.get(pos)));
    }
    touched.put(pos, block);
    return block;
  }

  @Override
  public void save(boolean flush) {
    touched.forEach((pos, block) -> stored.put(pos, block.getBlockData().getAsString()));
    stored.values().removeIf("minecraft:air"::equals);
    RigDisk.save(getWorldFolder().toPath(), stored);
  }

  /** Generates on another thread, as Paper does. Only the heights that tests use are kept. */
  private void generate(int chunkX, int chunkZ) {
    ChunkGenerator generator = creator.generator();
    if (generator == null) {
      return;
    }
    ChunkGenerator.ChunkData data = Bukkit.createChunkData(this);
    CompletableFuture.runAsync(
            () -> generator.generateNoise(this, new Random(0), chunkX, chunkZ, data))
        .join();
    for (int i = 0; i < 16 * 16; i++) {
      for (int y = 48; y < 112; y++) {
        if (data.getType(i & 15, y, i >> 4) != Material.AIR) {
          stored.put(
              new Pos(chunkX * 16 + (i & 15), y, chunkZ * 16 + (i >> 4)),
              data.getBlockData(i & 15, y, i >> 4).getAsString());
        }
      }
    }
  }
}
