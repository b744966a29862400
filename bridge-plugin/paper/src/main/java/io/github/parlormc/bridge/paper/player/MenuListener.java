package io.github.parlormc.bridge.paper.player;

import io.github.parlormc.bridge.player.Menus;
import java.util.Set;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryCloseEvent;
import org.bukkit.event.inventory.InventoryDragEvent;

/** Relays what is done in a menu, and lets no item move. Runs on the server thread. */
public final class MenuListener implements Listener {
  /** Leaves out keys, and the double click that follows a click which has already counted. */
  private static final Set<ClickType> CHOOSING =
      Set.of(ClickType.LEFT, ClickType.RIGHT, ClickType.SHIFT_LEFT, ClickType.SHIFT_RIGHT);

  private final Menus menus;
  private final Players players;

  public MenuListener(Menus menus, Players players) {
    this.menus = menus;
    this.players = players;
  }

  /** Cancels clicks in the player's own half too, since some of those reach into the other. */
  @EventHandler(priority = EventPriority.LOWEST)
  void onClick(InventoryClickEvent event) {
    if (MenuWindow.isIn(event.getView())) {
      event.setCancelled(true);
      if (CHOOSING.contains(event.getClick()) && event.getWhoClicked() instanceof Player player) {
        menus.clicked(players.of(player), event.getRawSlot());
      }
    }
  }

  @EventHandler(priority = EventPriority.LOWEST)
  void onDrag(InventoryDragEvent event) {
    if (MenuWindow.isIn(event.getView())) {
      event.setCancelled(true);
    }
  }

  /** Asking for the holder of a chest whose chunk is unloading would load that, which throws. */
  @EventHandler(priority = EventPriority.MONITOR)
  void onClose(InventoryCloseEvent event) {
    if (event.getReason() != InventoryCloseEvent.Reason.UNLOADED
        && MenuWindow.isIn(event.getView())
        && event.getPlayer() instanceof Player player) {
      menus.closed(players.of(player));
    }
  }
}
