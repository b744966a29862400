package io.github.parlormc.bridge.paper.world;

import java.util.List;
import java.util.function.Supplier;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDismountEvent;
import org.bukkit.event.entity.EntityMountEvent;
import org.bukkit.event.entity.EntitySpawnEvent;
import org.bukkit.event.entity.EntityTeleportEvent;
import org.bukkit.event.vehicle.VehicleCreateEvent;
import org.bukkit.event.vehicle.VehicleEnterEvent;
import org.bukkit.event.vehicle.VehicleExitEvent;
import org.bukkit.plugin.Plugin;

/**
 * Uncancels the events that the bridge's own spawns, teleports and mounts raise, so that neither a
 * guard nor another plugin blocks them. Used on the server thread.
 */
public final class EventOverride implements Listener {
  private boolean acting;

  public EventOverride(Plugin plugin) {
    for (Class<? extends Event> type :
        List.of(
            EntitySpawnEvent.class,
            VehicleCreateEvent.class,
            EntityTeleportEvent.class,
            EntityMountEvent.class,
            VehicleEnterEvent.class,
            EntityDismountEvent.class,
            VehicleExitEvent.class)) {
      plugin
          .getServer()
          .getPluginManager()
          .registerEvent(
              type, this, EventPriority.HIGHEST, (listener, event) -> allow(event), plugin);
    }
  }

  /** Runs an action with its events uncancelled, and returns what it does. */
  <T> T force(Supplier<T> action) {
    acting = true;
    try {
      return action.get();
    } finally {
      acting = false;
    }
  }

  private void allow(Event event) {
    if (acting && event instanceof Cancellable refusable) {
      refusable.setCancelled(false);
    }
  }
}
