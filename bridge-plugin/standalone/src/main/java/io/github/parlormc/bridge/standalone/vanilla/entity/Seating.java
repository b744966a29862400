package io.github.parlormc.bridge.standalone.vanilla.entity;

import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.Player;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.PlayerInputEvent;

/** Players who ride. Minestom neither lets them off nor puts them where their clients do. */
public final class Seating {
  /** How far a rider's feet are below what they sit on. */
  private static final double RIDER_OFFSET = 0.6;

  private Seating() {}

  public static void listen(EventNode<Event> events) {
    events.addListener(
        PlayerInputEvent.class,
        event -> {
          if (event.hasPressedShiftKey()) {
            dismount(event.getPlayer());
          }
        });
  }

  /** Minestom lets a rider's client say where they are, which vanilla leaves to the vehicle. */
  public static Pos feetOf(Player player) {
    Entity vehicle = player.getVehicle();
    return vehicle == null
        ? player.getPosition()
        : player.getPosition().withCoord(vehicle.getPosition().sub(0, RIDER_OFFSET, 0));
  }

  public static void dismount(Entity rider) {
    Entity vehicle = rider.getVehicle();
    if (vehicle != null) {
      vehicle.removePassenger(rider);
    }
  }
}
