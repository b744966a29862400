package io.github.parlormc.bridge.paper;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.bukkit.Chunk;
import org.bukkit.ChunkSnapshot;
import org.bukkit.Color;
import org.bukkit.HeightMap;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;
import org.bukkit.block.TileState;
import org.bukkit.block.data.BlockData;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Item;
import org.bukkit.event.world.ChunkLoadEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;
import org.mockbukkit.mockbukkit.block.BlockMock;
import org.mockbukkit.mockbukkit.block.data.BlockDataMock;
import org.mockbukkit.mockbukkit.block.state.SkullStateMock;
import org.mockbukkit.mockbukkit.exception.UnimplementedOperationException;
import org.mockbukkit.mockbukkit.world.ChunkCoordinate;
import org.mockbukkit.mockbukkit.world.ChunkMock;
import org.mockbukkit.mockbukkit.world.WorldMock;

/**
 * The mock world, with a real one's height, a folder, loading in the background and chunk copies.
 */
class RigWorld extends WorldMock {
  /** What entities were told as they spawned that their mocks can't keep, by the method's name. */
  final Map<String, Object> settings = new HashMap<>();

  final Set<ChunkCoordinate> tickets = new HashSet<>();
  final RigRegions regions = new RigRegions(this);

  /** What the server's writer gets done of a save that is not flushed. */
  Consumer<RigRegions> writer = RigRegions::writeAll;

  int saves;
  int flushes;
  private final Set<Block> inscribable = new HashSet<>();
  private final RigServer server;

  RigWorld(RigServer server, String name, Material ground) {
    super(ground, -64, 320, 63);
    this.server = server;
    setName(name);
  }

  @Override
  public long getGameTime() {
    return server.getScheduler().getCurrentTick();
  }

  @Override
  public NamespacedKey getKey() {
    return NamespacedKey.minecraft(getName());
  }

  @Override
  public File getWorldFolder() {
    return server.disk().folderOf(getName()).toFile();
  }

  @Override
  public <T extends Entity> T spawn(
      org.bukkit.Location at,
      Class<T> type,
      boolean randomize,
      @Nullable Consumer<? super T> setup) {
    return super.spawn(
        at, type, randomize, setup == null ? null : entity -> setup.accept(noting(type, entity)));
  }

  @Override
  public <T extends Entity> T createEntity(org.bukkit.Location at, Class<T> type) {
    return type.cast(server.getUnsafe().create(type, UUID.randomUUID()));
  }

  @Override
  public Item dropItem(
      org.bukkit.Location at, ItemStack stack, @Nullable Consumer<? super Item> setup) {
    return super.dropItem(
        at, stack, setup == null ? null : item -> setup.accept(noting(Item.class, item)));
  }

  @Override
  public CompletableFuture<Chunk> getChunkAtAsync(int x, int z, boolean generate, boolean urgent) {
    if (!isChunkLoaded(x, z)) {
      new ChunkLoadEvent(getChunkAt(x, z), false).callEvent();
    }
    return CompletableFuture.completedFuture(new Copyable(this, x, z));
  }

  @Override
  public boolean addPluginChunkTicket(int x, int z, Plugin plugin) {
    assertThat(isChunkLoaded(x, z)).as("loaded, so that a ticket stalls no tick").isTrue();
    return tickets.add(new ChunkCoordinate(x, z));
  }

  @Override
  public boolean removePluginChunkTicket(int x, int z, Plugin plugin) {
    return tickets.remove(new ChunkCoordinate(x, z));
  }

  @Override
  public void save(boolean flush) {
    saves++;
    regions.queue();
    if (flush) {
      flushes++;
      regions.writeAll();
    } else {
      writer.accept(regions);
    }
  }

  /** Gives signs and heads the block entity that the mock makes only when a type is set. */
  @Override
  public BlockMock getBlockAt(int x, int y, int z) {
    BlockMock block = super.getBlockAt(x, y, z);
    Material type = block.getType();
    if (type.name().endsWith("_SIGN") || type == Material.PLAYER_HEAD) {
      if (inscribable.add(block)) {
        block.setState(
            type == Material.PLAYER_HEAD ? new SkullStateMock(block) {} : new RigSign(block));
      }
    } else if (inscribable.remove(block)) {
      block.setType(type);
    }
    return block;
  }

  /** The mock would make an object of every block on its way down from the sky. */
  @Override
  public int getHighestBlockYAt(int x, int z, HeightMap heights) {
    return 72;
  }

  /** The mock knows no colours on maps, so every block but air has that of stone. */
  @Override
  public BlockData getBlockData(int x, int y, int z) {
    Material type = getType(x, y, z);
    return new BlockDataMock(type) {
      @Override
      public Color getMapColor() {
        return Color.fromRGB(type.isAir() ? 0 : 0x707070);
      }
    };
  }

  private <T> T noting(Class<T> type, T entity) {
    InvocationHandler handler =
        (proxy, method, args) -> {
          try {
            return method.invoke(entity, args);
          } catch (InvocationTargetException e) {
            if (e.getCause() instanceof UnimplementedOperationException
                && method.getName().startsWith("set")) {
              settings.put(method.getName(), args[0]);
              return null;
            }
            throw e.getTargetException();
          }
        };
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }

  private static final class Copyable extends ChunkMock {
    Copyable(World world, int x, int z) {
      super(world, x, z);
    }

    /** Only the heights that tests read, since the mock makes an object of every block. */
    @Override
    public List<Block> getBlocks() {
      return IntStream.range(16 * 16 * 56, 16 * 16 * 128)
          .mapToObj(i -> getBlock(i & 15, i >> 8, i >> 4 & 15))
          .toList();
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
