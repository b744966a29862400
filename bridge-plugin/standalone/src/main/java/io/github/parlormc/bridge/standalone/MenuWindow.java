package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.wire.Part;
import java.util.HashMap;
import java.util.Map;
import net.minestom.server.inventory.Inventory;
import net.minestom.server.inventory.InventoryType;
import net.minestom.server.item.ItemStack;

/** A chest window that shows a menu. */
final class MenuWindow extends Inventory {
  MenuWindow(Part.Menu menu) {
    super(typeOf(menu), menu.title().toComponent());
    fill(menu);
  }

  boolean fits(Part.Menu menu) {
    return getInventoryType() == typeOf(menu) && getTitle().equals(menu.title().toComponent());
  }

  void fill(Part.Menu menu) {
    Map<Integer, ItemStack> items = new HashMap<>();
    menu.buttons().forEach(button -> items.put(button.slot(), ItemIcons.of(button)));
    for (int slot = 0; slot < getSize(); slot++) {
      setItemStack(slot, items.getOrDefault(slot, ItemStack.AIR));
    }
  }

  private static InventoryType typeOf(Part.Menu menu) {
    return InventoryType.valueOf("CHEST_" + menu.rows() + "_ROW");
  }
}
