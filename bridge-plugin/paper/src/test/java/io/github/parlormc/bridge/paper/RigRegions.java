package io.github.parlormc.bridge.paper;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import net.kyori.adventure.nbt.BinaryTagIO;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import net.kyori.adventure.nbt.StringBinaryTag;
import org.bukkit.Chunk;
import org.bukkit.NamespacedKey;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.persistence.PersistentDataType;

/**
 * A world's Anvil files, with chunks' strings and entities' tags, and the writes that are queued.
 */
final class RigRegions {
  static final int GZIP = 1;
  static final int DEFLATE = 2;
  private static final int SECTOR = 4096;

  /** The byte that names it in a file. Any but the two above leaves the data as they are. */
  int compression = DEFLATE;

  /** Where the folders of region files are, below the world's. */
  String dimension = "";

  private record Slot(String kind, int x, int z) {}

  private final World world;
  private final Map<Slot, CompoundBinaryTag> queued = new HashMap<>();

  RigRegions(World world) {
    this.world = world;
  }

  /** Copies the loaded chunks as they are now, in place of any copies that are still queued. */
  void queue() {
    for (Chunk chunk : world.getLoadedChunks()) {
      PersistentDataContainer data = chunk.getPersistentDataContainer();
      CompoundBinaryTag.Builder values = CompoundBinaryTag.builder();
      for (NamespacedKey key : data.getKeys()) {
        if (data.has(key, PersistentDataType.STRING)) {
          values.putString(key.toString(), data.getOrDefault(key, PersistentDataType.STRING, ""));
        }
      }
      queued.put(
          new Slot("region", chunk.getX(), chunk.getZ()),
          CompoundBinaryTag.empty().put("ChunkBukkitValues", values.build()));
      ListBinaryTag entities = ListBinaryTag.empty();
      for (Entity entity : chunk.getEntities()) {
        ListBinaryTag tags =
            ListBinaryTag.from(
                entity.getScoreboardTags().stream().map(StringBinaryTag::stringBinaryTag).toList());
        entities = entities.add(CompoundBinaryTag.empty().put("Tags", tags));
      }
      queued.put(
          new Slot("entities", chunk.getX(), chunk.getZ()),
          CompoundBinaryTag.empty().put("Entities", entities));
    }
  }

  void writeAll() {
    Map.copyOf(queued).keySet().forEach(slot -> write(slot.kind, slot.x, slot.z));
  }

  /** Writes a queued chunk as Minecraft does: to fresh sectors, and then the header. */
  void write(String kind, int x, int z) {
    Path folder = world.getWorldFolder().toPath().resolve(dimension).resolve(kind);
    try {
      ByteArrayOutputStream data = new ByteArrayOutputStream();
      BinaryTagIO.writer()
          .write(
              requireNonNull(queued.remove(new Slot(kind, x, z))),
              data,
              switch (compression) {
                case GZIP -> BinaryTagIO.Compression.GZIP;
                case DEFLATE -> BinaryTagIO.Compression.ZLIB;
                default -> BinaryTagIO.Compression.NONE;
              });
      String name = "r.%d.%d.mca".formatted(Math.floorDiv(x, 32), Math.floorDiv(z, 32));
      try (RandomAccessFile file =
          new RandomAccessFile(Files.createDirectories(folder).resolve(name).toFile(), "rw")) {
        int sector = (int) Math.max(2, Math.ceilDiv(file.length(), SECTOR));
        file.seek((long) sector * SECTOR);
        file.writeInt(data.size() + 1);
        file.write(compression);
        file.write(data.toByteArray());
        file.seek(4L * (Math.floorMod(x, 32) + 32 * Math.floorMod(z, 32)));
        // One write, so that no reader sees half of it.
        file.write(
            ByteBuffer.allocate(4)
                .putInt((sector << 8) | Math.ceilDiv(data.size() + 5, SECTOR))
                .array());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
