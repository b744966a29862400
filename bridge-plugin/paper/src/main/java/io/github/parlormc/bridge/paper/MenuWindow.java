package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.wire.Part;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.TextDecoration;
import org.bukkit.Material;
import org.bukkit.Server;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;

/** A menu's chest window, known again by its holder. Used on the server thread. */
final class MenuWindow implements InventoryHolder {
  private final Inventory inventory;

  MenuWindow(Server server, Part.Menu menu) {
    inventory = server.createInventory(this, 9 * menu.rows(), menu.title().toComponent());
    menu.buttons().forEach(button -> inventory.setItem(button.slot(), icon(button)));
  }

  static boolean isIn(InventoryView view) {
    return view.getTopInventory().getHolder(/* useSnapshot= */ false) instanceof MenuWindow;
  }

  @Override
  public Inventory getInventory() {
    return inventory;
  }

  /** An item that this server lacks is shown as paper, so that the choice can still be made. */
  private static ItemStack icon(Part.Menu.Button button) {
    Material material = Material.matchMaterial(button.item());
    ItemStack icon =
        ItemStack.of(
            material != null && material.isItem() && !material.isAir() ? material : Material.PAPER);
    Component name =
        button
            .name()
            .toComponent()
            .decorationIfAbsent(TextDecoration.ITALIC, TextDecoration.State.FALSE);
    icon.editMeta(meta -> meta.displayName(name));
    return icon;
  }
}
