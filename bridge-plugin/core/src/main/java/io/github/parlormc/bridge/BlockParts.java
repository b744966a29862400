package io.github.parlormc.bridge;

import io.github.parlormc.bridge.blocks.Grounds;
import io.github.parlormc.bridge.blocks.Painter;
import io.github.parlormc.bridge.blocks.Pins;
import io.github.parlormc.bridge.blocks.RegionReader;
import io.github.parlormc.bridge.blocks.Restorer;
import io.github.parlormc.bridge.blocks.Signs;
import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.scene.Countdowns;
import io.github.parlormc.bridge.scene.Keeper;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** The keepers of all that is described of blocks, put together. Used on the server thread. */
final class BlockParts {
  final Countdowns countdowns = new Countdowns(System::currentTimeMillis);
  final Grounds grounds;
  final Pins pins;
  final Painter painter;
  final RegionReader reader;

  /** The chunks in which nothing may be changed. */
  final Predicate<Chunk> barred;

  private final Signs signs;
  private final Restorer restorer;

  /** Draws nothing in the worlds that are {@code refused}, and moves no {@code guarded} entity. */
  BlockParts(
      Host host,
      Uplink uplink,
      Predicate<String> refused,
      Predicate<UUID> guarded,
      Executor worker) {
    grounds = new Grounds(host, uplink, this::redraw);
    barred = chunk -> refused.test(chunk.world()) || grounds.bars(chunk);
    signs = new Signs(host, barred, countdowns);
    pins = new Pins(host);
    painter = new Painter(host, barred, guarded, signs::redrawn);
    restorer = new Restorer(host, barred, painter, pins, uplink);
    reader = new RegionReader(host, painter, restorer, grounds, pins, uplink, worker);
  }

  List<Keeper> keepers() {
    return List.of(painter, grounds, signs, restorer);
  }

  /** The last steps of a tick, in order. */
  List<Runnable> steps(BooleanSupplier hasTime) {
    return List.of(
        () -> signs.write(hasTime),
        () -> painter.paint(hasTime),
        () -> restorer.tick(hasTime),
        reader::tick,
        pins::tick);
  }

  boolean isIdle() {
    return grounds.isIdle() && painter.isIdle() && signs.isIdle() && restorer.isIdle();
  }

  void chunkLoaded(Chunk chunk) {
    grounds.chunkLoaded(chunk);
    redraw(chunk);
  }

  private void redraw(Chunk chunk) {
    painter.chunkLoaded(chunk);
    signs.chunkLoaded(chunk);
  }

  void resume() {
    restorer.resume();
    countdowns.resume();
  }

  void lost() {
    reader.abandon();
    countdowns.pause();
  }
}
