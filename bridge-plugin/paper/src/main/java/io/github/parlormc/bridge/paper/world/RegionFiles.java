package io.github.parlormc.bridge.paper.world;

import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import io.github.parlormc.bridge.geometry.Chunk;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collection;
import net.kyori.adventure.nbt.BinaryTagIO;
import net.kyori.adventure.nbt.CompoundBinaryTag;

/**
 * A folder of region files in Minecraft's Anvil format, which the server may be writing meanwhile.
 * Nothing here changes them. Every method waits for the disk.
 */
record RegionFiles(Path folder) {
  private static final int SECTOR = 4096;

  /** Before a chunk's data come their length, and a byte that names their compression. */
  private static final int PREFIX = 5;

  /** A chunk's data, which are empty if it has not been written, or was moved while it was read. */
  CompoundBinaryTag read(Chunk chunk) throws IOException {
    try (FileChannel file = FileChannel.open(fileOf(chunk), READ)) {
      int entry = 4 * ((chunk.x() & 31) + 32 * (chunk.z() & 31));
      int location = read(file, entry, 4).getInt();
      if (location == 0) {
        return CompoundBinaryTag.empty();
      }
      long start = (long) (location >>> 8) * SECTOR;
      ByteBuffer prefix = read(file, start, PREFIX);
      int length = Math.clamp(prefix.getInt() - 1L, 0, (location & 0xff) * SECTOR);
      byte[] data = read(file, start + PREFIX, length).array();
      // The sectors that a chunk leaves go to another.
      return read(file, entry, 4).getInt() == location
          ? parse(prefix.get(), data)
          : CompoundBinaryTag.empty();
    } catch (NoSuchFileException | EOFException notYet) {
      return CompoundBinaryTag.empty();
    }
  }

  /** Has these chunks outlast a power cut, which Paper's own writes don't until it flushes. */
  void sync(Collection<Chunk> chunks) throws IOException {
    for (Path path : chunks.stream().map(this::fileOf).distinct().toList()) {
      // Windows syncs only a file that is open for writing.
      try (FileChannel file = FileChannel.open(path, WRITE)) {
        file.force(true);
      }
    }
  }

  private Path fileOf(Chunk chunk) {
    return folder.resolve("r." + (chunk.x() >> 5) + "." + (chunk.z() >> 5) + ".mca");
  }

  private static ByteBuffer read(FileChannel file, long start, int length) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(length);
    while (bytes.hasRemaining()) {
      if (file.read(bytes, start + bytes.position()) < 0) {
        throw new EOFException();
      }
    }
    return bytes.flip();
  }

  private static CompoundBinaryTag parse(byte compression, byte[] data) throws IOException {
    return BinaryTagIO.unlimitedReader()
        .read(
            new ByteArrayInputStream(data),
            switch (compression) {
              case 1 -> BinaryTagIO.Compression.GZIP;
              case 2 -> BinaryTagIO.Compression.ZLIB;
              case 3 -> BinaryTagIO.Compression.NONE;
              default ->
                  throw new IOException(
                      compression < 0
                          ? "a chunk is too large for its region file"
                          : "Parlor can't read the region files' compression; it reads deflate");
            });
  }
}
