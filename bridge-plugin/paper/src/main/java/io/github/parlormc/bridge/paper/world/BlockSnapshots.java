package io.github.parlormc.bridge.paper.world;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.bukkit.Server;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;
import org.bukkit.structure.Structure;
import org.bukkit.util.BlockVector;

/**
 * What a block holds, as text: a structure file of that one block in base64, which the server
 * upgrades as it reads. Used on the server thread.
 */
final class BlockSnapshots {
  /** In NBT: a list named "palette" of one compound. No text can hold these bytes. */
  private static final String PALETTE = "\t\0\7palette\n\0\0\0\1";

  private static final int END = 0;
  private static final int STRING = 8;
  private static final int COMPOUND = 10;

  private BlockSnapshots() {}

  static String write(Server server, Block block) {
    Structure structure = server.getStructureManager().createStructure();
    structure.fill(block.getLocation(), new BlockVector(1, 1, 1), /* includeEntities= */ false);
    try {
      ByteArrayOutputStream saved = new ByteArrayOutputStream();
      server.getStructureManager().saveStructure(saved, structure);
      ByteArrayOutputStream bare = new ByteArrayOutputStream();
      try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(saved.toByteArray()));
          OutputStream out = new GZIPOutputStream(bare)) {
        out.write(withoutProperties(in.readAllBytes()));
      }
      return Base64.getEncoder().encodeToString(bare.toByteArray());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns a state that is not placed. */
  static BlockState read(Server server, String snapshot) {
    try {
      return server
          .getStructureManager()
          .loadStructure(new ByteArrayInputStream(Base64.getDecoder().decode(snapshot)))
          .getPalettes()
          .getFirst()
          .getBlocks()
          .getFirst();
    } catch (IOException | RuntimeException e) {
      throw new IllegalArgumentException("a block's contents can't be read: " + e.getMessage(), e);
    }
  }

  /** Cuts the block's properties out of the palette, so that a turned copy gives the same text. */
  private static byte[] withoutProperties(byte[] nbt) {
    String bytes = new String(nbt, ISO_8859_1);
    int palette = bytes.indexOf(PALETTE);
    if (palette < 0) {
      return nbt;
    }
    ByteBuffer in = ByteBuffer.wrap(nbt).position(palette + PALETTE.length());
    skipStrings(in);
    int from = in.position();
    if (in.get() != COMPOUND) {
      return nbt;
    }
    skipText(in);
    skipStrings(in);
    return in.get() == END
        ? (bytes.substring(0, from) + bytes.substring(in.position())).getBytes(ISO_8859_1)
        : nbt;
  }

  private static void skipStrings(ByteBuffer in) {
    while (in.get(in.position()) == STRING) {
      in.get();
      skipText(in);
      skipText(in);
    }
  }

  private static void skipText(ByteBuffer in) {
    int length = Short.toUnsignedInt(in.getShort());
    in.position(in.position() + length);
  }
}
