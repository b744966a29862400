package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.guard.Attempts;
import io.github.parlormc.bridge.paper.player.Players;
import io.github.parlormc.bridge.paper.world.Locations;
import org.bukkit.block.Block;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.inventory.EquipmentSlot;

/** Reports what players tried, once the guards have had their say. Runs on the server thread. */
final class AttemptListener implements Listener {
  private final Attempts attempts;
  private final Players players;

  AttemptListener(Attempts attempts, Players players) {
    this.attempts = attempts;
    this.players = players;
  }

  @EventHandler(priority = EventPriority.MONITOR)
  void onBreak(BlockBreakEvent event) {
    if (event.isCancelled()) {
      attempts.broke(players.of(event.getPlayer()), Locations.of(event.getBlock()));
    }
  }

  /** Hears cancelled events too, because a click in the air starts out as one. */
  @EventHandler(priority = EventPriority.MONITOR)
  void onInteract(PlayerInteractEvent event) {
    if (event.getAction().isRightClick() && event.getHand() == EquipmentSlot.HAND) {
      Block block = event.getClickedBlock();
      attempts.used(players.of(event.getPlayer()), block == null ? null : Locations.of(block));
    }
  }
}
