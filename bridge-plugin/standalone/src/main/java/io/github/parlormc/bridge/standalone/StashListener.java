package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.Bridge;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.player.LentMaps;
import io.github.parlormc.bridge.player.Visits;
import java.util.stream.Stream;
import net.minestom.server.component.DataComponents;
import net.minestom.server.entity.Player;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.inventory.CreativeInventoryActionEvent;
import net.minestom.server.event.inventory.InventoryPreClickEvent;
import net.minestom.server.event.item.ItemDropEvent;
import net.minestom.server.event.item.PickupItemEvent;
import net.minestom.server.event.player.PlayerSwapItemEvent;
import net.minestom.server.inventory.PlayerInventory;
import net.minestom.server.inventory.click.Click;
import net.minestom.server.utils.inventory.PlayerInventoryUtils;

/**
 * Keeps what a stashed player carries in their own storage slots and off hand, a restrained
 * player's hands off items, and tokens that have got out from being used.
 */
record StashListener(Bridge bridge, MinestomHost host) {
  void listen(EventNode<Event> events) {
    events.addListener(InventoryPreClickEvent.class, this::click);
    events.addListener(ItemDropEvent.class, this::drop);
    events.addListener(PickupItemEvent.class, this::pickUp);
    events.addListener(
        PlayerSwapItemEvent.class, event -> event.setCancelled(isFrozen(event.getPlayer())));

    events.addListener(
        CreativeInventoryActionEvent.class,
        event -> event.setCancelled(isStashed(event.getPlayer()) || isFrozen(event.getPlayer())));
  }

  private void click(InventoryPreClickEvent event) {
    Player player = event.getPlayer();
    boolean confined = isStashed(player) || movesToken(event.getClick(), player);
    if (isFrozen(player) || (confined && !isHarmless(event.getClick(), player))) {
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
    HostPlayer player = host.adapt(event.getPlayer());
    String token = ItemIcons.tokenOf(event.getItemStack());
    if (token != null
        || bridge.visits().isStashed(player)
        || bridge.visits().isRestrained(player)) {
      event.setCancelled(true);
    }
    if (token != null && bridge.visits().isStashed(player)) {
      bridge.attempts().dropped(player, token);
    } else if (LentMaps.TOKEN.equals(token)) {
      bridge.lentMaps().takeBack(player);
    }
  }

  /**
   * What doesn't fit an inventory is dropped at its owner's feet, and would be lost with the world.
   */
  private void pickUp(PickupItemEvent event) {
    if (!(event.getEntity() instanceof Player picker)) {
      return;
    }
    Visits visits = bridge.visits();
    HostPlayer player = host.adapt(picker);
    boolean token = ItemIcons.tokenOf(event.getItemStack()) != null;
    event.setCancelled(token || visits.isInMatch(player) || visits.isRestrained(player));
    if (token) {
      event.getItemEntity().remove();
    } else if (visits.isInMatch(player)
        && visits.isTemporary(player.location().world())
        && !player.isSpectator()) {
      visits.keep(player, MinestomInventory.write(event.getItemStack()));
      event.getItemEntity().remove();
    }
  }

  private static boolean movesToken(Click click, Player player) {
    PlayerInventory inventory = player.getInventory();
    int swapped =
        switch (click) {
          case Click.HotbarSwap swap -> swap.hotbarSlot();
          case Click.OffhandSwap _ -> PlayerInventoryUtils.OFFHAND_SLOT;
          default -> -1;
        };
    return Stream.concat(
            Stream.of(click.slot(), swapped)
                .filter(slot -> slot >= 0 && slot < inventory.getSize())
                .map(inventory::getItemStack),
            Stream.of(inventory.getCursorItem()))
        .anyMatch(item -> ItemIcons.tokenOf(item) != null);
  }

  private boolean isFrozen(Player player) {
    return bridge.visits().isFrozen(host.adapt(player));
  }

  private boolean isStashed(Player player) {
    return bridge.visits().isStashed(host.adapt(player));
  }
}
