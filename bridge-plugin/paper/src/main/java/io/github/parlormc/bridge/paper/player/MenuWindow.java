package io.github.parlormc.bridge.paper.player;

import io.github.parlormc.bridge.paper.item.Items;
import io.github.parlormc.bridge.wire.Button;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Text;
import org.bukkit.Server;
import org.bukkit.entity.Player;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** A menu's chest window, known again by its holder. Used on the server thread. */
final class MenuWindow implements InventoryHolder {
  /** The largest stack that a client can be sent. */
  private static final int MAX_COUNT = 99;

  private final Text title;
  private final Inventory inventory;

  private MenuWindow(Server server, Part.Menu menu) {
    title = menu.title();
    inventory = server.createInventory(this, 9 * menu.rows(), title.toComponent());
    fill(menu);
  }

  /** Refills the open window if it can, since a new one would move the player's pointer. */
  static void show(Player player, Part.Menu menu) {
    if (holderOf(player.getOpenInventory()) instanceof MenuWindow open
        && open.title.equals(menu.title())
        && open.inventory.getSize() == 9 * menu.rows()) {
      open.fill(menu);
      return;
    }
    // The player's own window would keep its cursor, unseen, behind the new one.
    if (!player.getItemOnCursor().isEmpty()) {
      player.closeInventory();
    }
    player.openInventory(new MenuWindow(player.getServer(), menu).inventory);
  }

  static boolean isIn(InventoryView view) {
    return holderOf(view) instanceof MenuWindow;
  }

  @Override
  public Inventory getInventory() {
    return inventory;
  }

  private static @Nullable InventoryHolder holderOf(InventoryView view) {
    return view.getTopInventory().getHolder(/* useSnapshot= */ false);
  }

  private void fill(Part.Menu menu) {
    inventory.clear();
    menu.buttons().forEach(button -> inventory.setItem(button.slot(), icon(button)));
  }

  private static ItemStack icon(Button button) {
    ItemStack icon = Items.labelled(button.item(), button.name(), button.lore());
    int count = Math.clamp(button.count(), 1, MAX_COUNT);
    // An item that wears out may not stack, but it is only ever looked at here.
    if (count > icon.getMaxStackSize()) {
      icon.editMeta(meta -> meta.setMaxStackSize(count));
    }
    icon.setAmount(count);
    return icon;
  }
}
