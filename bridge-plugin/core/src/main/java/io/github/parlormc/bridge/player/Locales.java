package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.scene.Lifecycle;
import io.github.parlormc.bridge.wire.Up;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.BooleanSupplier;

/**
 * Tells the sidecar each client's language. It looks for changes now and then, and hears no event,
 * so that a client can't flood the sidecar with them. Used on the server thread.
 */
public final class Locales implements Lifecycle {
  private static final int TICKS_BETWEEN_LOOKS = 20;

  private final Host host;
  private final Uplink uplink;
  private final Map<UUID, String> reported = new HashMap<>();
  private long ticks;

  public Locales(Host host, Uplink uplink) {
    this.host = host;
    this.uplink = uplink;
  }

  /** Reports everybody's, to a sidecar that knows none. */
  public void declare() {
    reported.clear();
    host.players().forEach(this::report);
  }

  /** Reports a player's, if it is news. */
  public void report(HostPlayer player) {
    String locale = player.locale();
    if (!locale.equals(reported.put(player.id(), locale))) {
      uplink.send(new Up.Locale(player.id(), locale));
    }
  }

  @Override
  public void tick(BooleanSupplier hasTime) {
    if (++ticks % TICKS_BETWEEN_LOOKS == 0) {
      host.players().forEach(this::report);
    }
  }

  @Override
  public void quit(HostPlayer player) {
    reported.remove(player.id());
  }
}
