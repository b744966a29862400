package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.Bridge;
import io.github.parlormc.bridge.geometry.Chunk;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.event.world.ChunkLoadEvent;

/** Reports players coming and going, and chunks loading. Runs on the server thread. */
final class ArrivalListener implements Listener {
  private final Bridge bridge;

  ArrivalListener(Bridge bridge) {
    this.bridge = bridge;
  }

  @EventHandler(priority = EventPriority.MONITOR)
  void onJoin(PlayerJoinEvent event) {
    bridge.joined(new PaperPlayer(event.getPlayer()));
  }

  @EventHandler(priority = EventPriority.MONITOR)
  void onQuit(PlayerQuitEvent event) {
    bridge.quit(new PaperPlayer(event.getPlayer()));
  }

  @EventHandler(priority = EventPriority.MONITOR)
  void onChunkLoad(ChunkLoadEvent event) {
    bridge.chunkLoaded(
        new Chunk(event.getWorld().getName(), event.getChunk().getX(), event.getChunk().getZ()));
  }
}
