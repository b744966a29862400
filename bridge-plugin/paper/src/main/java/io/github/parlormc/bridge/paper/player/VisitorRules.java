package io.github.parlormc.bridge.paper.player;

import com.destroystokyo.paper.event.player.PlayerLaunchProjectileEvent;
import com.destroystokyo.paper.event.player.PlayerPickupExperienceEvent;
import io.github.parlormc.bridge.paper.event.Events;
import io.github.parlormc.bridge.paper.item.Items;
import io.github.parlormc.bridge.player.Visits;
import java.util.Arrays;
import java.util.List;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityMountEvent;
import org.bukkit.event.entity.EntityPickupItemEvent;
import org.bukkit.event.entity.EntityShootBowEvent;
import org.bukkit.event.entity.PlayerLeashEntityEvent;
import org.bukkit.event.entity.ProjectileLaunchEvent;
import org.bukkit.event.inventory.InventoryOpenEvent;
import org.bukkit.event.player.PlayerDropItemEvent;
import org.bukkit.event.player.PlayerFishEvent;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerPickupArrowEvent;
import org.bukkit.event.vehicle.VehicleDamageEvent;
import org.bukkit.event.vehicle.VehicleDestroyEvent;
import org.bukkit.event.vehicle.VehicleEnterEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a restrained player's hands off entities and items; the guards keep them off blocks. Runs
 * on the server thread.
 */
public final class VisitorRules implements Listener {
  private final Visits visits;
  private final Players players;

  private VisitorRules(Visits visits, Players players) {
    this.visits = visits;
    this.players = players;
  }

  public static void install(Plugin plugin, Visits visits, Players players) {
    VisitorRules rules = new VisitorRules(visits, players);
    plugin.getServer().getPluginManager().registerEvents(rules, plugin);
    rules.forbid(new Events(plugin));
  }

  private void forbid(Events events) {
    events.cancel(
        InventoryOpenEvent.class,
        e -> isRestrained(e.getPlayer()) && !MenuWindow.isIn(e.getView()));
    events.cancel(PlayerInteractEntityEvent.class, e -> isRestrained(e.getPlayer()));
    events.cancel(PlayerInteractAtEntityEvent.class, e -> isRestrained(e.getPlayer()));
    events.cancel(PlayerLeashEntityEvent.class, e -> isRestrained(e.getPlayer()));
    events.cancel(EntityMountEvent.class, e -> isRestrained(e.getEntity()));
    events.cancel(VehicleEnterEvent.class, e -> isRestrained(e.getEntered()));
    events.cancel(VehicleDamageEvent.class, e -> isRestrained(e.getAttacker()));
    events.cancel(VehicleDestroyEvent.class, e -> isRestrained(e.getAttacker()));

    // A bow may have been drawn, or a line cast, before the player stepped in.
    events.cancel(ProjectileLaunchEvent.class, e -> isRestrained(e.getEntity().getShooter()));
    events.cancel(PlayerLaunchProjectileEvent.class, e -> isRestrained(e.getPlayer()));
    events.cancel(EntityShootBowEvent.class, e -> isRestrained(e.getEntity()));
    events.cancel(PlayerFishEvent.class, e -> isRestrained(e.getPlayer()));

    events.cancel(EntityPickupItemEvent.class, e -> isRestrained(e.getEntity()));
    events.cancel(PlayerPickupArrowEvent.class, e -> isRestrained(e.getPlayer()));
    events.cancel(PlayerPickupExperienceEvent.class, e -> isRestrained(e.getPlayer()));
  }

  /** Hears cancelled events too, because a click in the air starts out as one. */
  @EventHandler(priority = EventPriority.NORMAL)
  void onInteract(PlayerInteractEvent event) {
    if (!isRestrained(event.getPlayer())) {
      return;
    }
    Block block = event.getClickedBlock();
    // Digging goes on, since a guard may relay the finished break, but a punch moves an egg.
    if (!event.getAction().isLeftClick()
        || (block != null && block.getType() == Material.DRAGON_EGG)) {
      event.setUseInteractedBlock(Event.Result.DENY);
    }
    Material held = event.getMaterial();
    if (event.getAction().isRightClick()
        && !held.isEdible()
        && held != Material.POTION
        && held != Material.MILK_BUCKET) {
      event.setUseItemInHand(Event.Result.DENY);
    }
  }

  /** The server puts a refused item back, and deletes it if there is no room. */
  @EventHandler(priority = EventPriority.LOWEST)
  void onDrop(PlayerDropItemEvent event) {
    if (mayNotDrop(event) && !isFull(event.getPlayer())) {
      event.setCancelled(true);
    }
  }

  /** Closing a window for a teleport drops what was on the cursor, if there is no room for it. */
  @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
  void onDropped(PlayerDropItemEvent event) {
    PaperPlayer player = players.of(event.getPlayer());
    ItemStack item = event.getItemDrop().getItemStack();
    if (mayNotDrop(event)
        || (visits.isInTransit(player) && isFull(event.getPlayer()) && !Items.isToken(item))) {
      visits.keep(player, Items.write(List.of(item)));
      event.getItemDrop().remove();
    }
  }

  private boolean mayNotDrop(PlayerDropItemEvent event) {
    return (isRestrained(event.getPlayer()) || visits.isStashed(players.of(event.getPlayer())))
        && !Items.isToken(event.getItemDrop().getItemStack());
  }

  private static boolean isFull(Player player) {
    return Arrays.stream(player.getInventory().getStorageContents())
        .noneMatch(item -> item == null || item.isEmpty());
  }

  private boolean isRestrained(@Nullable Object party) {
    return party instanceof Player player && visits.isRestrained(players.of(player));
  }
}
