package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.host.BlockText;
import io.github.parlormc.bridge.standalone.vanilla.block.SignEditing;
import java.util.Set;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.instance.block.Block;

/** Puts words on signs, and owners on heads, in the data that clients read. */
final class BlockTexts {

  private static final Set<Integer> HEADS =
      Set.of(Block.PLAYER_HEAD.id(), Block.PLAYER_WALL_HEAD.id());

  private BlockTexts() {}

  /** Drops the block's handler, since Minestom sends clients only the data that a handler names. */
  static Block on(Block block, BlockText blockText) {

    CompoundBinaryTag.Builder data = CompoundBinaryTag.builder();
    String owner = blockText.owner();
    if (SignEditing.isSign(block)) {
      data.put("front_text", SignEditing.side(blockText.lines())).putBoolean("is_waxed", true);
    } else if (!HEADS.contains(block.id())) {
      return block;
    } else if (owner != null) {
      // The client looks up the skin.
      data.put("profile", CompoundBinaryTag.builder().putString("name", owner).build());
    }
    return block.withHandler(null).withNbt(data.build());
  }
}
