package io.github.parlormc.bridge.blocks;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.host.ChunkCopy;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Up;
import io.github.parlormc.bridge.wire.Volume;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;

/**
 * Answers the sidecar's reads, each once its chunk is as described. Only the copying of a chunk
 * happens on the server thread.
 */
public final class RegionReader {
  private static final int MAX_HEIGHT = 1024;

  private static final class Waiting {
    final Down.Read read;
    final Chunk chunk;

    /** Whether the painter knows that the chunk is loaded, which a host may tell it late. */
    boolean announced;

    Waiting(Down.Read read, Chunk chunk, boolean announced) {
      this.read = read;
      this.chunk = chunk;
      this.announced = announced;
    }
  }

  private final Host host;
  private final Painter painter;
  private final Restorer restorer;
  private final Pins pins;
  private final Uplink uplink;
  private final Executor worker;
  private final List<Waiting> waiting = new ArrayList<>();

  public RegionReader(
      Host host, Painter painter, Restorer restorer, Pins pins, Uplink uplink, Executor worker) {
    this.host = host;
    this.painter = painter;
    this.restorer = restorer;
    this.pins = pins;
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
    } else if (restorer.hurry(chunk) || !painter.layers().over(read.world(), box).isEmpty()) {
      waiting.add(new Waiting(read, chunk, world.isLoaded(chunk.x(), chunk.z())));
    } else {
      copy(world, read, chunk);
    }
  }

  public void tick() {
    waiting.removeIf(this::finish);
  }

  /** Forgets the reads of a session that is over. */
  public void abandon() {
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
      if (!pins.ask(world, each.chunk)) {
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
    if (restorer.hurry(each.chunk) || painter.hurry(each.chunk)) {
      return false;
    }
    copy(world, each.read, each.chunk);
    return true;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The last stage reports every failure.
  private void copy(HostWorld world, Down.Read read, Chunk chunk) {
    int minY = world.minY();
    int maxY = world.maxY();
    world
        .copy(chunk.x(), chunk.z())
        .thenApplyAsync(copy -> answer(read, copy, minY, maxY), worker)
        .exceptionally(e -> notLoaded(read, e))
        .thenAccept(uplink::send);
  }

  private static Up.Region noWorld(Down.Read read) {
    return failure(read, "there is no loaded world named " + read.world());
  }

  private static Up.Region notLoaded(Down.Read read, Throwable cause) {
    return failure(read, "a chunk could not be loaded: " + cause.getMessage());
  }

  private static Up.Region answer(Down.Read read, ChunkCopy copy, int minY, int maxY) {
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
        null);
  }

  private static Up.Region failure(Down.Read read, String reason) {
    return new Up.Region(read.id(), 0, 0, null, List.of(), reason);
  }
}
