package io.github.parlormc.bridge.blocks;

import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.scene.ChunkIndex;
import io.github.parlormc.bridge.scene.PartHandler;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Knows which chunks may be drawn in. A stamp stays in a loaded chunk only while its ground is
 * held, so no chunk that players were free to build in can pass for a room's. Used on the server
 * thread.
 */
public final class Grounds implements PartHandler {
  private static final int REPORT_TICKS = 10;

  private record Held(Entry entry, Part.Ground ground) {}

  private final Host host;
  private final Uplink uplink;
  private final List<Consumer<Chunk>> listeners = new ArrayList<>();
  private final ChunkIndex<Held> index = new ChunkIndex<>();

  /** Chunks whose stamps are to be compared with the grounds. */
  private final Set<Chunk> due = new HashSet<>();

  private final Set<Chunk> unstamped = new HashSet<>();

  /** Chunks that have had every stamp since they loaded, which spares reading their notes. */
  private final Set<Chunk> stamped = new HashSet<>();

  private long ticks;

  public Grounds(Host host, Uplink uplink) {
    this.host = host;
    this.uplink = uplink;
  }

  /** Tells a listener of each chunk that may be drawn in again. */
  public void onUnbarred(Consumer<Chunk> listener) {
    listeners.add(listener);
  }

  @Override
  public void add(Entry entry) {
    if (entry.part() instanceof Part.Ground ground) {
      index.add(ground.world(), ground.box(), new Held(entry, ground));
      Chunk.under(ground.world(), ground.box()).forEach(this::chunkLoaded);
    }
  }

  @Override
  public void remove(Entry entry) {
    if (entry.part() instanceof Part.Ground ground) {
      index.remove(ground.world(), ground.box(), new Held(entry, ground));
      Chunk.under(ground.world(), ground.box()).forEach(this::chunkLoaded);
    }
  }

  @Override
  public void chunkLoaded(Chunk chunk) {
    stamped.remove(chunk);
    due.add(chunk);
  }

  /**
   * Whether a loaded chunk lacks the stamp of a ground in it, so that it must be left alone. Such a
   * chunk is reported.
   */
  public boolean bars(Chunk chunk) {
    boolean barred = !stamped.contains(chunk) && !lacking(chunk).isEmpty();
    if (barred) {
      unstamped.add(chunk);
    }
    return barred;
  }

  /** Whether no loaded chunk waits for a stamp. */
  @Override
  public boolean isIdle() {
    return due.isEmpty() && unstamped.isEmpty();
  }

  /** The ground in a chunk that has this stamp. */
  Part.@Nullable Ground find(Chunk chunk, String stamp) {
    return index.in(chunk).stream()
        .map(Held::ground)
        .filter(ground -> ground.stamp().equals(stamp))
        .findFirst()
        .orElse(null);
  }

  /** Erases stale stamps, and tells the sidecar of missing ones until it has dealt with them. */
  @Override
  public void tick(BooleanSupplier hasTime) {
    ticks++;
    if (isIdle()) {
      return;
    }
    List<Chunk> chunks = List.copyOf(due);
    due.clear();
    for (Chunk chunk : chunks) {
      HostWorld world = worldOf(chunk);
      if (world != null) {
        Stamps.retainGrounds(
            world, chunk, index.in(chunk).stream().map(held -> held.ground.stamp()).toList());
        bars(chunk);
      }
    }
    List<Chunk> freed = List.copyOf(unstamped).stream().filter(chunk -> !bars(chunk)).toList();
    freed.forEach(unstamped::remove);
    listeners.forEach(freed::forEach);
    if (ticks % REPORT_TICKS == 0) {
      unstamped.stream()
          .flatMap(chunk -> lacking(chunk).stream())
          .map(held -> new Up.Unstamped(held.entry.key(), held.entry.hash()))
          .distinct()
          .forEach(uplink::send);
    }
  }

  private List<Held> lacking(Chunk chunk) {
    List<Held> there = index.in(chunk);
    HostWorld world = there.isEmpty() ? null : worldOf(chunk);
    if (world == null) {
      return List.of();
    }
    List<String> stamps = Stamps.of(world, chunk);
    List<Held> lacking =
        there.stream().filter(held -> !stamps.contains(held.ground.stamp())).toList();
    if (lacking.isEmpty()) {
      stamped.add(chunk);
    }
    return lacking;
  }

  private @Nullable HostWorld worldOf(Chunk chunk) {
    HostWorld world = host.world(chunk.world());
    return world != null && world.isLoaded(chunk.x(), chunk.z()) ? world : null;
  }
}
