package io.github.parlormc.bridge.standalone;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.wire.Up;
import java.util.List;
import net.minestom.server.instance.InstanceContainer;
import org.junit.jupiter.api.Test;

class WorldsTest extends LinkedServer {
  private static final String ISLE = "isle";
  private static final Pos SPOT = new Pos(3, 70, 3);

  @Test
  void commandsActInTheWorldOfTheirSenderOrTarget() {
    open(flatWorld(ISLE, false));
    PacketClient ann = join("Ann", in(ISLE, 1, 1));
    PacketClient bob = rig.join("Bob");
    ann.makeOperator();

    ann.answer("setblock 3 70 3 gold_block");
    rig.answer("fill 3 70 3 3 71 3 glass");
    rig.answer("tp Ann 200 65 9");
    rig.answer("tp Bob Ann");

    assertThat(List.of(rig.blockAt(ISLE, SPOT), rig.blockAt(SPOT))).containsExactly(GOLD, GLASS);
    assertThat(List.of(ann.location(), bob.location())).containsOnly(in(ISLE, 200, 9));
    assertThat(rig.instance(ISLE).getTime()).isEqualTo(6000);
  }

  @Test
  void aKeptWorldIsSavedAndAPlayerLogsInWhereTheyLeft() {
    open(flatWorld(ISLE, true));
    PacketClient ann = join("Ann", in(ISLE, 1, 1));
    assertThat(ann.places(new Pos(3, 65, 3))).isTrue();

    restart();
    awaitWorld(ISLE);

    assertThat(rig.join("Ann").location()).isEqualTo(in(ISLE, 1, 1));
    assertThat(rig.blockAt(ISLE, new Pos(3, 65, 3))).isEqualTo(STONE);
  }

  @Test
  void aPlayerWhoseWorldIsGoneLogsInAtTheMainSpawn() {
    open(flatWorld(ISLE, false));
    join("Ann", in(ISLE, 40, 40)).quit();

    sidecar.remove(ISLE);
    await("the world to go", () -> !rig.hasWorld(ISLE));

    assertThat(rig.join("Ann").location()).isEqualTo(at(0, 64, 0));
  }

  @Test
  void theDeadRespawnAtTheirVisitsEntranceOrElseAtTheMainSpawn() {
    open(flatWorld(ISLE, false));
    PacketClient ann = join("Ann", in(ISLE, 1, 1));

    ann.dieAndRespawn();
    assertThat(ann.location()).isEqualTo(at(0, 64, 0));

    stash(ann, in(ISLE, 300, 300));
    ann.moveTo(in(ISLE, 340, 340));
    ann.dieAndRespawn();
    assertThat(ann.location()).isEqualTo(in(ISLE, 300, 300));
  }

  @Test
  void chunksThatNobodyIsNearAreUnloadedOnceTheyAreSaved() {
    open(flatWorld(ISLE, false));
    PacketClient ann = join("Ann", in(ISLE, 1, 1));
    ann.makeOperator();
    ann.answer("setblock 3 70 3 gold_block");
    InstanceContainer isle = rig.instance(ISLE);

    ann.moveTo(in(ISLE, 800, 0));
    await("the far chunks to go", () -> !isle.isChunkLoaded(1, 1));
    assertThat(isle.isChunkLoaded(0, 0)).as("the changed chunk").isTrue();
    assertThat(isle.isChunkLoaded(58, 8)).as("the edge of Ann's view").isTrue();

    ann.quit();
    rig.console("save-all");
    await("every chunk to go", () -> isle.getChunks().isEmpty());
    assertThat(rig.blockAt(ISLE, SPOT)).isEqualTo(GOLD);
  }

  @Test
  void theMainWorldHasTheNameThatItIsGiven() {
    String first = sidecar.next(Up.Server.class).loaded().get(rig.world());
    rig.makeWorld("old", SPOT, GOLD);
    rig.mainWorld = "hub";

    restart();

    Up.Server server = sidecar.next(Up.Server.class);
    assertThat(server.mainWorld()).isEqualTo("hub");
    assertThat(server.worlds()).containsExactlyInAnyOrder("hub", "world", "old");
    assertThat(server.loaded()).containsOnlyKeys("hub").doesNotContainValue(first);
    assertThat(rig.join("Ann").location().world()).isEqualTo("hub");
  }
}
