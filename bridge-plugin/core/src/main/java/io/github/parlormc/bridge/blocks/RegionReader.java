package io.github.parlormc.bridge.blocks;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.ChunkCopy;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.scene.Lifecycle;
import io.github.parlormc.bridge.wire.Codec;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import io.github.parlormc.bridge.wire.Volume;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Answers the sidecar's reads, each once its chunk is as described. Only the copying of a chunk,
 * and of its details, happens on the server thread.
 */
public final class RegionReader implements Lifecycle {
  private static final int MAX_HEIGHT = 1024;

  /** Each waiting read keeps a chunk loaded. One command has up to four reads at a time. */
  private static final int MAX_WAITING = 256;

  private static final class Waiting {
    final Down.Read read;
    final Chunk chunk;

    /** Whether the painter knows that the chunk is loaded, which a host may tell it late. */
    boolean announced;

    /** For a read with details: the blocks, which say where the block entities are. */
    @Nullable CompletableFuture<ChunkCopy> copy;

    Waiting(Down.Read read, Chunk chunk, boolean announced) {
      this.read = read;
      this.chunk = chunk;
      this.announced = announced;
    }
  }

  private final Host host;
  private final Painter painter;
  private final Restorer restorer;
  private final Grounds grounds;
  private final Evictions evictions;
  private final ChunkTickets tickets;
  private final Uplink uplink;
  private final Executor worker;
  private final List<Waiting> waiting = new ArrayList<>();

  public RegionReader(
      Host host,
      Painter painter,
      Restorer restorer,
      Grounds grounds,
      ChunkTickets tickets,
      Uplink uplink,
      Executor worker) {
    this.host = host;
    this.painter = painter;
    this.restorer = restorer;
    this.grounds = grounds;
    evictions = new Evictions(host, painter.displacer(), tickets);
    this.tickets = tickets;
    this.uplink = uplink;
    this.worker = worker;
  }

  public void read(Down.Read read) {
    HostWorld world = host.world(read.world());
    Box box = read.box();
    Chunk chunk = Chunk.of(read.world(), box.min());
    if (world == null) {
      uplink.send(noWorld(read));
    } else if (box.isEmpty()
        || box.size().y() > MAX_HEIGHT
        || !chunk.equals(Chunk.of(read.world(), box.max()))) {
      uplink.send(failure(read, "a read must lie in one chunk and be at most 1024 blocks high"));
    } else if (waiting.size() >= MAX_WAITING) {
      uplink.send(failure(read, "too many reads are waiting; try again"));
    } else if (read.details()
        || read.raw()
        || restorer.hurry(chunk)
        || !painter.layers().over(read.world(), box).isEmpty()) {
      waiting.add(new Waiting(read, chunk, world.isLoaded(chunk.x(), chunk.z())));
    } else {
      answer(world, read, world.copy(chunk.x(), chunk.z()));
    }
  }

  @Override
  public void tick(BooleanSupplier hasTime) {
    waiting.removeIf(this::finish);
  }

  /** Forgets the reads of a session that is over. */
  @Override
  public void pause() {
    waiting.clear();
  }

  /** Returns whether the read has been dealt with. */
  private boolean finish(Waiting each) {
    HostWorld world = host.world(each.chunk.world());
    if (world == null) {
      uplink.send(noWorld(each.read));
      return true;
    }
    try {
      if (!tickets.ask(world, each.chunk) || !stamp(world, each)) {
        return false;
      }
    } catch (CompletionException e) {
      uplink.send(notLoaded(each.read, e));
      return true;
    }
    if (!each.announced) {
      each.announced = true;
      painter.chunkLoaded(each.chunk);
    }
    if (!each.read.raw()
        && (grounds.bars(each.chunk) || restorer.hurry(each.chunk) || painter.hurry(each.chunk))) {
      return false;
    }
    if (each.read.details()) {
      return inspect(world, each);
    }
    answer(world, each.read, world.copy(each.chunk.x(), each.chunk.z()));
    return true;
  }

  /** Writes the read's stamp, if it has one, and returns false while that has to wait. */
  private boolean stamp(HostWorld world, Waiting each) {
    String stamp = each.read.stamp();
    Part.Ground ground = stamp == null ? null : grounds.find(each.chunk, stamp);
    if (ground == null) {
      return true;
    }
    if (ground.evict() && !evictions.clear(world, each.chunk, ground.box())) {
      return false;
    }
    Stamps.add(world, each.chunk, ground.stamp());
    each.announced = false;
    return true;
  }

  /** Returns whether the read has been dealt with. */
  private boolean inspect(HostWorld world, Waiting each) {
    if (!host.entityStore().isLoaded(each.chunk)) {
      return false;
    }
    if (each.copy == null) {
      each.copy = world.copy(each.chunk.x(), each.chunk.z());
    }
    if (!each.copy.isDone()) {
      return false;
    }
    try {
      List<Up.Found> pages =
          RegionDetails.of(each.read, world, host.entityStore(), each.copy.join().blockEntities());
      if (!pages.stream().allMatch(Codec::fits)) {
        uplink.send(tooLarge(each.read));
        return true;
      }
      pages.forEach(uplink::send);
      answer(world, each.read, each.copy);
    } catch (RuntimeException e) {
      uplink.send(
          failure(each.read, "something there could not be written down: " + e.getMessage()));
    }
    return true;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The last stage reports every failure.
  private void answer(HostWorld world, Down.Read read, CompletableFuture<ChunkCopy> copying) {
    int minY = world.minY();
    int maxY = world.maxY();
    List<String> stamps =
        read.raw() ? Stamps.of(world, Chunk.of(read.world(), read.box().min())) : List.of();
    copying
        .thenApplyAsync(copy -> region(read, copy, minY, maxY, stamps), worker)
        .thenApply(region -> Codec.fits(region) ? region : tooLarge(read))
        .exceptionally(e -> notLoaded(read, e))
        .thenAccept(uplink::send);
  }

  private static Up.Region noWorld(Down.Read read) {
    return failure(read, "there is no loaded world named " + read.world());
  }

  /**
   * The whole read fails, because anything left out would be destroyed when the region is restored.
   */
  private static Up.Region tooLarge(Down.Read read) {
    Pos near = read.box().min();
    return failure(
        read,
        "the blocks or entities near x %d, z %d hold too much; empty them"
            .formatted(near.x(), near.z()));
  }

  private static Up.Region notLoaded(Down.Read read, Throwable cause) {
    return failure(read, "a chunk could not be loaded: " + cause.getMessage());
  }

  private static Up.Region region(
      Down.Read read, ChunkCopy copy, int minY, int maxY, List<String> stamps) {
    Volume volume =
        Volume.of(
            read.box(),
            pos -> pos.y() < minY || pos.y() > maxY ? Volume.NONE : copy.states().apply(pos));
    return new Up.Region(
        read.id(),
        minY,
        maxY,
        volume,
        copy.blockEntities().stream().filter(read.box()::contains).toList(),
        stamps,
        null);
  }

  private static Up.Region failure(Down.Read read, String reason) {
    return new Up.Region(read.id(), 0, 0, null, List.of(), List.of(), reason);
  }
}
