package io.github.parlormc.bridge.paper.player;

import io.github.parlormc.bridge.paper.world.EventOverride;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;

/** Gives the core its view of each player, and keeps what they are shown. For the server thread. */
public final class Players {
  /** Paper files a proxy's "bungeecord:main" under this name, and sends nothing under the other. */
  private static final String PROXY_CHANNEL = "BungeeCord";

  private final Map<UUID, PaperScreen> screens = new HashMap<>();
  private final Plugin plugin;
  private final SharedMap map;
  private final PlayerDataFiles files;

  private final EventOverride override;

  public Players(Plugin plugin, EventOverride override) {
    this.plugin = plugin;
    this.override = override;
    plugin.getServer().getMessenger().registerOutgoingPluginChannel(plugin, PROXY_CHANNEL);
    files = new PlayerDataFiles(plugin.getServer());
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
      screen.colorNames(Map.of());
      screen.showBanner(null);
    }
    // Once the plugin's listeners are gone, a player could take the items out of an open menu.
    of(player).closeMenu();
    PaperInventory.clearTokenFromCursor(player);
  }

  /** For when the plugin stops. The server's map would otherwise keep calling into it. */
  public void close() {
    map.close();
  }

  PaperScreen screenOf(Player player) {
    return screens.computeIfAbsent(
        player.getUniqueId(), id -> new PaperScreen(plugin, player, map));
  }

  void sendToProxy(Player player, byte[] message) {
    player.sendPluginMessage(plugin, PROXY_CHANNEL, message);
  }

  EventOverride override() {
    return override;
  }

  PlayerDataFiles files() {
    return files;
  }

  SharedMap map() {
    return map;
  }
}
