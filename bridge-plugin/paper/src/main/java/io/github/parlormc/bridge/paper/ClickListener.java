package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.Bridge;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.paper.player.Players;
import io.github.parlormc.bridge.paper.world.Places;
import io.papermc.paper.event.player.PlayerArmSwingEvent;
import io.papermc.paper.event.player.PrePlayerAttackEntityEvent;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.bukkit.Server;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.Action;
import org.bukkit.event.player.PlayerDropItemEvent;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.jspecify.annotations.Nullable;

/**
 * Reports every sign of a click, from either hand; the core makes one click of them. Runs on the
 * server thread, ahead of the guards, so that a move is not answered with a guard's notice.
 */
final class ClickListener implements Listener {
  private final Server server;
  private final Bridge bridge;
  private final Players players;

  /** The tick in which each player last dropped an item, which swings the arm as a click does. */
  private final Map<UUID, Integer> drops = new HashMap<>();

  ClickListener(Server server, Bridge bridge, Players players) {
    this.server = server;
    this.bridge = bridge;
    this.players = players;
  }

  /** Hears cancelled events too, because a click in the air starts out as one. */
  @EventHandler(priority = EventPriority.LOWEST)
  void onInteract(PlayerInteractEvent event) {
    Block block = event.getClickedBlock();
    if (event.getAction() != Action.PHYSICAL
        && click(event.getPlayer(), block == null ? null : Places.of(block))) {
      // This stops digging, opening and placing, and leaves the player free to eat.
      event.setUseInteractedBlock(Event.Result.DENY);
    }
  }

  /** A swing comes alone when the server sees something in reach that the client did not name. */
  @EventHandler(priority = EventPriority.LOWEST)
  void onSwing(PlayerArmSwingEvent event) {
    click(event.getPlayer(), null);
  }

  /** Every version fires this for a right-click on an entity, once for each hand. */
  @EventHandler(priority = EventPriority.LOWEST)
  void onRightClick(PlayerInteractAtEntityEvent event) {
    clickEntity(event, event.getPlayer(), event.getRightClicked());
  }

  /** Before 26.1 this follows the event above, and is what shears, feeds, leashes and trades. */
  @EventHandler(priority = EventPriority.LOWEST)
  void onHandle(PlayerInteractEntityEvent event) {
    if (bridge.guards().protects(event.getRightClicked().getUniqueId())) {
      event.setCancelled(true);
    }
  }

  @EventHandler(priority = EventPriority.LOWEST)
  void onLeftClick(PrePlayerAttackEntityEvent event) {
    clickEntity(event, event.getPlayer(), event.getAttacked());
  }

  @EventHandler(priority = EventPriority.MONITOR)
  void onDrop(PlayerDropItemEvent event) {
    drops.put(event.getPlayer().getUniqueId(), server.getCurrentTick());
  }

  @EventHandler(priority = EventPriority.MONITOR)
  void onQuit(PlayerQuitEvent event) {
    drops.remove(event.getPlayer().getUniqueId());
  }

  private void clickEntity(Cancellable event, Player player, Entity entity) {
    if (bridge.clickedEntity(
        players.of(player), entity.getUniqueId(), Places.of(entity.getLocation()).block())) {
      event.setCancelled(true);
    }
  }

  private boolean click(Player player, @Nullable Pos touched) {
    Integer dropped = drops.get(player.getUniqueId());
    // A drop and its swing are two packets, and a tick may begin between them.
    return (dropped == null || server.getCurrentTick() - dropped > 1)
        && bridge.clicked(players.of(player), touched);
  }
}
