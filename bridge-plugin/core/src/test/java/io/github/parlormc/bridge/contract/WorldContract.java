package io.github.parlormc.bridge.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import io.github.parlormc.bridge.wire.Volume;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** What every host must do with the worlds that the sidecar describes. */
public abstract class WorldContract<R extends Rig> extends ContractFixture<R> {
  private static final String ISLE = "isle";
  private static final String SAND = "minecraft:sand";
  private static final Pos SPAWN = new Pos(8, 65, 8);
  private static final Pos SPOT = new Pos(3, 64, 3);
  private static final Pos BUILT = new Pos(5, 100, 5);

  @Test
  protected void aWorldIsGeneratedFromItsBlueprintsOverItsLayers() {
    Pos pit = new Pos(18, 64, 2);
    Pos gap = new Pos(19, 64, 2);
    Map<Pos, String> holes = Map.of(pit, AIR, gap, Volume.NONE);
    Box shore = box(12, 64, 0, 20, 64, 4);
    sidecar.put("world", isle(2, null));
    sidecar.put("hill", blueprint(box(-3, 64, -3, 3, 66, 3), GOLD));
    assertThat(rig.hasWorld(ISLE)).as("made before its last blueprint came").isFalse();

    sidecar.put(
        "shore",
        new Part.Blueprint(
            ISLE, shore.min(), Volume.of(shore, pos -> holes.getOrDefault(pos, GLASS))));

    awaitWorld(ISLE);
    assertThat(rig.blockAt(ISLE, new Pos(-3, 66, -3))).isEqualTo(GOLD);
    assertThat(rig.blockAt(ISLE, new Pos(-3, 63, -3))).isEqualTo(STONE);
    assertThat(rig.blockAt(ISLE, shore.max())).isEqualTo(GLASS);
    assertThat(rig.blockAt(ISLE, pit)).isEqualTo(AIR);
    assertThat(rig.blockAt(ISLE, gap)).isEqualTo(SAND);
    assertThat(List.of(62, 63, 64, 65))
        .map(y -> rig.blockAt(ISLE, new Pos(100, y, 100)))
        .containsExactly(AIR, STONE, SAND, AIR);
  }

  @Test
  protected void aBlueprintShowsAgainWhenWhatCoveredItIsRemoved() {
    Box one = new Box(SPOT, SPOT);
    sidecar.put("ground", blueprint(one, GOLD));
    sidecar.put("world", isle(1, null));
    awaitWorld(ISLE);
    sidecar.put("hole", new Part.Blocks(ISLE, SPOT, 0, Volume.of(one, pos -> AIR), List.of(), 0));
    await("the hole", () -> rig.blockAt(ISLE, SPOT).equals(AIR));

    sidecar.remove("hole");

    await("the ground", () -> rig.blockAt(ISLE, SPOT).equals(GOLD));
  }

  @Test
  protected void aWorldOpensAgainAfterARestartWithoutTheSidecar() {
    Pos far = new Pos(803, 64, 803);
    Location entrance = new Location(ISLE, 1.5, 65, 1.5, 0, 0);
    Rig.Client ann = rig.join("Ann");
    ann.quit();
    sidecar.put("rock", blueprint(new Box(far, far), GOLD));
    sidecar.put("world", isle(1, null));
    sidecar.put(
        "visit",
        new Part.Visit(
            ann.id(),
            1,
            ISLE,
            box(0, 64, 0, 7, 72, 7),
            2,
            entrance,
            false,
            false,
            false,
            false,
            null,
            null));
    awaitWorld(ISLE);

    restartAlone();

    awaitAt(rig.join("Ann"), entrance);
    assertThat(rig.blockAt(ISLE, far)).isEqualTo(GOLD);
    assertThat(rig.blockAt(ISLE, far.plus(1, 0, 0))).isEqualTo(SAND);
  }

  @Test
  protected void aWorldIsDeletedOnceWhoeverIsInsideHasBeenMovedOut() {
    Rig.Client ann = rig.join("Ann");
    sidecar.put("world", isle(0, null));
    awaitWorld(ISLE);
    sidecar.send(new Down.ToSpawn(ann.id(), ISLE, false));
    awaitAt(ann, new Location(ISLE, 0, 0, 0, 0, 0).movedTo(SPAWN));

    sidecar.remove("world");

    await("the world to go", () -> !rig.hasWorld(ISLE));
    assertThat(ann.location().world()).isEqualTo(rig.world());
  }

  @Test
  protected void anOwnersWorldOfTheSameNameIsRefusedAndNeverDeleted() {
    rig.makeWorld(ISLE, BUILT, GOLD);

    sidecar.put("world", isle(0, null));

    Up.Problem problem = sidecar.next(Up.Problem.class);
    assertThat(problem.key()).isEqualTo("world");
    assertThat(problem.reason()).contains("already has a world named isle");
    sidecar.remove("world");
    awaitSweep();
    openKept(ISLE);
    assertThat(rig.blockAt(ISLE, BUILT)).isEqualTo(GOLD);
  }

  /** As in a backup of a running server, which copied the list before the world was made. */
  @Test
  protected void aWorldThatIsMissingFromTheListIsKnownByItsFolder() throws IOException {
    sidecar.put("world", isle(0, null));
    awaitWorld(ISLE);
    rig.stop();
    Files.delete(folder.resolve("made-worlds.json"));
    rig.start(folder);
    sidecar.handshake();

    awaitWorld(ISLE);
    assertThat(sidecar.unread(Up.Problem.class)).isEmpty();
    sidecar.remove("world");
    await("the world to go", () -> !rig.hasWorld(ISLE));
  }

  @Test
  protected void aWorldThatHasBeenKeptIsTheOwners() {
    sidecar.put("world", isle(0, null));
    awaitWorld(ISLE);
    sidecar.put("world", flatWorld(ISLE, true));
    awaitSweep();

    sidecar.put("world", isle(0, null));

    assertThat(sidecar.next(Up.Problem.class).reason()).contains("already has a world named isle");
  }

  @Test
  protected void aKeptWorldIsMadeAndStays() {
    openKept("lobby");
    assertThat(rig.blockAt("lobby", SPOT)).isEqualTo(STONE);

    sidecar.remove("kept");

    awaitSweep();
    assertThat(rig.hasWorld("lobby")).isTrue();
  }

  @Test
  protected void aTemplateIsTheBaseAndIsLeftUntouched() {
    Pos beside = BUILT.plus(1, 0, 0);
    rig.makeWorld("base", BUILT, GOLD);
    sidecar.put("tower", blueprint(new Box(beside, beside), GLASS));

    sidecar.put("world", isle(1, "base"));

    awaitWorld(ISLE);
    await("the blueprint", () -> rig.blockAt(ISLE, beside).equals(GLASS));
    assertThat(rig.blockAt(ISLE, BUILT)).isEqualTo(GOLD);
    sidecar.remove("world");
    await("the world to go", () -> !rig.hasWorld(ISLE));
    openKept("base");
    assertThat(rig.blockAt("base", BUILT)).isEqualTo(GOLD);
    assertThat(rig.blockAt("base", beside)).isEqualTo(AIR);
  }

  @Test
  protected void aTemplateThatTheServerLacksIsDoneWithout() {
    sidecar.put("world", isle(0, "base"));

    awaitWorld(ISLE);
    assertThat(rig.blockAt(ISLE, SPOT)).isEqualTo(SAND);
    assertThat(rig.hasWorld("base")).isFalse();
  }

  private void openKept(String name) {
    sidecar.put("kept", flatWorld(name, true));
    awaitWorld(name);
  }

  /** Waits until the bridge has deleted what it no longer wants, by giving it one such world. */
  private void awaitSweep() {
    sidecar.put("scrap", flatWorld("scrap", false));
    awaitWorld("scrap");
    sidecar.remove("scrap");
    await("the scrap to go", () -> !rig.hasWorld("scrap"));
  }

  private static Part.World isle(int blueprints, @Nullable String template) {
    return new Part.World(
        ISLE, blueprints, template, List.of(STONE, SAND), 63, SPAWN, false, false);
  }

  private static Part.Blueprint blueprint(Box box, String state) {
    return new Part.Blueprint(ISLE, box.min(), Volume.of(box, pos -> state));
  }
}
