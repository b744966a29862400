package io.github.parlormc.bridge.contract;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What every host must do so that a failing disk costs a player nothing, beside a plugin that keeps
 * an inventory for each world and whose own files are up to date.
 */
public abstract class SaveContract<R extends Rig> extends MatchFixture<R> {
  private static final String TOLD = "can't save your inventory";

  /** More than the wait after a refused teleport. */
  private static final int LONG_TICKS = 70;

  private static final int RETRY_TICKS = 5;

  @BeforeEach
  protected void annsThingsAreOnDisk() {
    neighbour.byWorld = true;
    ann.quit();
    ann = rig.join("Ann");
  }

  @Test
  protected void theWayToAMatchWaitsForTheDisk() {
    rig.plugin(ann).failSaves(true);
    sidecar.put("visit", match(ann));
    awaitWaitingIn(rig.world());
    assertThat(ann.slotContents()).isEqualTo(OWN);

    rig.plugin(ann).failSaves(false);
    awaitTokens();
    leaveMatch();
    assertThat(ann.slotContents()).isEqualTo(OWN);
  }

  @Test
  protected void theWayHomeWaitsForTheDiskAndGiftsAreKeptMeanwhile() {
    enterMatch();
    rig.plugin(ann).failSaves(true);
    sidecar.remove("visit");
    awaitText(ann, TOLD);
    ann.give(7, CAKE);
    awaitWaitingIn(ARENA);
    assertThat(ann.isHurt()).isFalse();

    rig.plugin(ann).failSaves(false);
    leaveMatch();
    awaitAt(ann, home);
    assertThat(ann.slotContents().values()).containsExactlyInAnyOrder(DIAMOND, BOOTS, CAKE);
  }

  @ParameterizedTest(name = "on the way home: {0}")
  @ValueSource(booleans = {false, true})
  protected void aCrashJustAfterTheDiskIsBackCostsNothing(boolean homeward) {
    setOff(homeward, () -> rig.plugin(ann).failSaves(true));
    await("a wait or a move", () -> timesTold(TOLD) > 0 || isHome() == homeward);

    crash();

    assertThat(ann.slotContents()).isEqualTo(OWN);
  }

  @ParameterizedTest(name = "on the way home: {0}")
  @ValueSource(booleans = {false, true})
  protected void aSaveThatFailsOnArrivalIsTriedAgainPromptly(boolean homeward) {
    setOff(homeward, () -> neighbour.onStep = () -> rig.plugin(ann).failSaves(true));
    await("Ann to arrive", () -> isHome() == homeward);
    neighbour.onStep = () -> {};
    tick(LONG_TICKS);

    rig.plugin(ann).failSaves(false);
    tick(RETRY_TICKS);
    rig.plugin(ann).failSaves(true);
    crash();

    assertThat(ann.slotContents()).isEqualTo(OWN);
  }

  @Test
  protected void aWorldIsNotDeletedUnderAPlayerWhoCannotBeSaved() {
    enterMatch();
    ann.quit();
    sidecar.remove("visit");
    neighbour.onArrival = player -> player.failSaves(true);
    ann = rig.join("Ann");
    neighbour.onArrival = player -> {};
    sidecar.remove("world");
    awaitWaitingIn(ARENA);

    rig.plugin(ann).failSaves(false);
    await("the arena to go", () -> !rig.hasWorld(ARENA));
    awaitAt(ann, home);
    assertThat(ann.slotContents()).isEqualTo(OWN);
  }

  private void setOff(boolean homeward, Runnable first) {
    if (homeward) {
      enterMatch();
      first.run();
      sidecar.remove("visit");
    } else {
      first.run();
      sidecar.put("visit", match(ann));
    }
  }

  private boolean isHome() {
    return ann.location().world().equals(rig.world());
  }

  private void awaitWaitingIn(String world) {
    awaitText(ann, TOLD);
    tick(LONG_TICKS);
    assertThat(ann.location().world()).isEqualTo(world);
    assertThat(timesTold(TOLD)).isOne();
    assertThat(timesTold("stopped your teleport")).isZero();
  }

  /** Ann, whose saves are failing, logs in from the files as they are now, and goes home. */
  private void crash() {
    Object file = rig.plugin(ann).file();
    Neighbour.Files files = neighbour.files;
    rig.plugin(ann).failSaves(false);
    ann.quit();
    sidecar.remove("visit");
    rig.restoreFile(ann, file);
    neighbour.files = files;
    ann = rig.join("Ann");
    leaveMatch();
  }
}
