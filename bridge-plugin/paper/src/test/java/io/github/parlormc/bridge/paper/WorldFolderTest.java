package io.github.parlormc.bridge.paper;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.bukkit.Difficulty;
import org.bukkit.GameRule;
import org.bukkit.Material;
import org.bukkit.event.world.WorldUnloadEvent;
import org.bukkit.generator.ChunkGenerator;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules of the worlds that the bridge opens, and what it does on disk. */
class WorldFolderTest extends PaperFixture {
  private static final Pos BUILT = new Pos(5, 100, 5);
  private static final Pos FAR = new Pos(100, 64, 100);

  @Override
  protected PaperRig newRig() {
    return new PaperRig(RigDisk.Layout.DIMENSIONS);
  }

  @Test
  void aMadeWorldIsAClearNoonInWhichNothingHappensByItself() {
    rig.overworld.setTime(18_000);
    // From 26.1 on the Nether has no clock, and so the time of a new world.
    rig.server.addWorld(new RigWorld(rig.server, "nether", Material.NETHERRACK));

    RigPluginWorld isle = open(isle(null));

    assertThat(
            List.of(
                GameRule.DO_DAYLIGHT_CYCLE,
                GameRule.DO_WEATHER_CYCLE,
                GameRule.DO_MOB_SPAWNING,
                GameRule.MOB_GRIEFING,
                GameRule.DO_FIRE_TICK))
        .allMatch(rule -> Objects.equals(isle.getGameRuleValue(rule), false));
    assertThat(isle.getGameRuleValue(GameRule.RANDOM_TICK_SPEED)).isZero();
    assertThat(isle.getTime()).isEqualTo(6000);
    assertThat(isle.getDifficulty()).isEqualTo(Difficulty.NORMAL);
    assertThat(isle.getPVP()).isFalse();
    assertThat(isle.creator.generateStructures()).isFalse();
    ChunkGenerator generator = requireNonNull(isle.creator.generator());
    assertThat(generator.getFixedSpawnLocation(isle, new Random(0)))
        .isEqualTo(new org.bukkit.Location(isle, 8, 65, 8));
    assertThat(requireNonNull(generator.getDefaultBiomeProvider(isle)).getBiomes(isle)).hasSize(1);
  }

  @Test
  void anOwnersKeptWorldKeepsItsGeneratorAndRules() {
    rig.makeWorld("lobby", BUILT, GOLD);

    RigPluginWorld lobby = open(flatWorld("lobby", true));

    assertThat(lobby.creator.generator()).isNull();
    assertThat(lobby.getDifficulty()).isEqualTo(Difficulty.EASY);
    assertThat(lobby.getGameRuleValue(GameRule.DO_DAYLIGHT_CYCLE)).isTrue();
  }

  @Test
  void aKeptWorldThatTheBridgeMadeKeepsItsTerrainAndIsNotGivenRulesAgain() {
    assertThat(open(flatWorld("lobby", true)).getDifficulty()).isEqualTo(Difficulty.NORMAL);

    restartAlone();

    await("the lobby", () -> rig.server.getWorld("lobby") != null);
    assertThat(rig.blockAt("lobby", FAR)).isEqualTo(STONE);
    // The mock saves no rules, so these are a new world's.
    assertThat(requireNonNull(rig.server.getWorld("lobby")).getDifficulty())
        .isEqualTo(Difficulty.EASY);
  }

  @Test
  void aLoadedTemplateIsCopiedWithWhatWasJustBuilt() {
    RigPluginWorld base = open(flatWorld("base", true));
    base.getBlockAt(5, 100, 5).setType(Material.GOLD_BLOCK);
    base.loadChunk(0, 0);

    open(isle("base"));

    assertThat(rig.blockAt("isle", BUILT)).isEqualTo(GOLD);
    assertThat(base.flushes).isZero();
    assertThat(base.getEntities()).isEmpty();
  }

  @Test
  void aLoadedTemplateIsSavedForOneCopyAtATimeAndCopiedOnlyOnceItIsWritten() {
    RigPluginWorld base = open(flatWorld("base", true));
    base.loadChunk(0, 0);
    base.writer = regions -> {};
    int saves = base.saves;

    sidecar.put("isle", isle("base"));
    sidecar.put("atoll", new Part.World("atoll", 0, "base", List.of(STONE), 64, FAR, false, false));
    open(flatWorld("other", false));
    await("the save", () -> base.saves > saves);
    assertThat(base.saves).isEqualTo(saves + 1);
    assertThat(List.of("isle", "atoll")).noneMatch(rig::hasWorld);

    base.writer = RigRegions::writeAll;
    base.regions.writeAll();
    for (String name : List.of("isle", "atoll")) {
      await(name, () -> rig.server.getWorld(name) != null);
      assertThat(rig.server.disk().folderOf(name).resolve("entities/r.0.0.mca")).exists();
    }
    assertThat(base.flushes).isZero();
  }

  @Test
  void aTemplateWhoseSavingIsSwitchedOffIsCopiedAsItIsOnDisk() {
    RigPluginWorld base = open(flatWorld("base", true));
    base.setAutoSave(false);
    int saves = base.saves;

    open(isle("base"));

    assertThat(base.saves).isEqualTo(saves);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "dimensions/minecraft/overworld"})
  void aTemplateDroppedBesideTheMainLevelIsCopiedAndLeftThere(String inner) throws IOException {
    Path base = rig.server.disk().container().resolve("base");
    RigDisk.save(base.resolve(inner), Map.of(BUILT, GOLD));
    List.of("level.dat", "uid.dat", "session.lock")
        .forEach(file -> RigDisk.write(base.resolve(file), List.of("base")));
    List<Path> before = filesIn(base);

    Path isle = open(isle("base")).getWorldFolder().toPath();

    assertThat(rig.blockAt("isle", BUILT)).isEqualTo(GOLD);
    assertThat(filesIn(base)).isEqualTo(before);
    assertThat(filesIn(isle))
        .map(file -> file.getFileName().toString())
        .doesNotContain("level.dat", "uid.dat", "session.lock");
  }

  @Test
  void aFolderThatIsNoWorldIsNeitherUsedNorDeleted() {
    Path notes = rig.server.disk().folderOf("isle").resolve("notes.txt");
    RigDisk.write(notes, List.of("mine"));

    sidecar.put("isle", isle(null));
    assertThat(sidecar.next(Up.Problem.class).reason()).contains("is in the way");
    sidecar.remove("isle");

    awaitForgotten();
    assertThat(notes).exists();
  }

  @Test
  void theMainWorldsFolderIsNotTakenForAFreeName() {
    sidecar.put("world", flatWorld("overworld", false));

    assertThat(sidecar.next(Up.Problem.class).reason()).contains("already has a world");
  }

  @Test
  void aWorldThatIsNotLoadedIsDeletedButNotWhatItLinksTo() throws IOException {
    rig.makeWorld("other", BUILT, GOLD);
    Path other = rig.server.disk().folderOf("other");
    List<Path> before = filesIn(other);
    RigPluginWorld isle = open(isle(null));
    Files.createSymbolicLink(isle.getWorldFolder().toPath().resolve("link"), other);
    rig.server.unloadWorld(isle, true);

    sidecar.remove("isle");

    awaitForgotten();
    assertThat(other.resolve("..").toFile().list()).containsExactlyInAnyOrder("overworld", "other");
    assertThat(filesIn(other)).isEqualTo(before);
  }

  @Test
  void aWorldThatAnotherPluginHoldsIsDeletedOnlyOnceItLetsGo() {
    Path isle = open(isle(null)).getWorldFolder().toPath();
    List<Boolean> onDiskWhenAsked = new ArrayList<>();
    rig.listen(
        WorldUnloadEvent.class,
        event -> {
          onDiskWhenAsked.add(Files.exists(isle));
          event.setCancelled(onDiskWhenAsked.size() < 3);
        });

    sidecar.remove("isle");

    await("the world to go", () -> !rig.hasWorld("isle"));
    assertThat(onDiskWhenAsked).containsExactly(true, true, true);
  }

  private RigPluginWorld open(Part.World world) {
    sidecar.put(world.name(), world);
    await("the world", () -> rig.server.getWorld(world.name()) != null);
    return (RigPluginWorld) requireNonNull(rig.server.getWorld(world.name()));
  }

  /** The bridge strikes a world from its list once it has done deleting it. */
  private void awaitForgotten() {
    await(
        "the isle to be struck off",
        () -> !contentOf(folder.resolve("made-worlds.json").toFile()).contains("isle"));
  }

  private static Part.World isle(@Nullable String template) {
    return new Part.World("isle", 0, template, List.of(STONE), 64, new Pos(8, 65, 8), false, false);
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.sorted().toList();
    }
  }
}
