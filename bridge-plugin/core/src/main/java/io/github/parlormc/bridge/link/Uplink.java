package io.github.parlormc.bridge.link;

import io.github.parlormc.bridge.wire.Up;

/** The way to the sidecar. Any thread may use it, and it never blocks. */
public interface Uplink {
  /** Queues a message, and returns false if it was dropped because the sidecar is away. */
  boolean send(Up message);

  /** The time on the sidecar's clock, in milliseconds, for stamping an input. */
  long now();
}
