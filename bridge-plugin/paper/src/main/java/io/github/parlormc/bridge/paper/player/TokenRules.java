package io.github.parlormc.bridge.paper.player;

import static io.github.parlormc.bridge.paper.item.Items.isToken;

import com.destroystokyo.paper.event.player.PlayerLaunchProjectileEvent;
import io.github.parlormc.bridge.paper.event.Events;
import io.github.parlormc.bridge.paper.item.Items;
import io.github.parlormc.bridge.player.LentMaps;
import io.github.parlormc.bridge.player.Visits;
import io.papermc.paper.event.player.PrePlayerAttackEntityEvent;
import java.util.Arrays;
import java.util.function.Predicate;
import org.bukkit.block.Block;
import org.bukkit.block.data.BlockData;
import org.bukkit.block.data.Openable;
import org.bukkit.block.data.type.Switch;
import org.bukkit.entity.HumanEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.block.BlockCookEvent;
import org.bukkit.event.block.BlockDispenseEvent;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.block.CrafterCraftEvent;
import org.bukkit.event.entity.EntityShootBowEvent;
import org.bukkit.event.entity.ItemSpawnEvent;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.FurnaceBurnEvent;
import org.bukkit.event.inventory.InventoryAction;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryDragEvent;
import org.bukkit.event.inventory.PrepareItemCraftEvent;
import org.bukkit.event.inventory.TradeSelectEvent;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerItemConsumeEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.PlayerInventory;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/**
 * Makes a token that has left its match unusable, whoever has it, until the core takes it away.
 * Runs on the server thread.
 */
public final class TokenRules implements Listener {
  private final Visits visits;
  private final Players players;

  private TokenRules(Visits visits, Players players) {
    this.visits = visits;
    this.players = players;
  }

  public static void install(Plugin plugin, Visits visits, Players players) {
    TokenRules rules = new TokenRules(visits, players);
    plugin.getServer().getPluginManager().registerEvents(rules, plugin);
    rules.forbid(new Events(plugin));
  }

  private void forbid(Events events) {
    events.cancel(ItemSpawnEvent.class, e -> isToken(e.getEntity().getItemStack()));
    events.cancel(BlockPlaceEvent.class, e -> isToken(e.getItemInHand()));
    events.cancel(PlayerItemConsumeEvent.class, e -> isToken(e.getItem()));
    events.cancel(PlayerLaunchProjectileEvent.class, e -> isToken(e.getItemStack()));
    events.cancel(
        EntityShootBowEvent.class, e -> isToken(e.getBow()) || isToken(e.getConsumable()));
    events.cancel(PlayerInteractEntityEvent.class, e -> wieldsStray(e.getPlayer(), e.getHand()));
    events.cancel(PlayerInteractAtEntityEvent.class, e -> wieldsStray(e.getPlayer(), e.getHand()));
    events.cancel(BlockBreakEvent.class, e -> wieldsStray(e.getPlayer(), EquipmentSlot.HAND));
    events.cancel(
        PrePlayerAttackEntityEvent.class, e -> wieldsStray(e.getPlayer(), EquipmentSlot.HAND));

    events.cancel(InventoryClickEvent.class, e -> !isStashed(e.getWhoClicked()) && movesToken(e));
    events.cancel(
        InventoryDragEvent.class, e -> !isStashed(e.getWhoClicked()) && isToken(e.getOldCursor()));
    // Choosing a trade fills its slots from the inventory.
    events.cancel(TradeSelectEvent.class, e -> hasToken(e.getWhoClicked().getInventory()));
    events.on(
        PrepareItemCraftEvent.class,
        e -> {
          if (Arrays.stream(e.getInventory().getMatrix()).anyMatch(Items::isToken)) {
            e.getInventory().setResult(null);
          }
        });

    // Hoppers may move one: asking them for the item would slow down every hopper on the server.
    events.cancel(BlockDispenseEvent.class, e -> isToken(e.getItem()));
    events.cancel(FurnaceBurnEvent.class, e -> isToken(e.getFuel()));
    events.cancel(BlockCookEvent.class, e -> isToken(e.getSource()));
    events.cancel(
        CrafterCraftEvent.class,
        e ->
            e.getBlock().getState(false) instanceof InventoryHolder crafter
                && hasToken(crafter.getInventory()));
  }

  /** Hears cancelled events too, because a click in the air starts out as one. */
  @EventHandler(priority = EventPriority.NORMAL)
  void onInteract(PlayerInteractEvent event) {
    if (event.getAction().isRightClick()
        && isToken(event.getItem())
        && !isStashed(event.getPlayer())) {
      event.setUseItemInHand(Event.Result.DENY);
      if (!isLentMap(event.getItem()) || !takesNoItem(event.getClickedBlock())) {
        event.setUseInteractedBlock(Event.Result.DENY);
      }
    }
  }

  private static boolean takesNoItem(@Nullable Block block) {
    BlockData data = block == null ? null : block.getBlockData();
    return data instanceof Openable || data instanceof Switch;
  }

  /**
   * A token can still be picked out of a chest, where it would otherwise lie for good. A lent map
   * can be moved among its holder's own slots.
   */
  private static boolean movesToken(InventoryClickEvent event) {
    PlayerInventory own = event.getWhoClicked().getInventory();
    Predicate<@Nullable ItemStack> isStuck =
        item -> isToken(item) && !(isLentMap(item) && StashRules.staysOwn(event));
    return isStuck.test(event.getCursor())
        || (event.getAction() != InventoryAction.PICKUP_ALL && isStuck.test(event.getCurrentItem()))
        || (event.getHotbarButton() >= 0 && isStuck.test(own.getItem(event.getHotbarButton())))
        || (event.getClick() == ClickType.SWAP_OFFHAND && isStuck.test(own.getItemInOffHand()));
  }

  private static boolean isLentMap(@Nullable ItemStack item) {
    return item != null && LentMaps.TOKEN.equals(Items.tokenKey(item));
  }

  private static boolean hasToken(Inventory inventory) {
    return Arrays.stream(inventory.getContents()).anyMatch(Items::isToken);
  }

  private boolean wieldsStray(Player player, EquipmentSlot hand) {
    return isToken(player.getInventory().getItem(hand)) && !isStashed(player);
  }

  private boolean isStashed(HumanEntity human) {
    return human instanceof Player player && visits.isStashed(players.of(player));
  }
}
