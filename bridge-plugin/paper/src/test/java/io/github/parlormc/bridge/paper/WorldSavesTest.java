package io.github.parlormc.bridge.paper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.paper.world.BlockStates;
import io.github.parlormc.bridge.paper.world.EventOverride;
import io.github.parlormc.bridge.paper.world.PaperWorld;
import io.github.parlormc.bridge.paper.world.WorldSaves;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Up;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.bukkit.World;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Marker;
import org.bukkit.event.world.EntitiesLoadEvent;
import org.bukkit.plugin.Plugin;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mockbukkit.mockbukkit.MockBukkit;

/**
 * With no patience, the files are read once. A save that they don't show then ends in a flush, so
 * no test has to wait to see that it was not taken for written.
 */
class WorldSavesTest extends PaperFixture {
  private static final Chunk NEAR = new Chunk("world", 0, 0);
  private static final Chunk FAR = new Chunk("world", -33, 70);
  private static final Duration ENDLESS = Duration.ofDays(1);

  private final List<WorldSaves> opened = new ArrayList<>();

  @AfterEach
  void stopReading() {
    opened.forEach(WorldSaves::close);
  }

  @ParameterizedTest
  @CsvSource({"1, 0", "2, 0", "3, 0", "4, 1"})
  void onlyACompressionThatCannotBeReadNeedsAFlush(int compression, int flushes) {
    rig.overworld.regions.compression = compression;

    finish(restore(world(ENDLESS), "7 terrain"));

    assertThat(rig.overworld.flushes).isEqualTo(flushes);
  }

  @ParameterizedTest
  @CsvSource({"NETHER, DIM-1", "THE_END, DIM1", "NETHER, ''", "CUSTOM, dimensions/minecraft/world"})
  void everyDimensionsFilesAreFound(World.Environment environment, String folder) {
    rig.overworld.setEnvironment(environment);
    rig.overworld.regions.dimension = folder;

    finish(restore(world(Duration.ZERO), "7 terrain"));

    assertThat(rig.overworld.flushes).isZero();
  }

  @Test
  void aSaveIsWaitedForWhileTheServerTicks() {
    rig.overworld.writer = regions -> {};
    CompletableFuture<Void> saving = restore(world(ENDLESS), "7 terrain");
    tick(100);
    assertThat(saving).isNotDone();

    rig.overworld.regions.writeAll();

    finish(saving);
    assertThat(rig.overworld.flushes).isZero();
  }

  @Test
  void anEarlierSaveOfOneChunkDoesNotPassForThisOne() {
    PaperWorld world = world(Duration.ZERO);
    finish(restore(world, "7 terrain/10"));
    assertThat(rig.overworld.flushes).isZero();

    rig.overworld.writer = regions -> regions.write("region", NEAR.x(), NEAR.z());
    finish(restore(world, "7 terrain/1"));

    assertThat(rig.overworld.flushes).isOne();
  }

  @Test
  void anEarlierSaveOfOneChunksEntitiesDoesNotPassForThisOne() {
    PaperWorld world = world(Duration.ZERO);
    rig.loadChunk(FAR.x(), FAR.z());
    finish(world.saveEntities(Set.of(NEAR, FAR)));
    assertThat(rig.overworld.flushes).isZero();

    rig.overworld.writer = regions -> regions.write("entities", NEAR.x(), NEAR.z());
    finish(world.saveEntities(Set.of(NEAR, FAR)));

    assertThat(rig.overworld.flushes).isOne();
    assertThat(markers()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"region", "entities"})
  void aWholeWorldsSaveIsNotTakenForWrittenWhileOneKindOfFileLacksIt(String written) {
    WorldSaves saves = world(Duration.ZERO).saves();
    rig.loadChunk(FAR.x(), FAR.z());
    finish(saves.saveLoaded(rig.overworld));
    assertThat(rig.overworld.flushes).isZero();

    rig.overworld.writer =
        regions -> {
          for (var chunk : rig.overworld.getLoadedChunks()) {
            regions.write(written, chunk.getX(), chunk.getZ());
          }
        };
    finish(saves.saveLoaded(rig.overworld));

    assertThat(rig.overworld.flushes).isOne();
    assertThat(markers()).isEmpty();
  }

  @Test
  void nothingIsFlushedOnceSavingIsSwitchedOff() {
    rig.overworld.writer = regions -> rig.overworld.setAutoSave(false);

    assertThatThrownBy(() -> finish(restore(world(Duration.ZERO), "7 terrain")))
        .hasMessageContaining("/save-on");
    assertThat(rig.overworld.flushes).isZero();
  }

  @Test
  void noTableSeesAMarkerAndNoneOutlastsThePlugin() {
    rig.overworld.writer = regions -> {};
    var unused = world(ENDLESS).saveEntities(Set.of(NEAR));
    Entity stand = rig.build(ArmorStand.class, at(3, 65, 3), "King");
    assertThat(markers()).hasSize(1);

    sidecar.send(new Down.Read(1, rig.world(), box(0, -64, 0, 15, 72, 15), true, false, null));
    assertThat(sidecar.next(Up.Found.class).entities())
        .singleElement()
        .matches(found -> found.id().equals(stand.getUniqueId()));

    rig.stop();
    assertThat(markers()).isEmpty();
    rig.start(folder);
  }

  @Test
  void theMarkersThatACrashLeftGoAsTheyLoad() {
    Marker left = spawn(Marker.class, rig.overworld.getBlockAt(1, 65, 1));
    Marker builders = spawn(Marker.class, rig.overworld.getBlockAt(2, 65, 2));
    left.addScoreboardTag("parlor_saving");

    new EntitiesLoadEvent(left.getChunk(), List.of(left, builders)).callEvent();

    assertThat(markers()).containsExactly(builders);
  }

  private PaperWorld world(Duration patience) {
    Plugin plugin = MockBukkit.createMockPlugin();
    EventOverride override = new EventOverride(plugin);
    WorldSaves saves =
        new WorldSaves(
            plugin, rig.server.getScheduler().getMainThreadExecutor(plugin), override, patience);
    opened.add(saves);
    return new PaperWorld(plugin, rig.overworld, new BlockStates(rig.server), saves, override);
  }

  private static CompletableFuture<Void> restore(PaperWorld world, String stamp) {
    for (Chunk chunk : List.of(NEAR, FAR)) {
      world.setNote(chunk.x(), chunk.z(), "3 earlier\n" + stamp);
    }
    return world.saveBlocks(Map.of(NEAR, List.of(stamp), FAR, List.of(stamp)));
  }

  private void finish(CompletableFuture<Void> saving) {
    await("the save", saving::isDone);
    saving.join();
  }

  private Collection<Marker> markers() {
    return rig.overworld.getEntitiesByClass(Marker.class);
  }
}
