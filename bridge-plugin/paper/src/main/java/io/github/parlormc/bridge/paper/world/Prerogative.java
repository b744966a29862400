package io.github.parlormc.bridge.paper.world;

import java.util.List;
import java.util.function.BooleanSupplier;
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
 * Lets the bridge make, move and seat entities where its own rules or another plugin would refuse.
 * Used on the server thread.
 */
public final class Prerogative implements Listener {
  private boolean acting;

  public Prerogative(Plugin plugin) {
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

  /** Returns whether the deed succeeded. */
  boolean insist(BooleanSupplier deed) {
    acting = true;
    try {
      return deed.getAsBoolean();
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
