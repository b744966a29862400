package io.github.parlormc.bridge.host;

import io.github.parlormc.bridge.geometry.Location;
import java.util.List;

/** An entity that the bridge summoned. Called on the server thread. */
public interface HostEntity {
  /** False once it has died, been removed, or gone with its chunk or world. */
  boolean isPresent();

  Location location();

  /** Moves it to a place in a loaded chunk of its world. */
  void moveTo(Location to);

  /**
   * Has a hunter attack the nearest of some players, or nobody if there is none. If it is over
   * {@code leash} blocks from a home that is loaded, it is put back there first.
   */
  void hunt(List<HostPlayer> candidates, Location home, int leash);

  void remove();
}
