package io.github.parlormc.bridge.host;

import io.github.parlormc.bridge.geometry.Location;
import org.jspecify.annotations.Nullable;

/** An entity that the bridge summoned. Called on the server thread. */
public interface HostEntity {
  /** False once it has died, been removed, or gone with its chunk or world. */
  boolean isPresent();

  Location location();

  /** Moves it to a place in a loaded chunk of its world. */
  void moveTo(Location to);

  /** Has a hunter chase and attack a player, or with null nobody. */
  void hunt(@Nullable HostPlayer prey);

  void remove();
}
