package io.github.parlormc.bridge.world;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.contract.ContractFixture;
import io.github.parlormc.bridge.contract.Rig;
import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.memory.MemoryHost;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import io.github.parlormc.bridge.wire.Volume;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorldsTest extends ContractFixture<MemoryHost> {
  private static final String ISLE = "isle";
  private static final Pos SPOT = new Pos(3, 64, 3);
  private static final Box ONE = new Box(SPOT, SPOT);

  @Override
  protected MemoryHost newRig() {
    return new MemoryHost();
  }

  @Test
  void aDeletionThatFailsIsTriedAgain() {
    open(flatWorld(ISLE, false));
    rig.failingDeletions = 3;

    sidecar.remove("world");

    await("the world to go", () -> !rig.hasWorld(ISLE));
    assertThat(rig.failingDeletions).isZero();
    assertThat(rig.hasLogged("isle can't be deleted yet")).isTrue();
  }

  @Test
  void aDeletionLeftUndoneWaitsForTheSidecarAfterARestart() {
    open(flatWorld(ISLE, false));
    rig.failingDeletions = Integer.MAX_VALUE;
    sidecar.remove("world");
    rig.stop();
    rig.failingDeletions = 0;

    rig.start(folder);
    tickAWhile();
    assertThat(rig.hasWorld(ISLE)).isTrue();

    sidecar.handshake();
    await("the world to go", () -> !rig.hasWorld(ISLE));
  }

  @Test
  void whatWasBuiltOnABlueprintStandsUntilTheSidecarSaysOtherwise() {
    sidecar.put("ground", blueprint(GLASS));
    open(flatWorld(ISLE, false));
    sidecar.put("hut", new Part.Blocks(ISLE, SPOT, 0, Volume.of(ONE, pos -> GOLD), List.of(), 0));
    await("the hut", () -> rig.blockAt(ISLE, SPOT).equals(GOLD));
    rig.stop();

    rig.start(folder);
    await("the world", () -> rig.world(ISLE) != null);
    tickAWhile();
    assertThat(rig.blockAt(ISLE, SPOT)).isEqualTo(GOLD);
    tickAWhile();
    assertThat(rig.blockAt(ISLE, SPOT)).as("once its chunk has been loaded").isEqualTo(GOLD);

    sidecar.handshake();
    await("the ground", () -> rig.blockAt(ISLE, SPOT).equals(GLASS));
  }

  @Test
  void aWorldThatFailsToOpenIsReportedOnceAndTriedUntilItOpens() {
    rig.failingOpenings = 3;
    sidecar.put("world", flatWorld(ISLE, false));
    assertThat(sidecar.next(Up.Problem.class).reason()).contains("the disk is full");

    awaitWorld(ISLE);

    assertThat(sidecar.unread(Up.Problem.class)).isEmpty();
  }

  @Test
  void aNewSessionIsToldWhyAWorldDoesNotOpen() {
    rig.failingOpenings = Integer.MAX_VALUE;
    sidecar.put("world", flatWorld(ISLE, false));
    sidecar.next(Up.Problem.class);

    sidecar.send(new Down.Synced());

    assertThat(sidecar.next(Up.Problem.class).reason()).contains("the disk is full");
  }

  @Test
  void aWorldThatComesToBeKeptIsNoLongerDeleted() {
    open(flatWorld(ISLE, false));
    open(flatWorld(ISLE, true));

    sidecar.remove("world");

    tickAWhile();
    assertThat(rig.hasWorld(ISLE)).isTrue();
  }

  @Test
  void anOwnersLoadedWorldOfTheSameNameGetsNoBlocksAndNoVisitors() {
    rig.makeWorld(ISLE, SPOT, GOLD);
    rig.loadWorld(ISLE);
    assertThat(rig.blockAt(ISLE, SPOT)).isEqualTo(GOLD);
    Rig.Client ann = rig.join("Ann");
    Location entrance = new Location(ISLE, 3, 65, 3, 0, 0);

    sidecar.put("ground", blueprint(GLASS));
    sidecar.put("world", flatWorld(ISLE, false));
    sidecar.put("hut", new Part.Blocks(ISLE, SPOT, 0, Volume.of(ONE, pos -> STONE), List.of(), 0));
    sidecar.put(
        "visit",
        new Part.Visit(ann.id(), 1, ISLE, ONE, 2, entrance, false, false, true, false, null, null));

    tickAWhile();
    assertThat(rig.blockAt(ISLE, SPOT)).isEqualTo(GOLD);
    assertThat(ann.location().world()).isEqualTo(rig.world());
  }

  @Test
  void aKeptWorldsBlueprintLeavesTheOwnersBuildingAlone() {
    rig.makeWorld(ISLE, SPOT, GOLD);
    sidecar.put("ground", blueprint(GLASS));

    open(flatWorld(ISLE, true));
    rig.blockAt(ISLE, SPOT);

    tickAWhile();
    assertThat(rig.blockAt(ISLE, SPOT)).isEqualTo(GOLD);
  }

  @Test
  void aBlueprintThatChangesIsRedrawnAndItsFaultsAreReported() {
    sidecar.put("ground", blueprint("minecraft:cheese"));
    open(flatWorld(ISLE, false));
    assertThat(sidecar.next(Up.Problem.class).key()).isEqualTo("ground");

    sidecar.put("ground", blueprint(GLASS));

    await("the glass", () -> rig.blockAt(ISLE, SPOT).equals(GLASS));
  }

  @ParameterizedTest
  @CsvSource({"../isle, base", "isle, ../base", "Isle, base"})
  void aNameThatCouldBeAPathIsRefused(String name, String template) {
    sidecar.put("world", new Part.World(name, 0, template, List.of(), 0, SPOT, false, false));

    assertThat(sidecar.next(Up.Problem.class).reason()).contains("a world's name must be");
    tickAWhile();
    assertThat(rig.worldNames()).containsExactly(rig.world());
  }

  private void open(Part.World world) {
    sidecar.put("world", world);
    awaitWorld(world.name());
  }

  /** Long enough for two sweeps. */
  private void tickAWhile() {
    IntStream.range(0, 50).forEach(unused -> rig.tick());
  }

  private static Part.Blueprint blueprint(String state) {
    return new Part.Blueprint(ISLE, SPOT, Volume.of(ONE, pos -> state));
  }
}
