package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.scene.Lifecycle;
import io.github.parlormc.bridge.wire.Up;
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
    boolean hidden = player.isMarkedVanished();
    int seen = 0;
    int unaware = 0;
    for (HostPlayer other : host.players()) {
      if (!other.id().equals(player.id())) {
        boolean blind = !other.canSee(player);
        hidden |= blind;
        // Two who are hidden from each other are only kept apart, as by a list for each world.
        if (player.canSee(other)) {
          seen++;
          unaware += blind ? 1 : 0;
        }
      }
    }
    boolean widely = player.isMarkedVanished() || (unaware > 0 && 2 * unaware >= seen);
    boolean changed = hidden ? vanished.add(player.id()) : vanished.remove(player.id());
    changed |= widely ? fromMost.add(player.id()) : fromMost.remove(player.id());
    if (changed) {
      declare();
    }
  }

  @Override
  public void tick(BooleanSupplier hasTime) {
    turn = (turn + 1) % TICKS_PER_ROUND;
    for (HostPlayer player : host.players()) {
      if (Math.floorMod(player.id().hashCode(), TICKS_PER_ROUND) == turn) {
        check(player);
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
