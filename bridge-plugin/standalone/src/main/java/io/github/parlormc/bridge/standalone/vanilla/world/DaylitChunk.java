package io.github.parlormc.bridge.standalone.vanilla.world;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import net.kyori.adventure.nbt.BinaryTag;
import net.minestom.server.ServerFlag;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Point;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.DynamicChunk;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.block.BlockHandler;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.packet.server.SendablePacket;
import net.minestom.server.network.packet.server.play.BlockChangePacket;
import net.minestom.server.network.packet.server.play.data.LightData;
import net.minestom.server.tag.Tag;
import org.jspecify.annotations.Nullable;

/**
 * A chunk in full daylight throughout, which knows whether it needs saving. Minestom's own lighting
 * would cost more than everything else here, and leaves new blocks dark for seconds.
 */
public final class DaylitChunk extends DynamicChunk {
  static final Tag<String> NOTE = Tag.String("parlor:note").defaultValue("");

  public static final Tag<BinaryTag> ENTITIES = Tag.NBT("parlor:entities");
  private static final int LIGHT_BYTES = 2048;

  /** Cleared by the tick, and set again by the disk's thread if the save fails. */
  public volatile boolean unsaved;

  /** Whether the entities that were saved with it are in the world. For the tick alone. */
  public boolean populated;

  DaylitChunk(Instance instance, int chunkX, int chunkZ) {
    super(instance, chunkX, chunkZ);
  }

  @Override
  public void setBlock(
      int x,
      int y,
      int z,
      Block block,
      BlockHandler.@Nullable Placement placement,
      BlockHandler.@Nullable Destroy destroy) {
    super.setBlock(x, y, z, block, placement, destroy);
    unsaved = true;
  }

  /** Minestom would search 625 chunks for players, for each block that is set. */
  @Override
  public void sendPacketToViewers(SendablePacket packet) {
    for (Player player : instance.getPlayers()) {
      if (rings(player.getPosition()) <= ServerFlag.CHUNK_VIEW_DISTANCE) {
        player.sendPacket(packet);
      }
    }
  }

  /** Sets and shows a block without data, sparing the rules and events that nothing here uses. */
  void put(int x, int y, int z, Block block) {
    lockWriteLock();
    try {
      setBlock(x, y, z, block, null, null);
      sendPacketToViewers(new BlockChangePacket(new BlockVec(x, y, z), block.stateId()));
    } finally {
      unlockWriteLock();
    }
  }

  /** Takes no lock, so it is for the tick, which alone changes a loaded chunk. */
  int stateAt(int x, int y, int z) {
    return getSectionAt(y).blockPalette().get(x & 15, y & 15, z & 15);
  }

  /** How many rings of chunks away a point is. */
  int rings(Point at) {
    return Math.max(Math.abs(chunkX - at.chunkX()), Math.abs(chunkZ - at.chunkZ()));
  }

  /** What was generated can be generated again. */
  @Override
  public void onGenerate() {
    unsaved = false;
  }

  /**
   * Makes the packet now. Left to a connection's thread, it could be cached just after an edit that
   * it lacks, and be shown to everyone who comes later.
   */
  @Override
  public SendablePacket getFullDataPacket() {
    return requireNonNull(
        SendablePacket.extractServerPacket(ConnectionState.PLAY, super.getFullDataPacket()));
  }

  /** Light has one more section at each end. Clients take those above the last as open sky. */
  @Override
  protected LightData createLightData(boolean fullChunk) {
    int filled = sections.size();
    while (filled > 0 && sections.get(filled - 1).blockPalette().count() == 0) {
      filled--;
    }
    int count = filled + 2;
    BitSet lit = new BitSet();
    lit.set(0, count);
    byte[] daylight = new byte[LIGHT_BYTES];
    Arrays.fill(daylight, (byte) 0xFF);
    return new LightData(
        lit, new BitSet(), new BitSet(), lit, Collections.nCopies(count, daylight), List.of());
  }

  /** Minestom saves no block entity that lacks data, and clients draw no chest without one. */
  void restoreBlockEntities() {
    lockWriteLock();
    try {
      for (Point at : new ChunkSnapshot(this).blockEntities()) {
        setBlock(at, getBlock(at));
      }
      unsaved = false;
    } finally {
      unlockWriteLock();
    }
  }

  ChunkSnapshot image() {
    lockReadLock();
    try {
      Chunk copy = copy(instance, chunkX, chunkZ);
      copy.setTag(NOTE, getTag(NOTE));
      copy.setTag(ENTITIES, getTag(ENTITIES));
      return new ChunkSnapshot(copy);
    } finally {
      unlockReadLock();
    }
  }
}
