package io.github.parlormc.bridge.paper.world;

import com.destroystokyo.paper.profile.PlayerProfile;
import io.github.parlormc.bridge.host.BlockText;
import java.util.List;
import java.util.Set;
import net.kyori.adventure.text.Component;
import org.bukkit.Material;
import org.bukkit.Server;
import org.bukkit.block.Block;
import org.bukkit.block.Sign;
import org.bukkit.block.Skull;
import org.bukkit.block.sign.Side;
import org.bukkit.block.sign.SignSide;
import org.jspecify.annotations.Nullable;

/** Puts words on signs, and owners on heads. Used on the server thread. */
final class BlockTexts {
  private static final Set<Material> HEADS =
      Set.of(Material.PLAYER_HEAD, Material.PLAYER_WALL_HEAD);

  private BlockTexts() {}

  static void write(Server server, Block block, BlockText blockText) {
    switch (block.getState()) {
      case Sign sign -> write(sign, blockText.lines());
      case Skull head when HEADS.contains(block.getType()) -> own(server, head, blockText.owner());
      default -> {}
    }
  }

  private static void write(Sign sign, List<Component> lines) {
    SignSide front = sign.getSide(Side.FRONT);
    if (sign.isWaxed() && front.lines().equals(lines)) {
      return;
    }
    for (int i = 0; i < lines.size(); i++) {
      front.line(i, lines.get(i));
    }
    sign.setWaxed(true);
    sign.update(false, false);
  }

  /** The skin of an absent player is looked up in the background, unlike with {@code setOwner}. */
  @SuppressWarnings("deprecation") // Only setOwnerProfile takes an owner away.
  private static void own(Server server, Skull head, @Nullable String owner) {
    PlayerProfile current = head.getPlayerProfile();
    if (owner == null && current != null) {
      head.setOwnerProfile(null);
      head.update(false, false);
    } else if (owner != null && (current == null || !owner.equalsIgnoreCase(current.getName()))) {
      head.setPlayerProfile(server.createProfile(null, owner));
      head.update(false, false);
    }
  }
}
