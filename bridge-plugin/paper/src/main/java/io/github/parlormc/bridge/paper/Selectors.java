package io.github.parlormc.bridge.paper;

import java.util.List;
import org.bukkit.command.BlockCommandSender;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;

/** Finds the players that a selector means. Used on the server thread. */
final class Selectors {
  /** Operators, consoles and command blocks have it unless the owner says otherwise. */
  private static final String PERMISSION = "minecraft.command.selector";

  private Selectors() {}

  static List<Player> select(CommandSender sender, String selector) {
    // Paper skips this check for a plugin.
    if (!sender.hasPermission(PERMISSION)) {
      return List.of();
    }
    boolean placed = sender instanceof BlockCommandSender || sender instanceof Entity;
    try {
      return sender
          .getServer()
          .selectEntities(sender, placed ? withinWorld(selector) : selector)
          .stream()
          .filter(Player.class::isInstance)
          .map(Player.class::cast)
          .toList();
    } catch (IllegalArgumentException malformed) {
      return List.of();
    }
  }

  /** Unless given a distance, {@code @p} compares coordinates across all worlds. */
  private static String withinWorld(String selector) {
    if (selector.equals("@p") || selector.equals("@p[]")) {
      return "@p[distance=0..]";
    }
    return selector.startsWith("@p[") && !selector.contains("distance=")
        ? "@p[distance=0..," + selector.substring("@p[".length())
        : selector;
  }
}
