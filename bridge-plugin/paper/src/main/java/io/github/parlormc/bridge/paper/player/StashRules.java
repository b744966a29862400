package io.github.parlormc.bridge.paper.player;

import com.destroystokyo.paper.event.player.PlayerAdvancementCriterionGrantEvent;
import com.destroystokyo.paper.event.player.PlayerLaunchProjectileEvent;
import com.destroystokyo.paper.event.player.PlayerPickupExperienceEvent;
import com.destroystokyo.paper.event.player.PlayerRecipeBookClickEvent;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.guard.Attempts;
import io.github.parlormc.bridge.paper.event.Events;
import io.github.parlormc.bridge.paper.item.Items;
import io.github.parlormc.bridge.paper.world.Locations;
import io.github.parlormc.bridge.player.Visits;
import io.papermc.paper.event.player.PlayerPickItemEvent;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.bukkit.GameMode;
import org.bukkit.block.Block;
import org.bukkit.block.data.BlockData;
import org.bukkit.block.data.Openable;
import org.bukkit.block.data.type.Switch;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Item;
import org.bukkit.entity.Player;
import org.bukkit.entity.Tameable;
import org.bukkit.event.Event;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.event.entity.EntityDropItemEvent;
import org.bukkit.event.entity.EntityPickupItemEvent;
import org.bukkit.event.entity.FoodLevelChangeEvent;
import org.bukkit.event.entity.PlayerDeathEvent;
import org.bukkit.event.inventory.InventoryAction;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryCreativeEvent;
import org.bukkit.event.inventory.InventoryDragEvent;
import org.bukkit.event.inventory.InventoryOpenEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.player.PlayerAttemptPickupItemEvent;
import org.bukkit.event.player.PlayerDropItemEvent;
import org.bukkit.event.player.PlayerGameModeChangeEvent;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerItemConsumeEvent;
import org.bukkit.event.player.PlayerPickupArrowEvent;
import org.bukkit.event.player.PlayerRespawnEvent;
import org.bukkit.event.player.PlayerSwapHandItemsEvent;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;

/**
 * Keeps a stashed player's tokens in their own slots and everything else out, and lets a frozen
 * player move nothing. Runs on the server thread.
 */
public final class StashRules implements Listener {
  /** In a player's own window, the crafting grid and the armour come before this slot. */
  private static final int FIRST_STORAGE_SLOT = 9;

  /** Clicks that touch only the clicked slot, the cursor, the hotbar and the off hand. */
  private static final Set<InventoryAction> PLAIN_MOVES =
      Set.of(
          InventoryAction.PICKUP_ALL,
          InventoryAction.PICKUP_HALF,
          InventoryAction.PLACE_ALL,
          InventoryAction.PLACE_ONE,
          InventoryAction.SWAP_WITH_CURSOR,
          InventoryAction.HOTBAR_SWAP,
          InventoryAction.DROP_ALL_SLOT,
          InventoryAction.DROP_ONE_SLOT,
          InventoryAction.DROP_ALL_CURSOR,
          InventoryAction.DROP_ONE_CURSOR);

  private final Visits visits;
  private final Attempts attempts;
  private final Players players;

  private StashRules(Visits visits, Attempts attempts, Players players) {
    this.visits = visits;
    this.attempts = attempts;
    this.players = players;
  }

  public static void install(Plugin plugin, Visits visits, Attempts attempts, Players players) {
    StashRules rules = new StashRules(visits, attempts, players);
    plugin.getServer().getPluginManager().registerEvents(rules, plugin);
    rules.forbid(new Events(plugin));
  }

  private void forbid(Events events) {
    events.cancel(InventoryClickEvent.class, e -> stopsMove(e.getWhoClicked(), () -> staysOwn(e)));
    events.cancel(InventoryDragEvent.class, e -> stopsMove(e.getWhoClicked(), () -> staysOwn(e)));
    events.cancel(PlayerSwapHandItemsEvent.class, e -> stopsMove(e.getPlayer(), () -> true));
    events.cancel(
        InventoryOpenEvent.class, e -> isInMatch(e.getPlayer()) && !MenuWindow.isIn(e.getView()));
    events.cancel(PlayerRecipeBookClickEvent.class, e -> isInMatch(e.getPlayer()));
    events.cancel(
        PlayerPickItemEvent.class,
        e -> e.getPlayer().getGameMode() == GameMode.CREATIVE && isInMatch(e.getPlayer()));

    // Frames, stands, allays and animals take what is held. Before 26.1 these are two events.
    events.cancel(PlayerInteractEntityEvent.class, e -> isInMatch(e.getPlayer()));
    events.cancel(PlayerInteractAtEntityEvent.class, e -> isInMatch(e.getPlayer()));
    // For when another plugin allows a right-click again.
    events.cancel(BlockPlaceEvent.class, e -> isInMatch(e.getPlayer()));
    events.cancel(PlayerItemConsumeEvent.class, e -> isInMatch(e.getPlayer()));
    events.cancel(PlayerLaunchProjectileEvent.class, e -> isInMatch(e.getPlayer()));

    // Items on the ground there are delivered to players later, so a template's animals must drop
    // none.
    events.cancel(EntityDropItemEvent.class, e -> isTemporary(e.getEntity()));
    events.on(
        EntityDeathEvent.class,
        e -> {
          if (!(e instanceof PlayerDeathEvent) && isTemporary(e.getEntity())) {
            e.getDrops().clear();
          }
        });
    // A parrot that left its owner's shoulder would be deleted with the world. It stays instead.
    events.cancel(
        CreatureSpawnEvent.class,
        e ->
            e.getSpawnReason() == CreatureSpawnEvent.SpawnReason.SHOULDER_ENTITY
                && e.getEntity() instanceof Tameable pet
                && pet.getOwner() instanceof Player owner
                && isInMatch(owner));

    events.cancel(EntityPickupItemEvent.class, e -> isInMatch(e.getEntity()));
    events.cancel(PlayerPickupArrowEvent.class, e -> isInMatch(e.getPlayer()));
    events.cancel(PlayerPickupExperienceEvent.class, e -> isInMatch(e.getPlayer()));
    // Holding a token would earn advancements and their experience for good.
    events.cancel(PlayerAdvancementCriterionGrantEvent.class, e -> isInMatch(e.getPlayer()));
    events.cancel(FoodLevelChangeEvent.class, e -> isInMatch(e.getEntity()));
    events.cancel(
        PlayerGameModeChangeEvent.class,
        e ->
            e.getCause() == PlayerGameModeChangeEvent.Cause.HARDCORE_DEATH
                && isInMatch(e.getPlayer()));
  }

  /**
   * What doesn't fit an inventory is dropped at its owner's feet, and would be lost with the world.
   * This is the only event that a full inventory gets, and {@code /give}'s show item never gets it.
   */
  @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
  void onReach(PlayerAttemptPickupItemEvent event) {
    Item item = event.getItem();
    PaperPlayer player = players.of(event.getPlayer());
    if (visits.isInMatch(player)) {
      event.setCancelled(true);
      if (item.getOwner() == null ? isTemporary(item) : player.id().equals(item.getOwner())) {
        visits.keep(player, Items.write(List.of(item.getItemStack())));
        item.remove();
      }
    }
  }

  /**
   * A token is never eaten, thrown, worn or put down. Nor is it put into a pot, a composter or the
   * like, which count as uses of the block. Runs after the guards, which have notices to give.
   */
  @EventHandler(priority = EventPriority.NORMAL)
  void onInteract(PlayerInteractEvent event) {
    if (event.getAction().isRightClick() && isInMatch(event.getPlayer())) {
      event.setUseItemInHand(Event.Result.DENY);
      Block block = event.getClickedBlock();
      BlockData data = block == null ? null : block.getBlockData();
      if (!(data instanceof Openable || data instanceof Switch)) {
        event.setUseInteractedBlock(Event.Result.DENY);
      }
    }
  }

  /** The server puts the token back. {@link VisitorRules} sees to other items. */
  @EventHandler(priority = EventPriority.LOWEST)
  void onDrop(PlayerDropItemEvent event) {
    String token = Items.tokenKey(event.getItemDrop().getItemStack());
    if (token != null && isInMatch(event.getPlayer())) {
      event.setCancelled(true);
      attempts.dropped(players.of(event.getPlayer()), token);
    }
  }

  /** First, so that a plugin that makes graves finds nothing to put in one. */
  @EventHandler(priority = EventPriority.LOWEST)
  void onDeath(PlayerDeathEvent event) {
    if (isInMatch(event.getPlayer())) {
      event.setKeepInventory(true);
      event.getDrops().clear();
      event.setKeepLevel(true);
      event.setDroppedExp(0);
      PaperInventory.clearTokenFromCursor(event.getPlayer());
    }
  }

  @EventHandler(priority = EventPriority.HIGHEST)
  void onRespawn(PlayerRespawnEvent event) {
    Player player = event.getPlayer();
    Location point = visits.respawnPoint(players.of(player));
    org.bukkit.Location place = point == null ? null : Locations.find(player.getServer(), point);
    if (place != null) {
      event.setRespawnLocation(place);
    }
  }

  /** Whether a click moves items only among the player's storage slots, off hand and cursor. */
  static boolean staysOwn(InventoryClickEvent event) {
    int slot = event.getRawSlot();
    if (!isOwn(event.getView())
        || event instanceof InventoryCreativeEvent
        || (slot >= 0 && slot < FIRST_STORAGE_SLOT)) {
      return false;
    }
    if (event.getAction() != InventoryAction.MOVE_TO_OTHER_INVENTORY) {
      return PLAIN_MOVES.contains(event.getAction());
    }
    // A shift-click puts on whatever can be worn.
    ItemStack item = event.getCurrentItem();
    return item == null || item.getType().getEquipmentSlot().isHand();
  }

  private static boolean staysOwn(InventoryDragEvent event) {
    return isOwn(event.getView())
        && event.getRawSlots().stream().allMatch(slot -> slot >= FIRST_STORAGE_SLOT);
  }

  /** In creative mode the same window is of another type. */
  private static boolean isOwn(InventoryView view) {
    return view.getType() == InventoryType.CRAFTING;
  }

  private boolean stopsMove(Entity mover, BooleanSupplier staysOwn) {
    return mover instanceof Player player
        && (visits.isStashed(players.of(player))
            ? !staysOwn.getAsBoolean()
            : visits.isFrozen(players.of(player)));
  }

  private boolean isInMatch(Entity entity) {
    return entity instanceof Player player && visits.isInMatch(players.of(player));
  }

  private boolean isTemporary(Entity entity) {
    return visits.isTemporary(entity.getWorld().getName());
  }
}
