package io.github.parlormc.bridge.paper.player;

import io.github.parlormc.bridge.paper.world.Prerogative;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;

/** Gives the core its view of each player, and keeps what they are shown. For the server thread. */
public final class Players {
  private final Map<UUID, PaperScreen> screens = new HashMap<>();
  private final Plugin plugin;
  private final SharedMap map;

  private final Prerogative prerogative;

  public Players(Plugin plugin, Prerogative prerogative) {
    this.plugin = plugin;
    this.prerogative = prerogative;
    map = new SharedMap(plugin.getServer(), player -> screens.get(player.getUniqueId()));
  }

  public PaperPlayer of(Player player) {
    return new PaperPlayer(player, this);
  }

  /** Takes back what must not outlast a login or the plugin. */
  public void release(Player player) {
    PaperScreen screen = screens.remove(player.getUniqueId());
    if (screen != null) {
      screen.hideSidebar();
      screen.showBanner(null);
    }
    // With no listener, a menu is a chest of free items.
    of(player).closeMenu();
    PaperPockets.clearTokenFromCursor(player);
  }

  /** For when the plugin stops. The server's map would otherwise keep calling into it. */
  public void close() {
    map.close();
  }

  PaperScreen screenOf(Player player) {
    return screens.computeIfAbsent(
        player.getUniqueId(), id -> new PaperScreen(plugin, player, map));
  }

  Prerogative prerogative() {
    return prerogative;
  }

  SharedMap map() {
    return map;
  }
}
