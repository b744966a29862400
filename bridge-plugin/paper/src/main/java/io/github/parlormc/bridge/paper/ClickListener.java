package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.Bridge;
import io.github.parlormc.bridge.input.Swings;
import io.github.parlormc.bridge.paper.player.Players;
import io.github.parlormc.bridge.paper.world.Locations;
import io.papermc.paper.event.packet.ClientTickEndEvent;
import io.papermc.paper.event.player.PlayerArmSwingEvent;
import io.papermc.paper.event.player.PrePlayerAttackEntityEvent;
import org.bukkit.GameMode;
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
import org.bukkit.inventory.EquipmentSlot;

/**
 * Reports swings, and clicks on blocks and entities; the core makes one click of them. Runs on the
 * server thread, ahead of the guards, so that a move is not answered with a guard's notice.
 */
final class ClickListener implements Listener {
  private final Server server;
  private final Bridge bridge;
  private final Players players;
  private final Swings swings = new Swings();

  ClickListener(Server server, Bridge bridge, Players players) {
    this.server = server;
    this.bridge = bridge;
    this.players = players;
  }

  /**
   * A right-click in the air is the use of an item, and a left-click there comes with a swing.
   * Hears cancelled events too, because both start out as one.
   */
  @EventHandler(priority = EventPriority.LOWEST)
  void onInteract(PlayerInteractEvent event) {
    Player player = event.getPlayer();
    Block block = event.getClickedBlock();
    if (event.getAction().isRightClick()) {
      expectSwing(player);
    }
    if (block != null
        && namesBlock(event)
        && bridge.clicked(players.of(player), Locations.of(block))) {
      // This stops digging, opening and placing, and leaves the player free to eat.
      event.setUseInteractedBlock(Event.Result.DENY);
    }
  }

  @EventHandler(priority = EventPriority.LOWEST)
  void onSwing(PlayerArmSwingEvent event) {
    Player player = event.getPlayer();
    if (event.getHand() == EquipmentSlot.HAND
        && swings.isClick(player.getUniqueId(), server.getCurrentTick())) {
      bridge.clicked(players.of(player), null);
    }
  }

  @EventHandler
  void onClientTick(ClientTickEndEvent event) {
    bridge.clientTicked(event.getPlayer().getUniqueId());
  }

  /** Every version fires this for a right-click on an entity, once for each hand. */
  @EventHandler(priority = EventPriority.LOWEST)
  void onRightClick(PlayerInteractAtEntityEvent event) {
    expectSwing(event.getPlayer());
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
    expectSwing(event.getPlayer());
  }

  @EventHandler(priority = EventPriority.MONITOR)
  void onQuit(PlayerQuitEvent event) {
    swings.forget(event.getPlayer().getUniqueId());
  }

  private void clickEntity(Cancellable event, Player player, Entity entity) {
    if (bridge.clickedEntity(
        players.of(player), entity.getUniqueId(), Locations.of(entity.getLocation()).block())) {
      event.setCancelled(true);
    }
  }

  private void expectSwing(Player player) {
    swings.expect(player.getUniqueId(), server.getCurrentTick());
  }

  /** In adventure mode the server makes a left-click of any swing, going by the look before it. */
  private static boolean namesBlock(PlayerInteractEvent event) {
    return event.getAction() == Action.RIGHT_CLICK_BLOCK
        || (event.getAction() == Action.LEFT_CLICK_BLOCK
            && event.getPlayer().getGameMode() != GameMode.ADVENTURE);
  }
}
