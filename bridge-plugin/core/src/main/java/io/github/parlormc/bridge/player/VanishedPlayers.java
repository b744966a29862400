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
  private int turn;

  public VanishedPlayers(Host host, Uplink uplink) {
    this.host = host;
    this.uplink = uplink;
  }

  /** Sends the whole list, which a new sidecar needs before the roster. */
  public void declare() {
    uplink.send(new Up.Vanished(List.copyOf(vanished)));
  }

  /** Looks at one player now, as before the sidecar hears that they have logged in. */
  public void check(HostPlayer player) {
    boolean hidden =
        player.isMarkedVanished()
            || host.players().stream()
                .anyMatch(other -> !other.id().equals(player.id()) && !other.canSee(player));
    if (hidden ? vanished.add(player.id()) : vanished.remove(player.id())) {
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
    if (vanished.remove(player.id())) {
      declare();
    }
  }
}
