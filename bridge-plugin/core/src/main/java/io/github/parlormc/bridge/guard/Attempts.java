package io.github.parlormc.bridge.guard;

import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.player.Notice;
import io.github.parlormc.bridge.player.Notices;
import io.github.parlormc.bridge.player.RateLimiter;
import io.github.parlormc.bridge.scene.Lifecycle;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Sender;
import io.github.parlormc.bridge.wire.Up;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Tells the sidecar what players try where a guard relays it. A host may report every attempt
 * anywhere. Used on the server thread.
 */
public final class Attempts implements Lifecycle {
  /**
   * One right-click is reported for each hand, and again for the air. Holding repeats it after 200
   * ms.
   */
  private static final long SAME_PRESS_NANOS = 120_000_000;

  private final Notices notices;
  private final Guards guards;
  private final Permissions permissions;
  private final Predicate<HostPlayer> frozen;
  private final Uplink uplink;
  private final RateLimiter rateLimiter;
  private final LongSupplier nanos;
  private final Map<UUID, Long> lastPress = new HashMap<>();

  /** Relays nothing of a player who is {@code frozen}. */
  public Attempts(
      Guards guards,
      Permissions permissions,
      Predicate<HostPlayer> frozen,
      Uplink uplink,
      RateLimiter rateLimiter,
      LongSupplier nanos,
      Notices notices) {
    this.notices = notices;
    this.guards = guards;
    this.frozen = frozen;
    this.permissions = permissions;
    this.uplink = uplink;
    this.rateLimiter = rateLimiter;
    this.nanos = nanos;
  }

  /** A player finished digging a block. */
  public void broke(HostPlayer player, Pos pos) {
    relay(player, Action.BREAK, pos, player.inventory().heldToken());
  }

  /** A player right-clicked a block, or with null the air. */
  public void used(HostPlayer player, @Nullable Pos pos) {
    relay(player, Action.USE, pos, player.inventory().heldToken());
  }

  /** A player tried to throw away a token, which the host has put back. */
  public void dropped(HostPlayer player, String token) {
    relay(player, Action.DROP, null, token);
  }

  /** A player clicked an entity that the scene describes. */
  public void touched(HostPlayer player, Entry entity) {
    if (isNewPress(player)) {
      String token = player.inventory().heldToken();
      send(
          player,
          new Up.Touched(
              uplink.now(), permissions.describe(player), entity.key(), entity.hash(), token));
    }
  }

  /** A player clicked an entity that a guard protects, which is at a block. */
  public void handled(HostPlayer player, UUID entity, Pos pos) {
    relay(player, guards.relayer(player, entity), Action.USE, pos, player.inventory().heldToken());
  }

  @Override
  public void quit(HostPlayer player) {
    lastPress.remove(player.id());
  }

  private void relay(HostPlayer player, Action action, @Nullable Pos pos, String token) {
    Entry guard = guards.relayer(player, action, pos == null ? player.location().block() : pos);
    relay(player, guard, action, pos, token);
  }

  private void relay(
      HostPlayer player, @Nullable Entry guard, Action action, @Nullable Pos pos, String token) {
    if (guard != null
        && !player.isSpectator()
        && (action == Action.USE ? isNewPress(player) : rateLimiter.allowsAction(player))) {
      Sender sender = permissions.describe(player);
      send(
          player,
          new Up.Attempt(
              uplink.now(), sender, guard.key(), guard.hash(), token, action.wireName, pos));
    }
  }

  private boolean isNewPress(HostPlayer player) {
    long now = nanos.getAsLong();
    Long last = lastPress.get(player.id());
    boolean fresh = last == null || now - last >= SAME_PRESS_NANOS;
    if (fresh) {
      lastPress.put(player.id(), now);
    }
    return fresh;
  }

  private void send(HostPlayer player, Up message) {
    if (!frozen.test(player) && !uplink.send(message)) {
      player.showActionBar(notices.say(Notice.AWAY));
    }
  }
}
