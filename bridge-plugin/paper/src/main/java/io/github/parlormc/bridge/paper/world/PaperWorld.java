package io.github.parlormc.bridge.paper.world;

import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.BlockText;
import io.github.parlormc.bridge.host.ChunkCopy;
import io.github.parlormc.bridge.host.HostEntity;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.host.Solidity;
import io.github.parlormc.bridge.wire.Part;
import io.papermc.paper.block.TileStateInventoryHolder;
import java.awt.Color;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.bukkit.ChunkSnapshot;
import org.bukkit.HeightMap;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;
import org.bukkit.block.Campfire;
import org.bukkit.block.Chest;
import org.bukkit.block.data.BlockData;
import org.bukkit.map.MapPalette;
import org.bukkit.plugin.Plugin;

/** A world as the core sees it. Used on the server thread. */
public record PaperWorld(
    Plugin plugin, World world, BlockStates states, WorldSaves saves, EventOverride override)
    implements HostWorld {
  @Override
  public int minY() {
    return world.getMinHeight();
  }

  @Override
  public int maxY() {
    return world.getMaxHeight() - 1;
  }

  @Override
  public boolean isLoaded(int chunkX, int chunkZ) {
    return world.isChunkLoaded(chunkX, chunkZ);
  }

  @Override
  public Solidity solidityAt(Pos pos) {
    return BlockStates.matterOf(world.getType(pos.x(), pos.y(), pos.z()));
  }

  @Override
  public String blockAt(Pos pos) {
    return world.getType(pos.x(), pos.y(), pos.z()).getKey().toString();
  }

  @Override
  @SuppressWarnings({"deprecation", "removal"}) // Nothing else gives the palette's index.
  public int mapColorAt(Pos pos) {
    int rgb = world.getBlockData(pos.x(), pos.y(), pos.z()).getMapColor().asRGB();
    return rgb == 0 ? 0 : Byte.toUnsignedInt(MapPalette.matchColor(new Color(rgb))) / 4;
  }

  @Override
  public int surfaceAt(int x, int z) {
    return world.getHighestBlockYAt(x, z, HeightMap.WORLD_SURFACE);
  }

  @Override
  public boolean paint(int x, int y, int z, String state) {
    BlockData wanted = states.parse(state).orElseThrow();
    Block block = world.getBlockAt(x, y, z);
    if (block.getBlockData().equals(wanted)) {
      return false;
    }
    if (block.getType() != wanted.getMaterial()) {
      empty(block.getState(false));
    }
    block.setBlockData(wanted, false);
    return true;
  }

  @Override
  public void writeText(Pos pos, BlockText blockText) {
    BlockTexts.write(plugin.getServer(), world.getBlockAt(pos.x(), pos.y(), pos.z()), blockText);
  }

  /** A ticket for a chunk that is not loaded yet would stall the tick to load it. */
  @Override
  public CompletableFuture<Void> hold(int chunkX, int chunkZ) {
    return load(chunkX, chunkZ).thenRun(() -> world.addPluginChunkTicket(chunkX, chunkZ, plugin));
  }

  @Override
  public void release(int chunkX, int chunkZ) {
    world.removePluginChunkTicket(chunkX, chunkZ, plugin);
  }

  @Override
  public String note(int chunkX, int chunkZ) {
    return ChunkNotes.read(world.getChunkAt(chunkX, chunkZ));
  }

  @Override
  public void setNote(int chunkX, int chunkZ, String note) {
    ChunkNotes.write(world.getChunkAt(chunkX, chunkZ), note);
  }

  @Override
  public CompletableFuture<Void> saveBlocks(Map<Chunk, List<String>> stamps) {
    return saves.saveBlocks(world, stamps);
  }

  @Override
  public CompletableFuture<Void> saveEntities(Set<Chunk> chunks) {
    return saves.saveEntities(world, chunks);
  }

  @Override
  public CompletableFuture<ChunkCopy> copy(int chunkX, int chunkZ) {
    return load(chunkX, chunkZ).thenApply(PaperWorld::copy);
  }

  @Override
  public String contents(Pos pos) {
    return BlockSnapshots.write(plugin.getServer(), world.getBlockAt(pos.x(), pos.y(), pos.z()));
  }

  /** Makes the block anew, since a block entity keeps some of what new data leave out. */
  @Override
  public void fill(Pos pos, String contents) {
    Block block = world.getBlockAt(pos.x(), pos.y(), pos.z());
    BlockState saved = BlockSnapshots.read(plugin.getServer(), contents);
    if (saved.getType() == block.getType()) {
      BlockState filled = saved.copy(block.getLocation());
      filled.setBlockData(block.getBlockData());
      empty(block.getState(false));
      block.setType(Material.AIR, false);
      filled.update(true, false);
    }
  }

  @Override
  public long time() {
    return world.getTime();
  }

  @Override
  public List<String> entityTypes(int chunkX, int chunkZ) {
    return Arrays.stream(world.getChunkAt(chunkX, chunkZ).getEntities())
        .map(entity -> entity.getType().getKey().toString())
        .toList();
  }

  @Override
  public Location spawn() {
    Location corner = Locations.of(world.getSpawnLocation());
    return corner.movedTo(corner.block());
  }

  @Override
  public HostEntity summon(String key, Part.Entity entity, Location at) {
    var place = new org.bukkit.Location(world, at.x(), at.y(), at.z(), at.yaw(), at.pitch());
    return new PaperEntity(override.force(() -> EntitySpawner.summon(key, entity, place)));
  }

  /** Paper completes this on the server thread, where alone a chunk may be used. */
  private CompletableFuture<org.bukkit.Chunk> load(int chunkX, int chunkZ) {
    if (!Locations.exists(chunkX * 16.0 + 8, chunkZ * 16.0 + 8)) {
      return CompletableFuture.failedFuture(
          new IllegalArgumentException("it lies beyond the edge of the world"));
    }
    return world.getChunkAtAsync(chunkX, chunkZ);
  }

  private static ChunkCopy copy(org.bukkit.Chunk chunk) {
    ChunkSnapshot snapshot = chunk.getChunkSnapshot(false, false, false, false);
    return new ChunkCopy(
        pos -> snapshot.getBlockData(pos.x() & 15, pos.y(), pos.z() & 15).getAsString(),
        Arrays.stream(chunk.getTileEntities(false))
            .map(state -> Locations.of(state.getBlock()))
            .toList());
  }

  /** From 26.2 on, Paper no longer discards what a replaced block holds, so it would spill. */
  private static void empty(BlockState live) {
    switch (live) {
      // A chest's whole inventory includes the other half, which may be staying.
      case Chest chest -> chest.getBlockInventory().clear();
      case TileStateInventoryHolder holder -> holder.getInventory().clear();
      case Campfire campfire -> {
        for (int slot = 0; slot < campfire.getSize(); slot++) {
          campfire.setItem(slot, null);
        }
      }
      default -> {}
    }
  }
}
