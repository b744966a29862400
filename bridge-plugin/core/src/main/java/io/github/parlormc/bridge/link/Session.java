package io.github.parlormc.bridge.link;

import io.github.parlormc.bridge.wire.Frame;
import io.github.parlormc.bridge.wire.Up;
import java.util.Arrays;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One unbroken conversation with the sidecar. Nothing is ever sent again: after a gap the session
 * is given up, and the next one starts by comparing scenes. {@link Link} guards it with its lock.
 */
final class Session {
  private static final int CLOCK_SAMPLES = 32;

  final String id = UUID.randomUUID().toString();
  boolean welcomed;
  long received;
  @Nullable String reasonForSilence;

  /** When the sidecar was last heard, and last spoken to, in local milliseconds. */
  long heardAt;

  long beatAt;

  private long sent;
  private final long[] clockOffsets = new long[CLOCK_SAMPLES];
  private int clockSamples;

  Session(long now) {
    heardAt = now;
    beatAt = now;
  }

  Frame frame(long lease, Up message) {
    return new Frame(Frame.VERSION, id, ++sent, lease, message);
  }

  void sampleClock(long sidecarClock, long now) {
    clockOffsets[clockSamples++ % CLOCK_SAMPLES] = sidecarClock - now;
  }

  /** Estimates the sidecar's clock from the recent sample with the least delay. */
  long sidecarClock(long now) {
    return now + Arrays.stream(clockOffsets).limit(clockSamples).max().orElse(0);
  }
}
