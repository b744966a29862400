package io.github.parlormc.bridge.paper;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Pos;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.bukkit.Bukkit;
import org.bukkit.Difficulty;
import org.bukkit.Material;
import org.bukkit.WorldCreator;
import org.bukkit.block.Block;
import org.bukkit.block.data.BlockData;
import org.bukkit.generator.BlockPopulator;
import org.bukkit.generator.ChunkGenerator;
import org.bukkit.generator.LimitedRegion;
import org.jspecify.annotations.Nullable;
import org.mockbukkit.mockbukkit.block.BlockMock;
import org.mockbukkit.mockbukkit.world.ChunkCoordinate;
import org.mockbukkit.mockbukkit.world.Coordinate;

/** A world that a plugin loaded: its chunks come from its folder, or else from its generator. */
final class RigPluginWorld extends RigWorld {
  final WorldCreator creator;
  final String identity;
  private final RigServer server;
  private final List<BlockPopulator> populators = new ArrayList<>();
  private final Map<Pos, String> stored;
  private final Set<ChunkCoordinate> generated = new HashSet<>();
  private final Map<Pos, Block> touched = new HashMap<>();

  RigPluginWorld(RigServer server, WorldCreator creator) {
    super(server, creator.name(), Material.AIR);
    this.server = server;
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
    super.save(flush);
    touched.forEach((pos, block) -> stored.put(pos, block.getBlockData().getAsString()));
    stored.values().removeIf("minecraft:air"::equals);
    RigDisk.save(getWorldFolder().toPath(), stored);
  }

  @Override
  public @Nullable ChunkGenerator getGenerator() {
    return creator.generator();
  }

  @Override
  public List<BlockPopulator> getPopulators() {
    return populators;
  }

  @Override
  public long getFullTime() {
    return server.oneClock ? server.getWorlds().getFirst().getFullTime() : super.getFullTime();
  }

  @Override
  public void setFullTime(long time) {
    if (server.oneClock) {
      server.getWorlds().getFirst().setFullTime(time);
    } else {
      super.setFullTime(time);
    }
  }

  /** The mock has no such region. This one fails outside the heights of the world, as Paper's. */
  private LimitedRegion region() {
    InvocationHandler handler =
        (proxy, method, args) -> {
          Pos at = new Pos((int) args[0], (int) args[1], (int) args[2]);
          boolean inside = at.y() >= getMinHeight() && at.y() < getMaxHeight();
          if (method.getName().equals("isInRegion")) {
            return inside;
          }
          assertThat(inside).isTrue();
          stored.put(at, ((BlockData) args[3]).getAsString());
          return null;
        };
    return (LimitedRegion)
        Proxy.newProxyInstance(
            getClass().getClassLoader(), new Class<?>[] {LimitedRegion.class}, handler);
  }

  /** Generates on another thread, as Paper does. Only the heights that tests use are kept. */
  private void generate(int chunkX, int chunkZ) {
    populators.forEach(each -> each.populate(this, new Random(0), chunkX, chunkZ, region()));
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
