package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.Bridge;
import net.minestom.server.component.DataComponents;
import net.minestom.server.entity.Player;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.inventory.CreativeInventoryActionEvent;
import net.minestom.server.event.inventory.InventoryPreClickEvent;
import net.minestom.server.event.item.ItemDropEvent;
import net.minestom.server.inventory.PlayerInventory;
import net.minestom.server.inventory.click.Click;
import net.minestom.server.utils.inventory.PlayerInventoryUtils;

/** Keeps what a stashed player carries in their own storage slots and off hand. */
record StashListener(Bridge bridge, MinestomHost host) {
  void listen(EventNode<Event> events) {
    events.addListener(InventoryPreClickEvent.class, this::click);
    events.addListener(ItemDropEvent.class, this::drop);

    events.addListener(
        CreativeInventoryActionEvent.class,
        event -> event.setCancelled(isStashed(event.getPlayer())));
  }

  private void click(InventoryPreClickEvent event) {
    if (isStashed(event.getPlayer()) && !isHarmless(event.getClick(), event.getPlayer())) {
      event.setCancelled(true);
    }
  }

  private static boolean isHarmless(Click click, Player player) {
    return switch (click) {
      // These are refused, and reported, as drops.
      case Click.DropCursor _, Click.DropSlot _ -> true;
      case Click.Drag drag -> drag.slots().stream().allMatch(StashListener::isCarrying);
      // Minestom would put on what can be worn.
      case Click.LeftShift _, Click.RightShift _ ->
          isCarrying(click.slot())
              && !player.getInventory().getItemStack(click.slot()).has(DataComponents.EQUIPPABLE);
      default -> isCarrying(click.slot());
    };
  }

  private static boolean isCarrying(int slot) {
    return (slot >= 0 && slot < PlayerInventory.INNER_INVENTORY_SIZE)
        || slot == PlayerInventoryUtils.OFFHAND_SLOT;
  }

  private void drop(ItemDropEvent event) {
    if (isStashed(event.getPlayer())) {
      event.setCancelled(true);
      String token = Icons.tokenOf(event.getItemStack());
      if (token != null) {
        bridge.attempts().dropped(host.adapt(event.getPlayer()), token);
      }
    }
  }

  private boolean isStashed(Player player) {
    return bridge.visits().isStashed(host.adapt(player));
  }
}
