package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.host.Inscription;
import java.util.List;
import java.util.Set;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import net.kyori.adventure.text.Component;
import net.minestom.server.adventure.serializer.nbt.NbtComponentSerializer;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.block.BlockEntityType;

/** Puts words on signs, and owners on heads, in the data that clients read. */
final class Inscriptions {
  private static final Set<BlockEntityType> SIGNS =
      Set.of(BlockEntityType.SIGN, BlockEntityType.HANGING_SIGN);
  private static final Set<Integer> HEADS =
      Set.of(Block.PLAYER_HEAD.id(), Block.PLAYER_WALL_HEAD.id());

  private Inscriptions() {}

  /** Drops the block's handler, since Minestom sends clients only the data that a handler names. */
  static Block on(Block block, Inscription inscription) {
    BlockEntityType type = block.registry().blockEntityType();
    CompoundBinaryTag.Builder data = CompoundBinaryTag.builder();
    String owner = inscription.owner();
    if (type != null && SIGNS.contains(type)) {
      data.put("front_text", side(inscription.lines())).putBoolean("is_waxed", true);
    } else if (!HEADS.contains(block.id())) {
      return block;
    } else if (owner != null) {
      // The client looks up the skin.
      data.put("profile", CompoundBinaryTag.builder().putString("name", owner).build());
    }
    return block.withHandler(null).withNbt(data.build());
  }

  private static CompoundBinaryTag side(List<Component> lines) {
    List<BinaryTag> messages = lines.stream().map(Inscriptions::message).toList();
    return CompoundBinaryTag.builder().put("messages", ListBinaryTag.from(messages)).build();
  }

  /** Bare words would be a string, and a list holds tags of one type only. */
  private static BinaryTag message(Component line) {
    BinaryTag tag = NbtComponentSerializer.nbt().serialize(line);
    return tag instanceof CompoundBinaryTag
        ? tag
        : CompoundBinaryTag.builder().put("text", tag).build();
  }
}
