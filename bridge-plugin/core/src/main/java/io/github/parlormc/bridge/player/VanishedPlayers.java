package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.scene.Lifecycle;
import io.github.parlormc.bridge.wire.Up;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.BooleanSupplier;

/**
 * Tells the sidecar who is hidden from anybody, so that its website does not give them away. No
 * event says so for every plugin, so each player is looked at once a second. Used on the server
 * thread.
 */
public final class VanishedPlayers implements Lifecycle {
  private static final int TICKS_PER_ROUND = 20;

  private final Host host;
  private final Uplink uplink;
  private final Set<UUID> vanished = new LinkedHashSet<>();

  /** Leaves out those whom a few have chosen not to see, as with a hub's item to hide players. */
  private final Set<UUID> fromMost = new LinkedHashSet<>();

  private int turn;

  public VanishedPlayers(Host host, Uplink uplink) {
    this.host = host;
    this.uplink = uplink;
  }

  /** Sends the whole list, which a new sidecar needs before the roster. */
  public void declare() {
    uplink.send(new Up.Vanished(List.copyOf(vanished), List.copyOf(fromMost)));
  }

  /** Looks at one player now, as before the sidecar hears that they have logged in. */
  public void check(HostPlayer player) {
    check(player, host.players());
  }

  private void check(HostPlayer player, Collection<? extends HostPlayer> online) {
    boolean marked = player.isMarkedVanished();
    boolean hidden = marked;
    int unaware = 0;
    for (HostPlayer other : online) {
      if (!other.canSee(player) && !other.id().equals(player.id())) {
        hidden = true;
        // Two who are hidden from each other are only kept apart, as by a list for each world.
        unaware += player.canSee(other) ? 1 : 0;
      }
    }
    boolean widely = marked || (unaware > 0 && 2L * unaware >= countSeenBy(player, online));
    boolean changed = hidden ? vanished.add(player.id()) : vanished.remove(player.id());
    changed |= widely ? fromMost.add(player.id()) : fromMost.remove(player.id());
    if (changed) {
      declare();
    }
  }

  private static long countSeenBy(HostPlayer player, Collection<? extends HostPlayer> online) {
    return online.stream()
        .filter(other -> !other.id().equals(player.id()) && player.canSee(other))
        .count();
  }

  @Override
  public void tick(BooleanSupplier hasTime) {
    turn = (turn + 1) % TICKS_PER_ROUND;
    Collection<? extends HostPlayer> online = host.players();
    for (HostPlayer player : online) {
      if (Math.floorMod(player.id().hashCode(), TICKS_PER_ROUND) == turn) {
        check(player, online);
      }
    }
  }

  @Override
  public void quit(HostPlayer player) {
    fromMost.remove(player.id());
    if (vanished.remove(player.id())) {
      declare();
    }
  }
}
