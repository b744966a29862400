package io.github.parlormc.bridge.paper.world;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerChangedWorldEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.event.world.WorldUnloadEvent;

/**
 * Makes it noon in a world without changing the time in any other. From 26.1 on, Paper's {@code
 * time.affects-all-worlds} gives all worlds one clock, and then players are only shown noon. Used
 * on the server thread.
 */
final class FixedDaytime implements Listener {
  private static final long NOON = 6000;

  /** The time that a player was shown before, which a plugin may have set. */
  private record PlayerTime(long offset, boolean relative) {}

  private final Server server;
  private final Set<UUID> worlds = new HashSet<>();
  private final Map<UUID, PlayerTime> earlier = new HashMap<>();

  FixedDaytime(Server server) {
    this.server = server;
  }

  /** Sets a world's clock, unless it may be shared. Returns whether it did. */
  boolean set(World world) {
    // No API tells of the setting, but worlds with one clock always agree on the time.
    boolean shared = server.getWorlds().getFirst().getFullTime() == world.getFullTime();
    if (!shared) {
      world.setTime(NOON);
    }
    return !shared;
  }

  /** Shows noon to whoever is in a world, for as long as they are. */
  void show(World world) {
    worlds.add(world.getUID());
    world.getPlayers().forEach(this::update);
  }

  /** Gives everybody their own time back. */
  void close() {
    worlds.clear();
    server.getOnlinePlayers().forEach(this::update);
  }

  @EventHandler(priority = EventPriority.MONITOR)
  void onJoin(PlayerJoinEvent event) {
    update(event.getPlayer());
  }

  @EventHandler(priority = EventPriority.MONITOR)
  void onChangeWorld(PlayerChangedWorldEvent event) {
    update(event.getPlayer());
  }

  /** The server does not save a player's time. */
  @EventHandler(priority = EventPriority.MONITOR)
  void onQuit(PlayerQuitEvent event) {
    earlier.remove(event.getPlayer().getUniqueId());
  }

  @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
  void onUnload(WorldUnloadEvent event) {
    worlds.remove(event.getWorld().getUID());
  }

  private void update(Player player) {
    if (worlds.contains(player.getWorld().getUID())) {
      earlier.putIfAbsent(
          player.getUniqueId(),
          new PlayerTime(player.getPlayerTimeOffset(), player.isPlayerTimeRelative()));
      player.setPlayerTime(NOON, /* relative= */ false);
    } else {
      PlayerTime time = earlier.remove(player.getUniqueId());
      if (time != null) {
        player.setPlayerTime(time.offset, time.relative);
      }
    }
  }
}
