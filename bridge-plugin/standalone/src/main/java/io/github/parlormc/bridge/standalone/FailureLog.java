package io.github.parlormc.bridge.standalone;

import java.io.IOException;
import java.net.BindException;
import java.util.Arrays;
import net.minestom.server.exception.ExceptionHandler;
import net.minestom.server.network.player.PlayerSocketConnection;
import org.slf4j.Logger;

/** Logs the failures that nothing else has dealt with, from any thread. */
record FailureLog(Logger log) implements ExceptionHandler {
  @Override
  public void handleException(Throwable failure) {
    if (isLostConnection(failure)) {
      log.debug("A client's connection was lost: {}", failure.getMessage());
    } else if (!(failure instanceof BindException)) {
      // A port that is taken gets a line of its own.
      log.error("Something went wrong", failure);
    }
  }

  /**
   * Whether a client's socket could not be read or written, after which Minestom lets the player
   * go. The message can't tell, since it differs with the timing, the system and its language.
   */
  private static boolean isLostConnection(Throwable failure) {
    return failure instanceof IOException
        && Arrays.stream(failure.getStackTrace())
            .map(StackTraceElement::getClassName)
            .anyMatch(PlayerSocketConnection.class.getName()::equals);
  }
}
