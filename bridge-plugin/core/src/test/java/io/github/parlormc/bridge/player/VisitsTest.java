package io.github.parlormc.bridge.player;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.contract.Stage;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.memory.MemoryHost;
import io.github.parlormc.bridge.memory.MemoryPlayer;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VisitsTest extends Stage<MemoryHost> {
  private MemoryPlayer ann;
  private Location home;

  @Override
  protected MemoryHost newRig() {
    return new MemoryHost();
  }

  @BeforeEach
  void joinFarAway() {
    ann = rig.join("Ann");
    home = at(500, 64, 500);
    ann.moveTo(home);
  }

  @ParameterizedTest
  @CsvSource({"12, true", "13, false", "-5, true", "-6, false"})
  void flightAndSafetyEndWithTheRange(int x, boolean lent) {
    visit("board", 1, 0);

    walkTo(at(x, 64, 0));

    assertThat(ann.mayFly()).isEqualTo(lent);
    assertThat(ann.isHurt()).isEqualTo(!lent);
    walkTo(at(0, 64, 0));
    assertThat(ann.mayFly()).isTrue();
  }

  @Test
  void aTickWithNoTimeLeftTakesInOnePlayer() {
    Visits visits = rig.bridge().visits();
    List<MemoryPlayer> players = List.of(ann, rig.join("Bob"));
    settle();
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
  void aPlayerWhoWalkedOffIsLeftThereAndLandsUnhurtOnce() {
    visit("board", 1, 0);
    walkTo(at(50, 80, 0));

    end("board");

    assertThat(ann.location()).isEqualTo(at(50, 80, 0));
    assertThat(List.of(ann.isHurtByFall(), ann.isHurtByFall())).containsExactly(false, true);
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
