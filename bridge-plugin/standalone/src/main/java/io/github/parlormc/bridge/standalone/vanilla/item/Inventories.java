package io.github.parlormc.bridge.standalone.vanilla.item;

import net.minestom.server.entity.Player;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.inventory.InventoryCloseEvent;
import net.minestom.server.inventory.PlayerInventory;
import net.minestom.server.inventory.TransactionOption;
import net.minestom.server.item.ItemStack;
import net.minestom.server.utils.inventory.PlayerInventoryUtils;

/** Puts away what a player was handling when a window closes. */
public final class Inventories {
  private Inventories() {}

  public static void listen(EventNode<Event> events) {
    events.addListener(InventoryCloseEvent.class, event -> tidy(event.getPlayer()));
  }

  /** Moves what is on the cursor or in the crafting grid into storage, as far as there is room. */
  public static void tidy(Player player) {
    PlayerInventory inventory = player.getInventory();
    inventory.setCursorItem(store(inventory, inventory.getCursorItem()));
    for (int slot = PlayerInventoryUtils.CRAFT_RESULT;
        slot <= PlayerInventoryUtils.CRAFT_SLOT_4;
        slot++) {
      inventory.setItemStack(slot, store(inventory, inventory.getItemStack(slot)));
    }
  }

  /** Returns what found no room. */
  private static ItemStack store(PlayerInventory inventory, ItemStack item) {
    return item.isAir() ? item : inventory.addItemStack(item, TransactionOption.ALL);
  }
}
