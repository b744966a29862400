package io.github.parlormc.bridge.world;

import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.guard.Permissions;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.scene.ChunkIndex;
import io.github.parlormc.bridge.scene.PartHandler;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.BooleanSupplier;

/**
 * Tells the sidecar which zones a player is in, whenever that changes. Used on the server thread.
 */
public final class Zones implements PartHandler {
  private static final int CHECK_TICKS = 2;

  private record Held(String key, Part.Zone zone) {}

  private final Host host;
  private final Permissions permissions;
  private final Uplink uplink;
  private final ChunkIndex<Held> index = new ChunkIndex<>();
  private final Map<String, Integer> countByWorld = new HashMap<>();
  private final Map<UUID, List<String>> reported = new HashMap<>();

  /** Players whose last report the sidecar may have missed. */
  private final Set<UUID> unheard = new HashSet<>();

  private long ticks;

  public Zones(Host host, Permissions permissions, Uplink uplink) {
    this.host = host;
    this.permissions = permissions;
    this.uplink = uplink;
  }

  @Override
  public void add(Entry entry) {
    if (entry.part() instanceof Part.Zone zone) {
      countByWorld.merge(zone.world(), 1, Integer::sum);
      if (zone.polygon().stream().anyMatch(corner -> corner.size() != 2)) {
        throw new IllegalArgumentException("each corner of a zone needs an x and a z");
      }
      index.add(zone.world(), zone.box(), new Held(entry.key(), zone));
    }
  }

  @Override
  public void remove(Entry entry) {
    if (entry.part() instanceof Part.Zone zone) {
      countByWorld.computeIfPresent(zone.world(), (world, count) -> count == 1 ? null : count - 1);
      index.remove(zone.world(), zone.box(), new Held(entry.key(), zone));
    }
  }

  @Override
  public void quit(HostPlayer player) {
    reported.remove(player.id());
    unheard.remove(player.id());
  }

  /** Has everybody reported afresh, since the sidecar may have missed something. */
  @Override
  public void resume() {
    unheard.addAll(reported.keySet());
  }

  @Override
  public void tick(BooleanSupplier hasTime) {
    if (ticks++ % CHECK_TICKS != 0) {
      return;
    }
    for (HostPlayer player : host.players()) {
      Location at = player.location();
      List<String> last = reported.get(player.id());
      if (last == null && !countByWorld.containsKey(at.world())) {
        continue;
      }
      List<String> now =
          index.in(Chunk.of(at.world(), at.block())).stream()
              .filter(held -> contains(held.zone, at))
              .map(Held::key)
              .sorted()
              .toList();
      if (unheard.remove(player.id()) || !now.equals(last)) {
        reported.put(player.id(), now);
        uplink.send(new Up.Moved(permissions.describe(player), now));
      }
    }
  }

  /** A line going east from inside a polygon crosses an odd number of its sides. */
  private static boolean contains(Part.Zone zone, Location at) {
    List<List<Double>> corners = zone.polygon();
    boolean inside = corners.isEmpty();
    for (int i = 0; i < corners.size(); i++) {
      List<Double> a = corners.get(i);
      List<Double> b = corners.get((i + 1) % corners.size());
      if ((a.get(1) > at.z()) != (b.get(1) > at.z())
          && at.x()
              < a.get(0) + (at.z() - a.get(1)) * (b.get(0) - a.get(0)) / (b.get(1) - a.get(1))) {
        inside = !inside;
      }
    }
    return inside && zone.box().contains(at.block());
  }
}
