package io.github.parlormc.bridge.paper.world;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.BinaryTagIO;
import net.kyori.adventure.nbt.BinaryTagIO.Compression;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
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
  private BlockSnapshots() {}

  static String write(Server server, Block block) {
    Structure structure = server.getStructureManager().createStructure();
    structure.fill(block.getLocation(), new BlockVector(1, 1, 1), /* includeEntities= */ false);
    try {
      ByteArrayOutputStream saved = new ByteArrayOutputStream();
      server.getStructureManager().saveStructure(saved, structure);
      CompoundBinaryTag file =
          BinaryTagIO.unlimitedReader()
              .read(new ByteArrayInputStream(saved.toByteArray()), Compression.GZIP);
      ByteArrayOutputStream bare = new ByteArrayOutputStream();
      BinaryTagIO.writer().write(withoutProperties(file), bare, Compression.GZIP);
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

  /**
   * Removes the block's properties from a structure's palette, so that a turned copy of the block
   * gives the same text.
   *
   * @throws IllegalStateException if the palette is not one named block, as when a later server
   *     changes the format
   */
  static CompoundBinaryTag withoutProperties(CompoundBinaryTag structure) {
    ListBinaryTag palette = structure.getList("palette");
    if (palette.size() != 1 || palette.getCompound(0).getString("Name").isEmpty()) {
      throw new IllegalStateException(
          "this server saves structures in a form that Parlor doesn't know; upgrade Parlor");
    }
    BinaryTag block = palette.getCompound(0).remove("Properties");
    return structure.put("palette", ListBinaryTag.from(List.of(block)));
  }
}
