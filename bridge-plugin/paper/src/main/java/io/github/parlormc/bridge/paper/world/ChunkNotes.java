package io.github.parlormc.bridge.paper.world;

import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.bukkit.Chunk;
import org.bukkit.NamespacedKey;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.plugin.Plugin;

/**
 * Keeps notes in chunks, and voids all of a world's once it has run without the plugin, since
 * anybody could then build where a note says that Parlor may draw. Used on the server thread.
 */
public final class ChunkNotes {
  private static final NamespacedKey NOTE = new NamespacedKey("parlor", "note");

  /**
   * In a world, its game time when the plugin last came back. In a chunk, the same for its note.
   */
  private static final NamespacedKey EPOCH = new NamespacedKey("parlor", "epoch");

  /** A world's game time when the plugin last saw it. The server saves the two together. */
  private static final NamespacedKey SEEN = new NamespacedKey("parlor", "seen");

  private static final int LOOK_TICKS = 20;
  private static final int LONGEST_GAP_TICKS = 200;

  private ChunkNotes() {}

  public static void install(Plugin plugin) {
    Server server = plugin.getServer();
    server
        .getScheduler()
        .runTaskTimer(plugin, () -> server.getWorlds().forEach(ChunkNotes::epochOf), 1, LOOK_TICKS);
  }

  static String read(Chunk chunk) {
    PersistentDataContainer data = chunk.getPersistentDataContainer();
    String note = data.get(NOTE, PersistentDataType.STRING);
    return note != null
            && data.getOrDefault(EPOCH, PersistentDataType.LONG, 0L) == epochOf(chunk.getWorld())
        ? note
        : "";
  }

  /** The note of a chunk in a region file, whatever its epoch, or "". */
  static String readSaved(CompoundBinaryTag chunk) {
    return readSaved(chunk, NOTE);
  }

  /** A string in the persistent data of a chunk in a region file, or "". */
  static String readSaved(CompoundBinaryTag chunk, NamespacedKey key) {
    return chunk.getCompound("ChunkBukkitValues").getString(key.toString());
  }

  static void write(Chunk chunk, String note) {
    PersistentDataContainer data = chunk.getPersistentDataContainer();
    data.set(NOTE, PersistentDataType.STRING, note);
    data.set(EPOCH, PersistentDataType.LONG, epochOf(chunk.getWorld()));
  }

  /** Notes that a world has been seen now. */
  private static long epochOf(World world) {
    PersistentDataContainer data = world.getPersistentDataContainer();
    long now = world.getGameTime();
    if (now - data.getOrDefault(SEEN, PersistentDataType.LONG, now) > LONGEST_GAP_TICKS) {
      data.set(EPOCH, PersistentDataType.LONG, now);
    }
    data.set(SEEN, PersistentDataType.LONG, now);
    return data.getOrDefault(EPOCH, PersistentDataType.LONG, 0L);
  }
}
