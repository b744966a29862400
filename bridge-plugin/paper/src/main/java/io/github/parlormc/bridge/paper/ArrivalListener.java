package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.Bridge;
import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.paper.player.Players;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.PlayerDeathEvent;
import org.bukkit.event.player.PlayerChangedWorldEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.event.world.ChunkLoadEvent;

/** Reports players coming, dying and going, and chunks loading. Runs on the server thread. */
final class ArrivalListener implements Listener {
  private final Bridge bridge;
  private final Players players;

  ArrivalListener(Bridge bridge, Players players) {
    this.bridge = bridge;
    this.players = players;
  }

  /** On 1.21.4, a player whom a plugin has kicked during this event has quit already. */
  @EventHandler(priority = EventPriority.MONITOR)
  void onJoin(PlayerJoinEvent event) {
    if (event.getPlayer().isOnline()) {
      bridge.joined(players.of(event.getPlayer()));
    }
  }

  /** First, so that a plugin that saves or carries inventories finds the player's own. */
  @EventHandler(priority = EventPriority.LOWEST)
  void onLeaving(PlayerQuitEvent event) {
    bridge.leaving(players.of(event.getPlayer()));
  }

  /** First, for a plugin that keeps an inventory for each world. */
  @EventHandler(priority = EventPriority.LOWEST)
  void onLeftWorld(PlayerChangedWorldEvent event) {
    bridge.lentMaps().takeBack(players.of(event.getPlayer()));
  }

  @EventHandler(priority = EventPriority.MONITOR)
  void onChangedWorld(PlayerChangedWorldEvent event) {
    bridge.visits().changedWorld(players.of(event.getPlayer()));
  }

  @EventHandler(priority = EventPriority.MONITOR)
  void onQuit(PlayerQuitEvent event) {
    bridge.quit(players.of(event.getPlayer()));
    players.release(event.getPlayer());
  }

  @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
  void onDeath(PlayerDeathEvent event) {
    bridge.died(players.of(event.getPlayer()));
  }

  @EventHandler(priority = EventPriority.MONITOR)
  void onChunkLoad(ChunkLoadEvent event) {
    bridge.chunkLoaded(
        new Chunk(event.getWorld().getName(), event.getChunk().getX(), event.getChunk().getZ()));
  }
}
