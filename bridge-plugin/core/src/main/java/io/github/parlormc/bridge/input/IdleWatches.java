package io.github.parlormc.bridge.input;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.scene.PartHandler;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Tells the sidecar when a watched player stops playing, and when they start again. It counts
 * ticks, so a server that stalls makes nobody idle. Used on the server thread.
 */
public final class IdleWatches implements PartHandler {
  private static final long TICKS_PER_SECOND = 20;

  private static final class Watch {
    final Entry entry;
    final Part.IdleWatch part;
    long stillTicks;

    /** Null until the player has been seen in this login. */
    @Nullable Location last;

    /** Null while the sidecar may not know. */
    @Nullable Boolean reported;

    Watch(Entry entry, Part.IdleWatch part) {
      this.entry = entry;
      this.part = part;
    }
  }

  private final Host host;
  private final Uplink uplink;
  private final Map<String, Watch> watches = new HashMap<>();
  private final Set<UUID> active = ConcurrentHashMap.newKeySet();
  private boolean linked;

  public IdleWatches(Host host, Uplink uplink) {
    this.host = host;
    this.uplink = uplink;
  }

  /** A player clicked, chatted or gave a command. Safe on any thread. */
  public void acted(UUID player) {
    active.add(player);
  }

  @Override
  public void add(Entry entry) {
    if (entry.part() instanceof Part.IdleWatch part) {
      watches.put(entry.key(), new Watch(entry, part));
    }
  }

  @Override
  public void remove(Entry entry) {
    watches.remove(entry.key());
  }

  @Override
  public void joined(HostPlayer player) {
    watches.replaceAll(
        (key, watch) ->
            watch.part.player().equals(player.id()) ? new Watch(watch.entry, watch.part) : watch);
  }

  @Override
  public void pause() {
    linked = false;
  }

  @Override
  public void resume() {
    linked = true;
    watches.values().forEach(watch -> watch.reported = null);
  }

  @Override
  public void tick(BooleanSupplier hasTime) {
    Set<UUID> acted = Set.copyOf(active);
    active.removeAll(acted);
    for (Watch watch : watches.values()) {
      HostPlayer player = host.player(watch.part.player());
      if (player != null) {
        update(watch, player, acted.contains(player.id()));
      }
    }
  }

  private void update(Watch watch, HostPlayer player, boolean acted) {
    Location at = player.location();
    if (acted || !at.equals(watch.last)) {
      watch.stillTicks = 0;
    } else if (linked) {
      watch.stillTicks++;
    }
    watch.last = at;
    Boolean idle = watch.stillTicks >= Math.max(1, watch.part.seconds()) * TICKS_PER_SECOND;
    if (linked && !idle.equals(watch.reported)) {
      watch.reported = idle;
      uplink.send(new Up.Idle(player.identity(), watch.entry.key(), watch.entry.hash(), idle));
    }
  }
}
