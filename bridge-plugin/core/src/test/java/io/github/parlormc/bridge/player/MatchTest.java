package io.github.parlormc.bridge.player;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.contract.MatchFixture;
import io.github.parlormc.bridge.contract.Rig;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.memory.MemoryHost;
import io.github.parlormc.bridge.memory.MemoryPlayer;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What the core decides for a match, at moments that only it can be stopped at. */
class MatchTest extends MatchFixture<MemoryHost> {
  @Override
  protected MemoryHost newRig() {
    return new MemoryHost();
  }

  @Test
  void nothingIsRelayedBetweenTheArrivalAndTheStash() {
    Pos spot = new Pos(1, 64, 1);
    sidecar.put(
        "guard",
        new Part.Guard(
            ARENA, SITE, 0, List.of(), List.of(), List.of("break"), List.of(), null, null));
    sidecar.put("target", new Part.Target(ARENA, SITE, null, 8, 0));
    rig.blockAt(ARENA, spot);
    rig.bridge().visits().add(new Entry("visit", "hash", match(ann)));
    rig.tick();
    assertThat(ann.location()).isEqualTo(ENTRANCE);
    assertThat(ann.slotContents()).isEqualTo(OWN);

    ann.breaks(spot);
    ann.punch(spot);
    awaitTokens();
    sidecar.catchUp();
    assertThat(sidecar.unread(Up.Attempt.class)).isEmpty();
    assertThat(sidecar.unread(Up.Click.class)).isEmpty();

    ann.breaks(spot);
    ann.punch(spot);
    assertThat(sidecar.next(Up.Attempt.class).pos()).isEqualTo(spot);
    assertThat(sidecar.next(Up.Click.class).pos()).isEqualTo(spot);
  }

  @Test
  void aHunterPassesOverAnOperatorWhoHasNoVisit() {
    setPolicy(List.of());
    enterMatch();
    Location lair = ENTRANCE.movedTo(new Pos(6, 65, 6));
    Rig.Client staff = rig.join("Staff");
    staff.makeOperator();
    staff.moveTo(lair);
    rig.blockAt(ARENA, lair.block());

    sidecar.put(
        "husk", new Part.Entity("minecraft:husk", lair, null, Map.of(), null, 20, 28, null));

    await(
        "the hunt",
        () ->
            requireNonNull(rig.world(ARENA)).creatures().stream()
                .anyMatch(husk -> husk.prey().equals("Ann")));
  }

  @Test
  void aGiftToTheDeadIsKeptWhenTheyRespawnInAnotherWorld() {
    neighbour.byWorld = true;
    enterMatch();
    MemoryPlayer dead = (MemoryPlayer) ann;
    dead.die();
    ann.give(5, CAKE);
    sidecar.remove("visit");
    await("the cake to be kept", () -> !ann.slotContents().containsValue(CAKE));

    dead.respawn();
    neighbour.arrived(rig.plugin(ann));
    leaveMatch();

    assertThat(ann.slotContents().values()).containsExactlyInAnyOrder(DIAMOND, BOOTS, CAKE);
  }
}
