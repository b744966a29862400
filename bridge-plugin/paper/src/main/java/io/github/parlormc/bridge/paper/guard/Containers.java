package io.github.parlormc.bridge.paper.guard;

import java.util.stream.Stream;
import org.bukkit.block.Block;
import org.bukkit.inventory.BlockInventoryHolder;
import org.bukkit.inventory.DoubleChestInventory;
import org.bukkit.inventory.Inventory;

/** Finds the blocks that an inventory belongs to. Used on the server thread. */
final class Containers {
  private Containers() {}

  /** None for an entity's inventory or a plugin's window, and two for a double chest. */
  static Stream<Block> under(Inventory inventory) {
    if (inventory instanceof DoubleChestInventory halves) {
      return Stream.concat(under(halves.getLeftSide()), under(halves.getRightSide()));
    }
    return inventory.getHolder(/* useSnapshot= */ false) instanceof BlockInventoryHolder holder
        ? Stream.of(holder.getBlock())
        : Stream.empty();
  }
}
