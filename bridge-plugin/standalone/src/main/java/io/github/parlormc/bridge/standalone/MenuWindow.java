package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.standalone.vanilla.Items;
import io.github.parlormc.bridge.wire.Part;
import java.util.Objects;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.TextDecoration;
import net.minestom.server.inventory.Inventory;
import net.minestom.server.inventory.InventoryType;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;

/** A chest window that shows a menu. */
final class MenuWindow extends Inventory {
  MenuWindow(Part.Menu menu) {
    super(InventoryType.valueOf("CHEST_" + menu.rows() + "_ROW"), menu.title().toComponent());
    for (Part.Menu.Button button : menu.buttons()) {
      // A button must stay usable even if this version of Minecraft lacks its item.
      Material item = Objects.requireNonNullElse(Items.find(button.item()), Material.PAPER);
      Component name =
          button
              .name()
              .toComponent()
              .decorationIfAbsent(TextDecoration.ITALIC, TextDecoration.State.FALSE);
      setItemStack(button.slot(), ItemStack.of(item).withCustomName(name));
    }
  }
}
