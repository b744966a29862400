package io.github.parlormc.bridge.standalone.vanilla.entity;

import io.github.parlormc.bridge.standalone.vanilla.event.EventPriority;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.ItemEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.item.ItemDropEvent;
import net.minestom.server.event.item.PickupItemEvent;
import net.minestom.server.inventory.PlayerInventory;
import net.minestom.server.inventory.TransactionOption;
import net.minestom.server.item.ItemStack;
import net.minestom.server.timer.TaskSchedule;

/** Items on the ground. They last for five minutes, and are not saved. */
public final class Drops {
  private static final int PICKUP_DELAY_TICKS = 40;
  private static final int LIFETIME_TICKS = 6000;

  /** In blocks a second. */
  private static final double THROW_SPEED = 6;

  private Drops() {}

  public static void listen(EventNode<Event> events) {
    EventPriority.MONITOR
        .in(events)
        .addListener(ItemDropEvent.class, event -> toss(event.getPlayer(), event.getItemStack()))
        .addListener(PickupItemEvent.class, Drops::pickUp);
  }

  /** Adds an item to a player's inventory, and leaves what doesn't fit at their feet. */
  public static void give(Player player, ItemStack item) {
    spawn(player, player.getInventory().addItemStack(item, TransactionOption.ALL), Vec.ZERO);
  }

  /** Leaves all that a player carries at their feet. */
  public static void spill(Player player) {
    PlayerInventory inventory = player.getInventory();
    for (ItemStack item : inventory.getItemStacks()) {
      spawn(player, item, Vec.ZERO);
    }
    spawn(player, inventory.getCursorItem(), Vec.ZERO);
    inventory.clear();
  }

  private static void toss(Player player, ItemStack item) {
    spawn(player, item, player.getPosition().direction().mul(THROW_SPEED));
  }

  private static void spawn(Player player, ItemStack item, Vec velocity) {
    if (item.isAir()) {
      return;
    }
    ItemEntity drop = new ItemEntity(item);
    drop.setPickable(false);
    var _ = drop.setInstance(player.getInstance(), player.getPosition().add(0, 1, 0));
    drop.setVelocity(velocity);
    after(PICKUP_DELAY_TICKS, drop, () -> drop.setPickable(true));
    after(LIFETIME_TICKS, drop, drop::remove);
  }

  private static void after(int ticks, ItemEntity drop, Runnable task) {
    drop.scheduler().buildTask(task).delay(TaskSchedule.tick(ticks)).schedule();
  }

  /** Minestom removes the item unless the event is cancelled. */
  private static void pickUp(PickupItemEvent event) {
    ItemStack left = event.getItemStack();
    if (event.getEntity() instanceof Player player
        && !player.isDead()
        && player.getGameMode() != GameMode.SPECTATOR) {
      left = player.getInventory().addItemStack(left, TransactionOption.ALL);
    }
    if (!left.isAir()) {
      event.getItemEntity().setItemStack(left);
      event.setCancelled(true);
    }
  }
}
