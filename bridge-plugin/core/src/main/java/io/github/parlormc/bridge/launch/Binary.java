package io.github.parlormc.bridge.launch;

import java.nio.file.Path;

/** Where the sidecar's program comes from. */
interface Binary {
  /** Returns a file that may be run. It is asked before each start, off the server thread. */
  Path prepare() throws Unusable;

  /** Its message tells the owner what is wrong and what to do. */
  final class Unusable extends Exception {
    Unusable(String message) {
      super(message);
    }
  }
}
