package io.github.parlormc.bridge.blocks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.memory.MemoryHost;
import io.github.parlormc.bridge.memory.MemoryWorld;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import io.github.parlormc.bridge.wire.Volume;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class RestorerTest implements Uplink {
  private static final String STONE = "minecraft:stone";
  private static final String GOLD = "minecraft:gold_block";
  private static final Pos WEST = new Pos(15, 70, 0);
  private static final Pos EAST = new Pos(16, 70, 0);
  private static final Entry TERRAIN = restore("terrain", new Box(WEST, EAST), 1, STONE);
  private static final Up DONE = new Up.Done("terrain", "hash");

  private final MemoryHost host = new MemoryHost();
  private final MemoryWorld world = host.memory;
  private final List<Up> sent = new ArrayList<>();
  private final ChunkTickets tickets = new ChunkTickets(host);
  private boolean refused;
  private Restorer restorer = boot();

  @Override
  public boolean send(Up message) {
    return sent.add(message);
  }

  @Override
  public long now() {
    return 0;
  }

  @Test
  void aTickWithNoTimePaintsOneLayerAndFewChunksAreHeld() {
    restorer.add(restore("terrain", new Box(new Pos(0, 0, 0), new Pos(159, 9, 15)), 1, STONE));

    tick(1);
    assertThat(world.changes).hasSize(256);
    assertThat(world.held).hasSize(4);

    tick(102);
    assertThat(world.changes).hasSize(100 * 256);
    assertThat(world.held).isEmpty();
    assertThat(sent).containsExactly(DONE);
  }

  @Test
  void doneWaitsForTheSaveAndIsSaidAgainInEachSession() {
    world.saving = new CompletableFuture<>();
    restorer.add(TERRAIN);
    tick(10);
    restorer.resume();
    assertThat(sent).isEmpty();

    world.saving.complete(null);
    tick(10);
    restorer.resume();

    assertThat(sent).containsExactly(DONE, DONE);
  }

  @Test
  void aCrashRedoesOnlyTheChunksThatWereNotSaved() {
    restorer.add(TERRAIN);
    tick(2);
    host.setBlock(WEST, GOLD);

    world.lose(1, 0);
    restorer = boot();
    restorer.add(TERRAIN);
    tick(2);

    assertThat(List.of(host.blockAt(WEST), host.blockAt(EAST))).containsExactly(GOLD, STONE);
  }

  @Test
  void theLaterRestoreWinsInEitherOrderAndOneSaveServesBoth() {
    restorer.add(restore("later", new Box(EAST, EAST), 2, GOLD));
    restorer.add(TERRAIN);
    restorer.add(restore("latest", new Box(WEST, WEST), 3, GOLD));

    tick(10);

    assertThat(List.of(host.blockAt(WEST), host.blockAt(EAST))).containsOnly(GOLD);
    assertThat(sent).hasSize(3).hasOnlyElementsOfType(Up.Done.class);
    assertThat(world.saves).isOne();
  }

  @Test
  void aFailedLoadOrSaveIsReportedOnceAndTriedAgain() {
    world.loading = CompletableFuture.failedFuture(new IOException("a file is damaged"));
    world.saving = CompletableFuture.failedFuture(new IOException("the disk is full"));
    restorer.add(TERRAIN);
    tick(500);
    world.loading = CompletableFuture.completedFuture(null);
    tick(500);
    assertThat(host.blockAt(EAST)).isEqualTo(STONE);
    assertThat(sent).singleElement().asString().contains("a file is damaged");

    world.saving = CompletableFuture.completedFuture(null);
    tick(500);

    assertThat(sent).hasSize(2).endsWith(DONE);
  }

  @Test
  void aChunkThatArrivesAfterItsRestoreHasGoneIsLetGo() {
    world.loading = new CompletableFuture<>();
    restorer.add(TERRAIN);
    tick(1);
    restorer.remove(TERRAIN);
    tick(1);

    world.loading.complete(null);
    tick(1);

    assertThat(world.held).isEmpty();
    assertThat(world.changes).isEmpty();
  }

  @Test
  void aRefusedWorldIsLeftAlone() {
    refused = true;
    restorer.add(TERRAIN);

    tick(10);

    assertThat(world.changes).isEmpty();
    assertThat(sent).isEmpty();
  }

  @Test
  void aStateThatTheServerLacksIsReportedAndLeftOut() {
    Volume volume =
        Volume.of(new Box(WEST, EAST), pos -> pos.equals(WEST) ? "minecraft:cheese" : STONE);
    Entry entry =
        new Entry("terrain", "hash", new Part.Restore("world", WEST, volume, List.of(), 1));

    assertThatThrownBy(() -> restorer.add(entry)).hasMessageContaining("has no minecraft:cheese");
    tick(10);

    assertThat(world.changes).containsExactly(EAST);
    assertThat(sent).containsExactly(DONE);
  }

  private Restorer boot() {
    Painter painter = new Painter(host, chunk -> refused, entity -> false, (name, box) -> {});
    return new Restorer(host, chunk -> refused, painter, tickets, this);
  }

  private void tick(int ticks) {
    for (int i = 0; i < ticks; i++) {
      restorer.tick(() -> false);
      tickets.tick(() -> true);
    }
  }

  private static Entry restore(String key, Box box, long since, String state) {
    return new Entry(
        key,
        "hash",
        new Part.Restore("world", box.min(), Volume.of(box, pos -> state), List.of(), since));
  }
}
