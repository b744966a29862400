package io.github.parlormc.bridge.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.memory.MemoryHost;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Volume;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PainterTest {
  private static final String STONE = "minecraft:stone";
  private static final String AIR = "minecraft:air";
  private static final String GOLD = "minecraft:gold_block";
  private static final Box TOWER = new Box(new Pos(0, 0, 0), new Pos(15, 99, 15));
  private static final Box SKY = new Box(new Pos(0, 100, 0), new Pos(47, 199, 15));
  private static final Pos SPOT = new Pos(3, 90, 3);

  private final MemoryHost host = new MemoryHost();
  private final Painter painter =
      new Painter(host, chunk -> false, entity -> false, (world, box) -> {});

  @BeforeEach
  void loadThreeChunks() {
    for (int x = 0; x < 3; x++) {
      host.memory.load(x, 0);
    }
  }

  @Test
  void aTickDrawsOneLayerAndThenOnlyWhileThereIsTime() {
    painter.add(blocks(TOWER, 0, STONE));

    painter.tick(() -> false);
    assertThat(host.memory.changes).hasSize(256);

    AtomicInteger looks = new AtomicInteger();
    painter.tick(() -> looks.incrementAndGet() < 3);
    assertThat(host.memory.changes).hasSize(4 * 256);
    assertThat(painter.isIdle()).isFalse();
  }

  @Test
  void aSmallEditOvertakesBulkAndIsNotDrawnOver() {
    painter.add(blocks(TOWER, 0, STONE));
    painter.add(blocks(new Box(SPOT, SPOT), 1, GOLD));

    painter.tick(() -> false);
    assertThat(host.memory.changes).containsExactly(SPOT);

    painter.tick(() -> true);
    assertThat(host.blockAt(SPOT)).isEqualTo(GOLD);
    assertThat(host.memory.changes).hasSize(100 * 256);
  }

  @Test
  void aPartThatChangesHalfWayIsDrawnAgainFromItsFoot() {
    Entry stone = blocks(TOWER, 0, STONE);
    painter.add(stone);
    painter.tick(() -> false);

    painter.remove(stone);
    painter.add(blocks(TOWER, 0, GOLD));
    painter.tick(() -> true);

    assertThat(host.blockAt(TOWER.min())).isEqualTo(GOLD);
    assertThat(host.blockAt(TOWER.max())).isEqualTo(GOLD);
  }

  @Test
  void aPartThatComesAndGoesWithinATickIsNeverDrawn() {
    Entry piece = blocks(new Box(SPOT, SPOT), 0, GOLD);
    painter.add(piece);
    painter.remove(piece);

    painter.tick(() -> true);

    assertThat(host.memory.changes).isEmpty();
  }

  @Test
  void anUnloadedChunkWaitsAndNothingIsDrawnBeyondTheWorldsHeight() {
    painter.add(blocks(new Box(new Pos(-1, 319, 0), new Pos(0, 321, 0)), 0, GOLD));
    painter.tick(() -> true);
    assertThat(host.memory.changes).containsExactly(new Pos(0, 319, 0));
    assertThat(painter.isIdle()).isTrue();

    host.memory.load(-1, 0);
    painter.chunkLoaded(new Chunk("world", -1, 0));
    painter.tick(() -> true);

    assertThat(host.memory.changes).containsExactly(new Pos(0, 319, 0), new Pos(-1, 319, 0));
  }

  @Test
  void blueprintsThatAreRightAlreadyAreComparedALittleInEachTick() {
    describeSkyOfWorld(null);

    painter.tick(() -> true);
    assertThat(painter.isIdle()).isFalse();

    painter.tick(() -> true);
    assertThat(painter.isIdle()).isTrue();
  }

  @Test
  void blueprintsWaitForATickInWhichNoneOfTheirChunksHasLoaded() {
    describeSkyOfWorld(null);
    painter.tick(() -> true);
    painter.tick(() -> true);
    Pos stray = SKY.min();
    host.memory.paint(stray.x(), stray.y(), stray.z(), GOLD);
    painter.chunkLoaded(Chunk.of("world", stray));

    painter.tick(() -> true);
    assertThat(host.blockAt(stray)).isEqualTo(GOLD);

    painter.tick(() -> true);
    assertThat(host.blockAt(stray)).isEqualTo(AIR);
  }

  @Test
  void blueprintsThatNeedAChangeGetAllTheTime() {
    host.memory.paint(32, SKY.min().y(), 0, GOLD);
    describeSkyOfWorld(null);

    painter.tick(() -> true);

    assertThat(painter.isIdle()).isTrue();
    assertThat(host.blockAt(new Pos(32, SKY.min().y(), 0))).isEqualTo(AIR);
  }

  @Test
  void theBlueprintsOfATemplatesCopyGetAllTheTime() {
    describeSkyOfWorld("template");

    painter.tick(() -> true);

    assertThat(painter.isIdle()).isTrue();
  }

  @Test
  void otherPartsAndAChunkThatIsBeingReadGoBeforeBlueprints() {
    describeSkyOfWorld(null);
    painter.add(blocks(TOWER, 0, STONE));

    painter.tick(() -> false);
    assertThat(host.blockAt(TOWER.min())).isEqualTo(STONE);

    assertThat(painter.hurry(new Chunk("world", 2, 0))).isTrue();
  }

  /** Describes a world whose one blueprint is 300 layers of air, over three chunks. */
  private void describeSkyOfWorld(@Nullable String template) {
    Part.World world = new Part.World("world", 1, template, List.of(), 0, SPOT, false, false);
    painter.add(new Entry("world", "hash", world));
    painter.add(blocks(SKY, Integer.MIN_VALUE, AIR));
  }

  private static Entry blocks(Box box, int layer, String state) {
    return new Entry(
        state,
        "hash",
        new Part.Blocks("world", box.min(), layer, Volume.of(box, pos -> state), List.of(), 0));
  }
}
