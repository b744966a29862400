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
 * Keeps one player from filling the link that all share. Clicks on blocks and entities need no
 * share, since reports that come faster than a hand count as one press. Used on the server thread.
 */
public final class Shares implements Lifecycle {
  /** More than emptying a whole inventory takes, and less than the sidecar lets wait. */
  private static final int AT_ONCE = 60;

  /** A client breaks at most one block a tick. */
  private static final long EACH_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

  /** How many more of something each player may have, which grows back with time. */
  private record Allowance(int most, long eachNanos, Map<UUID, Long> wholeAt) {
    Allowance(int most, long eachNanos) {
      this(most, eachNanos, new HashMap<>());
    }

    boolean take(UUID player, long now) {
      long owed = Math.max(0, wholeAt.getOrDefault(player, now) - now) + eachNanos;
      boolean allowed = owed <= most * eachNanos;
      if (allowed) {
        wholeAt.put(player, now + owed);
      }
      return allowed;
    }

    void forgetWhole(long now) {
      wholeAt.values().removeIf(at -> at - now <= 0);
    }
  }

  private final Allowance actions = new Allowance(AT_ONCE, EACH_NANOS);

  /** Apart, since a client asks at each key, and typing must not cost the command. */
  private final Allowance completions = new Allowance(AT_ONCE, EACH_NANOS);

  private final Allowance warnings = new Allowance(1, TimeUnit.SECONDS.toNanos(1));
  private final LongSupplier nanos;
  private final Notices notices;

  public Shares(LongSupplier nanos, Notices notices) {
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

  /** Forgets by time and not at a logout, which would give a fresh share. */
  @Override
  public void tick(BooleanSupplier hasTime) {
    long now = nanos.getAsLong();
    actions.forgetWhole(now);
    completions.forgetWhole(now);
    warnings.forgetWhole(now);
  }
}
