package io.github.parlormc.bridge.launch;

import java.util.HashSet;
import java.util.Set;
import org.slf4j.Logger;

/**
 * Shows the sidecar's lines in the server's log, each at its own level. While it fails to start,
 * try after try, only what is new is shown.
 */
final class LogRelay {
  /** More lines than a failure to start has. */
  private static final int REMEMBERED = 200;

  private final Logger log;
  private final Set<String> thisTry = new HashSet<>();
  private Set<String> lastFailure = Set.of();

  LogRelay(Logger log) {
    this.log = log;
  }

  /** A line without a level is what a sidecar says as it fails. */
  void show(String line) {
    if (thisTry.size() < REMEMBERED) {
      thisTry.add(line);
    }
    if (lastFailure.contains(line)) {
      return;
    }
    String[] parts = line.split(" ", 2);
    switch (parts.length == 2 ? parts[0] : "") {
      case "DEBUG" -> log.debug("{}", parts[1]);
      case "INFO" -> log.info("{}", parts[1]);
      case "WARN" -> log.warn("{}", parts[1]);
      case "ERROR" -> log.error("{}", parts[1]);
      default -> log.error("{}", line);
    }
  }

  void endTry(boolean failedToStart) {
    lastFailure = failedToStart ? Set.copyOf(thisTry) : Set.of();
    thisTry.clear();
  }
}
