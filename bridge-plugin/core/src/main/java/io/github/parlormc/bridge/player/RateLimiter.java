package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.scene.Lifecycle;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/**
 * Limits each player's rate of input, so that one can't flood the link to the sidecar. Clicks on
 * blocks and entities need no limit, because rapid ones are merged into one press. Used on the
 * server thread.
 */
public final class RateLimiter implements Lifecycle {
  /** More than emptying a whole inventory takes, and less than the sidecar lets wait. */
  private static final int AT_ONCE = 60;

  /** The refill interval: a client breaks at most one block a tick. */
  private static final long EACH_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

  /** A token bucket for each player, stored as the time at which it will be full again. */
  private record TokenBucket(int most, long eachNanos, Map<UUID, Long> fullAt) {
    TokenBucket(int most, long eachNanos) {
      this(most, eachNanos, new HashMap<>());
    }

    boolean take(UUID player, long now) {
      long owed = Math.max(0, fullAt.getOrDefault(player, now) - now) + eachNanos;
      boolean allowed = owed <= most * eachNanos;
      if (allowed) {
        fullAt.put(player, now + owed);
      }
      return allowed;
    }

    void forgetFull(long now) {
      fullAt.values().removeIf(at -> at - now <= 0);
    }
  }

  private final TokenBucket actions = new TokenBucket(AT_ONCE, EACH_NANOS);

  /**
   * Separate, because a client asks at each keystroke, and typing must not use up the command's
   * turn.
   */
  private final TokenBucket completions = new TokenBucket(AT_ONCE, EACH_NANOS);

  private final TokenBucket warnings = new TokenBucket(1, TimeUnit.SECONDS.toNanos(1));
  private final LongSupplier nanos;
  private final Notices notices;

  public RateLimiter(LongSupplier nanos, Notices notices) {
    this.nanos = nanos;
    this.notices = notices;
  }

  /** Counts an action. One that is too many must be dropped, and the player is told. */
  public boolean allowsAction(HostPlayer player) {
    long now = nanos.getAsLong();
    boolean allowed = actions.take(player.id(), now);
    if (!allowed && warnings.take(player.id(), now)) {
      player.send(notices.say(Notice.TOO_FAST));
    }
    return allowed;
  }

  public boolean allowsCompletion(HostPlayer player) {
    return completions.take(player.id(), nanos.getAsLong());
  }

  /** Drops full buckets. They outlive a logout, or logging in again would reset the limit. */
  @Override
  public void tick(BooleanSupplier hasTime) {
    long now = nanos.getAsLong();
    actions.forgetFull(now);
    completions.forgetFull(now);
    warnings.forgetFull(now);
  }
}
