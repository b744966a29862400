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
import java.util.List;
import java.util.concurrent.Executor;

/** Answers the sidecar's reads. Only the copying of a chunk happens on the server thread. */
public final class RegionReader {
  private static final int MAX_HEIGHT = 1024;

  private final Host host;
  private final Uplink uplink;
  private final Executor worker;

  public RegionReader(Host host, Uplink uplink, Executor worker) {
    this.host = host;
    this.uplink = uplink;
    this.worker = worker;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The last stage reports every failure.
  public void read(Down.Read read) {
    HostWorld world = host.world(read.world());
    Box box = read.box();
    Chunk chunk = Chunk.of(read.world(), box.min());
    if (world == null) {
      uplink.send(failure(read, "there is no loaded world named " + read.world()));
    } else if (box.isEmpty()
        || box.size().y() > MAX_HEIGHT
        || !chunk.equals(Chunk.of(read.world(), box.max()))) {
      uplink.send(failure(read, "a read must lie in one chunk and be at most 1024 blocks high"));
    } else {
      int minY = world.minY();
      int maxY = world.maxY();
      world
          .copy(chunk.x(), chunk.z())
          .thenApplyAsync(copy -> answer(read, copy, minY, maxY), worker)
          .exceptionally(e -> failure(read, "a chunk could not be loaded: " + e.getMessage()))
          .thenAccept(uplink::send);
    }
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
