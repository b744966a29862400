package io.github.parlormc.bridge.scene;

import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.host.HostPlayer;
import java.util.function.BooleanSupplier;

/**
 * The events that the bridge passes to each of its handlers, in the order in which they are
 * registered. A handler overrides the ones that it needs. Called on the server thread.
 */
public interface Lifecycle {
  /** Starts a tick. The scene is still the one that players saw when they sent their input. */
  default void beforeMessages() {}

  /**
   * Does one tick's work, after the sidecar's messages have been applied.
   *
   * @param hasTime false once the tick's time budget, which all handlers share, is spent
   */
  default void tick(BooleanSupplier hasTime) {}

  /** A player is logging in, and no handler's {@link #joined} has run yet. */
  default void beforeJoin(HostPlayer player) {}

  /** A player has logged in, or was online when the bridge started. */
  default void joined(HostPlayer player) {}

  /** A player has logged out. */
  default void quit(HostPlayer player) {}

  /** A chunk has loaded, and may have been saved under an older scene. */
  default void chunkLoaded(Chunk chunk) {}

  /** The bridge holds the whole scene of a new session. Earlier reports may have been lost. */
  default void resume() {}

  /** The session with the sidecar has ended. The parts stay as they are. */
  default void pause() {}

  /** The bridge is stopping, and will not tick again. */
  default void close() {}

  /** Whether nothing is left to draw in loaded chunks. */
  default boolean isIdle() {
    return true;
  }
}
