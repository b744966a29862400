package io.github.parlormc.bridge.player;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.contract.ContractFixture;
import io.github.parlormc.bridge.contract.Neighbour;
import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.memory.MemoryHost;
import io.github.parlormc.bridge.memory.MemoryPlayer;
import io.github.parlormc.bridge.wire.Codec;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VisitsTest extends ContractFixture<MemoryHost> {
  private MemoryPlayer ann;
  private Location home;

  @Override
  protected MemoryHost newRig() {
    return new MemoryHost();
  }

  @BeforeEach
  void joinFarAway() {
    ann = rig.join("Ann");
    home = onGround(at(500, 64, 500));
    ann.moveTo(home);
  }

  @ParameterizedTest
  @CsvSource({"7, true", "8, false", "0, true", "-1, false"})
  void flightAndSafetyEndWithTheSite(int x, boolean lent) {
    visit("board", 1, 0);

    walkTo(at(x, 64, 0));

    assertThat(ann.mayFly()).isEqualTo(lent);
    assertThat(rig.bridge().visits().shields(ann)).isEqualTo(lent);
    walkTo(at(0, 64, 0));
    assertThat(ann.mayFly()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"12, false", "13, true", "-5, false", "-6, true"})
  void whoeverWasBroughtGoesHomeBeyondTheRange(int x, boolean sentHome) {
    visit("board", 1, 0);

    walkTo(at(x, 64, 0));

    assertThat(ann.location()).isEqualTo(sentHome ? home : at(x, 64, 0));
  }

  @Test
  void whoeverRespawnsElsewhereGoesHome() {
    visit("board", 1, 100);

    ann.dieAndRespawn();

    awaitAt(ann, home);
  }

  @Test
  void withNoSafeGroundInItsColumnAHomeGivesWayToTheSpawn() {
    visit("board", 1, 100);
    rig.setBlock(home.block().plus(0, -1, 0), AIR);

    end("board");

    assertThat(ann.location()).isEqualTo(rig.memory.spawn());
  }

  @Test
  void aSeatWaitsForItsVisit() {
    assertThat(ann.isHurt()).isTrue();
    visit("table", 1, 0);
    sidecar.put("seat", new Part.Seat(ann.id(), at(2, 65, 2), at(2, 64, 2)));
    settle();
    assertThat(ann.location()).isEqualTo(home);

    await("the seat", ann::isSeated);

    sidecar.remove("seat");
    end("table");
    awaitAt(ann, home);
  }

  @Test
  void aTickWithNoTimeLeftTakesInOnePlayer() {
    Visits visits = rig.bridge().visits();
    List<MemoryPlayer> players = List.of(ann, rig.join("Bob"));
    ann.moveTo(at(1, 64, 1));
    // Those who have nothing to be done for them don't count.
    IntStream.range(0, 8).forEach(i -> rig.join("Idler" + i));
    for (MemoryPlayer player : players) {
      Part visit =
          new Part.Visit(
              player.id(),
              1,
              rig.world(),
              box(0, 64, 0, 7, 72, 7),
              5,
              at(0, 64, 0),
              false,
              false,
              true,
              false,
              null,
              null);
      visits.add(new Entry(player.id().toString(), "hash", visit));
    }

    visits.tick(() -> false);
    assertThat(players).filteredOn(visits::isStashed).hasSize(1);

    visits.tick(() -> false);
    assertThat(players).allMatch(visits::isStashed);
  }

  @Test
  void aPlayerWhoCouldFlyBeforeStillCan() {
    ann.setMayFly(true);
    visit("board", 1, 0);

    end("board");

    assertThat(ann.location()).isEqualTo(home);
    assertThat(ann.mayFly()).isTrue();
  }

  @Test
  void whoeverLosesFlightInTheAirAndCannotBeMovedLandsUnhurtOnce() {
    Neighbour neighbour = new Neighbour();
    rig.install(neighbour, "Ann");
    visit("board", 1, 0);
    ann.takeOff();
    neighbour.closed.add(rig.world());

    walkTo(at(9, 80, 0));

    assertThat(ann.location()).isEqualTo(at(9, 80, 0));
    assertThat(List.of(ann.isHurtByFall(), ann.isHurtByFall())).containsExactly(false, true);
  }

  @Test
  void flightIsNotSavedWithAPlayerWhoQuitsOnTheGround() {
    rig.loadChunk(0, 0);
    onGround(at(0, 64, 0));
    visit("board", 1, 0);

    ann.quit();

    assertThat(ann.mayFly()).isFalse();
  }

  /** That release packed first, so a neighbour holds an empty inventory for Ann's own world. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aStashOfTheFirstReleaseIsUnpackedAtHome(boolean matchGoesOn) {
    Neighbour neighbour = new Neighbour();
    neighbour.byWorld = true;
    rig.install(neighbour, "Ann");
    neighbour.arrived(rig.plugin(ann));
    sidecar.put("world", flatWorld("isle", false));
    awaitWorld("isle");
    ann.give(4, "minecraft:diamond");
    ann.setNote("belongings", ann.inventory().pack(ann.motion()));
    ann.inventory().reset();
    Location shore = new Location("isle", 1.5, 65, 1.5, 0, 0);
    Location inland = shore.movedTo(new Pos(6, 65, 6));
    assertThat(ann.teleport(inland)).isCompletedWithValue(true);
    ann.inventory().put(0, token("wood", 1, "log"));
    ann.setNote("origin", Codec.toJson(home));
    Box site = box(0, 64, 0, 7, 72, 7);
    ann.setNote(
        "visit",
        "{\"since\":1,\"world\":\"isle\",\"area\":%s,\"exit\":\"\"}".formatted(Codec.toJson(site)));
    ann.quit();
    if (matchGoesOn) {
      sidecar.put(
          "visit",
          new Part.Visit(
              ann.id(), 1, "isle", site, 0, shore, false, false, true, false, null, null));
    }

    rig.join("Ann");
    awaitAt(ann, home);
    if (matchGoesOn) {
      awaitAt(ann, inland);
    }
    settle();
    end("visit");

    assertThat(ann.location()).isEqualTo(home);
    assertThat(ann.slotContents()).isEqualTo(Map.of(4, "minecraft:diamond"));
  }

  @Test
  void aPlayerAlreadyAtTheSiteIsNeverMoved() {
    walkTo(at(6, 64, 6));

    visit("board", 1, 0);
    assertThat(ann.location()).isEqualTo(at(6, 64, 6));
    end("board");

    assertThat(ann.location()).isEqualTo(at(6, 64, 6));
    assertThat(ann.mayFly()).isFalse();
  }

  @Test
  void goingFromSiteToSiteEndsAtHome() {
    visit("first", 1, 0);
    visit("second", 2, 100);
    end("first");
    assertThat(ann.location()).isEqualTo(at(100, 64, 0));

    end("second");

    assertThat(ann.location()).isEqualTo(home);
  }

  @Test
  void aRestartNeitherBringsAPlayerAgainNorForgetsTheirHome() {
    visit("board", 1, 0);
    walkTo(at(10, 64, 0));
    rig.stop();
    rig.start(folder);
    sidecar.handshake();
    settle();
    assertThat(ann.location()).isEqualTo(at(10, 64, 0));

    end("board");

    assertThat(ann.location()).isEqualTo(home);
  }

  @Test
  void onlyVisitorsHearOfAnOutage() {
    visit("board", 1, 0);
    MemoryPlayer bob = rig.join("Bob");

    sidecar.send(new Down.Call());
    sidecar.handshake();

    awaitText(ann, "Play on");
    assertThat(ann.seen()).hasSize(2).first().asString().contains("paused");
    assertThat(bob.seen()).isEmpty();
  }

  /** The site is eight blocks wide from {@code x}, with a range of five. */
  private void visit(String key, long since, int x) {
    sidecar.put(
        key,
        new Part.Visit(
            ann.id(),
            since,
            rig.world(),
            box(x, 64, 0, x + 7, 72, 7),
            5,
            at(x, 64, 0),
            true,
            true,
            false,
            false,
            null,
            null));
    settle();
  }

  private void end(String key) {
    sidecar.remove(key);
    settle();
  }

  private void walkTo(Location place) {
    ann.moveTo(place);
    settle();
  }

  /** A teleport starts in one tick and is followed up in the next. */
  private void settle() {
    rig.tick();
    rig.tick();
  }
}
