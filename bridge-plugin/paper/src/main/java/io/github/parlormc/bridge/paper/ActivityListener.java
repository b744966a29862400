package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.Bridge;
import io.papermc.paper.event.player.AsyncChatEvent;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.player.PlayerCommandPreprocessEvent;

/** Reports what shows that a player is not idle, whether or not it is cancelled. */
final class ActivityListener implements Listener {
  private final Bridge bridge;

  ActivityListener(Bridge bridge) {
    this.bridge = bridge;
  }

  @EventHandler(priority = EventPriority.MONITOR)
  void onChat(AsyncChatEvent event) {
    bridge.acted(event.getPlayer().getUniqueId());
  }

  @EventHandler(priority = EventPriority.MONITOR)
  void onCommand(PlayerCommandPreprocessEvent event) {
    bridge.acted(event.getPlayer().getUniqueId());
  }

  @EventHandler(priority = EventPriority.MONITOR)
  void onClick(InventoryClickEvent event) {
    bridge.acted(event.getWhoClicked().getUniqueId());
  }
}
