package io.github.parlormc.bridge.standalone;

import static java.util.Objects.requireNonNull;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.BlockText;
import io.github.parlormc.bridge.host.ChunkCopy;
import io.github.parlormc.bridge.host.HostEntity;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.host.Solidity;
import io.github.parlormc.bridge.standalone.vanilla.block.BlockStates;
import io.github.parlormc.bridge.standalone.vanilla.storage.Snbt;
import io.github.parlormc.bridge.standalone.vanilla.world.World;
import io.github.parlormc.bridge.wire.Part;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.EntityTracker;
import net.minestom.server.instance.block.Block;
import org.jspecify.annotations.Nullable;

/**
 * A world, as the bridge sees it.
 *
 * @param states those parsed so far, since painting names the same few for every block
 */
record MinestomWorld(World world, Map<String, Block> states) implements HostWorld {
  private static final int DAY_TICKS = 24_000;
  private static final Set<Integer> EMPTY =
      Set.of(Block.LIGHT.id(), Block.WATER.id(), Block.LAVA.id(), Block.BUBBLE_COLUMN.id());

  @Nullable Solidity matterOf(String state) {
    Block block = parse(state);
    return block == null ? null : matterOf(block);
  }

  private static Solidity matterOf(Block block) {
    if (block.isAir() || EMPTY.contains(block.id())) {
      return Solidity.EMPTY;
    }
    // A sign calls itself solid, though nothing collides with it.
    return block.registry().collisionShape().relativeEnd().isZero()
        ? Solidity.PASSABLE
        : Solidity.SOLID;
  }

  @Override
  public int minY() {
    return world.minY();
  }

  @Override
  public int maxY() {
    return world.maxY();
  }

  @Override
  public boolean isLoaded(int chunkX, int chunkZ) {
    return world.instance().isChunkLoaded(chunkX, chunkZ);
  }

  @Override
  public Solidity solidityAt(Pos pos) {
    return matterOf(world.instance().getBlock(pos.x(), pos.y(), pos.z()));
  }

  @Override
  public String blockAt(Pos pos) {
    return world.instance().getBlock(pos.x(), pos.y(), pos.z()).name();
  }

  @Override
  public int mapColorAt(Pos pos) {
    return world.instance().getBlock(pos.x(), pos.y(), pos.z()).registry().mapColorId();
  }

  @Override
  public int surfaceAt(int x, int z) {
    Chunk chunk = requireNonNull(world.instance().getChunkAt(x, z));
    return chunk.worldSurfaceHeightmap().getHeight(x & 15, z & 15);
  }

  @Override
  public boolean paint(int x, int y, int z, String state) {
    return world.set(x, y, z, requireNonNull(parse(state), state));
  }

  @Override
  public void writeText(Pos pos, BlockText blockText) {
    Block block = world.instance().getBlock(pos.x(), pos.y(), pos.z());
    Block inscribed = BlockTexts.on(block, blockText);
    if (!inscribed.equals(block)) {
      world.instance().setBlock(pos.x(), pos.y(), pos.z(), inscribed, false);
    }
  }

  @Override
  public CompletableFuture<Void> hold(int chunkX, int chunkZ) {
    return world.hold(chunkX, chunkZ);
  }

  @Override
  public void release(int chunkX, int chunkZ) {
    world.release(chunkX, chunkZ);
  }

  @Override
  public String note(int chunkX, int chunkZ) {
    return world.note(chunkX, chunkZ);
  }

  @Override
  public void setNote(int chunkX, int chunkZ, String note) {
    world.setNote(chunkX, chunkZ, note);
  }

  @Override
  public CompletableFuture<Void> saveBlocks(
      Map<io.github.parlormc.bridge.geometry.Chunk, List<String>> stamps) {
    return save();
  }

  @Override
  public CompletableFuture<Void> saveEntities(
      Set<io.github.parlormc.bridge.geometry.Chunk> chunks) {
    return save();
  }

  private CompletableFuture<Void> save() {
    return world
        .save()
        .thenAccept(
            saved -> {
              if (!saved) {
                throw new IllegalStateException("the server's log says why");
              }
            });
  }

  @Override
  public CompletableFuture<ChunkCopy> copy(int chunkX, int chunkZ) {
    return world
        .copy(chunkX, chunkZ)
        .thenApply(
            image ->
                new ChunkCopy(
                    pos -> image.blockAt(pos.x(), pos.y(), pos.z()).state(),
                    image.blockEntities().stream().map(Positions::block).toList()));
  }

  @Override
  public String contents(Pos pos) {
    return Snbt.write(world.instance().getBlock(pos.x(), pos.y(), pos.z()).nbtOrEmpty());
  }

  @Override
  public void fill(Pos pos, String contents) {
    Block block = world.instance().getBlock(pos.x(), pos.y(), pos.z());
    if (block.registry().isBlockEntity()) {
      world
          .instance()
          .setBlock(
              pos.x(),
              pos.y(),
              pos.z(),
              block.withHandler(null).withNbt(Snbt.read(contents)),
              false);
    }
  }

  @Override
  public long time() {
    return Math.floorMod(world.instance().getTime(), DAY_TICKS);
  }

  @Override
  public List<String> entityTypes(int chunkX, int chunkZ) {
    return world
        .instance()
        .getEntityTracker()
        .chunkEntities(chunkX, chunkZ, EntityTracker.Target.ENTITIES)
        .stream()
        .map(entity -> entity.getEntityType().name())
        .toList();
  }

  @Override
  public Location spawn() {
    return Positions.location(world, world.spawn());
  }

  @Override
  public HostEntity summon(String key, Part.Entity entity, Location at) {
    return MinestomEntity.summon(key, entity, world, at);
  }

  private @Nullable Block parse(String state) {
    Block known = states.get(state);
    return known == null ? states.computeIfAbsent(state.intern(), BlockStates::parse) : known;
  }
}
