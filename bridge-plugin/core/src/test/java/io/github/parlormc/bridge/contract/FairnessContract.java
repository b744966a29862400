package io.github.parlormc.bridge.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Grant;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What every host must do so that a game gives no advantage outside it. */
public abstract class FairnessContract<R extends Rig> extends MatchFixture<R> {
  private static final int FIGHT_TICKS = 200;

  @BeforeEach
  protected void aCommandIsDeclared() {
    sidecar.put("command", new Part.Command("game.play", ""));
  }

  @ParameterizedTest
  @CsvSource({"falling,falling", "gliding,falling", "burning,burning", "drowning,drowning"})
  protected void dangerIsReportedAndAVisitWaitsUntilItHasPassed(String danger, String hindrance) {
    assertThat(hindrance(ann)).isNull();
    sidecar.afterTick = () -> rig.plugin(ann).endanger(danger);
    rig.plugin(ann).endanger(danger);
    assertThat(hindrance(ann)).isEqualTo(hindrance);

    sidecar.put("visit", match(ann));
    awaitText(ann, "out of danger");
    sidecar.catchUp();
    assertThat(ann.location().world()).isEqualTo(rig.world());
    assertThat(ann.slotContents()).isEqualTo(OWN);

    sidecar.afterTick = () -> {};
    rig.plugin(ann).endanger("");
    awaitTokens();
    assertThat(timesTold("out of danger")).isOne();
  }

  @Test
  protected void aFightHindersBothSidesForTenSecondsAndOutlastsALogout() {
    Location yard = new Location("yard", 8.5, 65, 8.5, 0, 0);
    sidecar.put("yard", flatWorld("yard", true));
    awaitWorld("yard");
    ann.moveTo(yard);
    Rig.Client bob = joinAt("Bob", yard);
    assertThat(bob.hits(ann)).isTrue();
    assertThat(hindrance(bob)).isEqualTo("fighting");
    ann.quit();
    ann = rig.join("Ann");
    assertThat(hindrance(ann)).isEqualTo("fighting");
    tick(FIGHT_TICKS);
    assertThat(ann.isHurt()).isTrue();
    tick(FIGHT_TICKS / 2);
    assertThat(hindrance(ann)).isEqualTo("fighting");

    tick(FIGHT_TICKS / 2);

    assertThat(hindrance(ann)).isNull();
  }

  @Test
  protected void theProxyIsAskedToMoveOnlyAPlayerWhoIsSafeAndHasTheirOwnThings() {
    enterMatch();
    sidecar.send(new Down.Connect(ann.id(), "stashed"));
    sidecar.catchUp();
    leaveMatch();
    rig.plugin(ann).endanger("burning");
    sidecar.send(new Down.Connect(ann.id(), "burning"));
    sidecar.catchUp();
    rig.plugin(ann).endanger("");

    sidecar.send(new Down.Connect(ann.id(), "hub"));

    await("the message", () -> !ann.proxyMessages().isEmpty());
    assertThat(ann.proxyMessages()).containsExactly("\0\7Connect\0\3hub");
  }

  @Test
  protected void aPerformedLineComesBackWithThePlayersOwnPermissions() {
    sidecar.put("open", new Part.Permission("game.play", "", Grant.EVERYONE, List.of()));
    sidecar.put("closed", new Part.Permission("game.admin", "", Grant.OP, List.of()));

    sidecar.send(new Down.Perform(ann.id(), "game join"));

    Up.Command command = sidecar.next(Up.Command.class);
    assertThat(command.line()).isEqualTo("game join");
    assertThat(command.sender().id()).isEqualTo(ann.id());
    assertThat(command.sender().permissions()).containsExactly("game.play");
  }

  @Test
  protected void aFightInAMatchHindersNobody() {
    enterMatch();
    assertThat(ann.isHurt()).isTrue();
    assertThat(hindrance(ann)).isNull();
    leaveMatch();
    assertThat(hindrance(ann)).isNull();
  }

  @Test
  protected void playersJoinOnlyFromTheListedWorlds() {
    setPolicy(List.of("hub"));
    assertThat(hindrance(ann)).isEqualTo("world");
    sidecar.put("visit", match(ann));
    awaitText(ann, "can't be joined from this world");
    assertThat(ann.location()).isEqualTo(home);

    setPolicy(List.of("hub", rig.world()));

    awaitTokens();
  }

  @Test
  protected void aShieldDoesNotBeginDuringAFight() {
    ann.moveTo(onGround(at(3, 65, 3)));
    assertThat(ann.isHurt()).isTrue();

    sidecar.put("visit", board(1));
    tick(3);

    assertThat(ann.mayFly()).isFalse();
    assertThat(ann.isHurt()).isTrue();
    await("flight", ann::mayFly);
    assertThat(ann.isHurt()).isFalse();
  }

  @Test
  protected void whoeverIsLentAnythingAltersNothing() {
    Pos outside = new Pos(9, 65, 1);
    rig.setBlock(outside, STONE);
    Rig.Client bob = joinAt("Bob", at(8, 65, 2));
    bringToBoard(1);
    ann.moveTo(at(7, 65, 1));
    ann.hold(4);

    ann.drop();
    assertThat(ann.slotContents()).isEqualTo(OWN);
    assertThat(ann.hits(bob)).isFalse();
    assertThat(ann.breaks(outside)).isFalse();
    assertThat(ann.places(outside.plus(0, 1, 0))).isFalse();
    awaitText(ann, "can't do that during a game");

    ann.moveTo(onGround(at(8, 65, 1)));
    await("flight to end", () -> !ann.mayFly());
    assertThat(ann.places(outside.plus(0, 1, 0))).as("while she will be taken home").isFalse();
    assertThat(ann.isHurt()).isTrue();

    sidecar.remove("visit");
    awaitAt(ann, home);
    tick(2);
    assertThat(ann.places(onGround(home.movedTo(home.block().plus(2, 0, 0))).block())).isTrue();
  }

  @Test
  protected void aGamesOwnTeleportBackToTheBoardIsNoWarp() {
    bringToBoard(1);
    ann.moveTo(onGround(at(12, 65, 1)));
    awaitText(ann, "back where you came from");

    sidecar.send(new Down.Teleport(ann.id(), onGround(at(3, 65, 3)), false));
    awaitAt(ann, at(3, 65, 3));
    tick(2);
    ann.moveTo(at(12, 65, 1));

    awaitAt(ann, home);
  }

  @Test
  protected void whoeverFlewOntoALedgeIsBroughtDownWhenTheVisitEnds() {
    Location start = onGround(at(3, 65, 3));
    ann.moveTo(start);
    sidecar.put("visit", board(1));
    await("flight", ann::mayFly);
    rig.plugin(ann).fly();
    ann.moveTo(onGround(at(7, 72, 3)));
    tick(1);

    sidecar.remove("visit");

    awaitAt(ann, start);
  }

  @ParameterizedTest
  @CsvSource({"minecraft:magma_block, false", "minecraft:stone, true"})
  protected void comingBackIsNoWayThroughACeiling(String floor, boolean walledUp) {
    Location tunnel = at(14, 80, 14);
    rig.setBlock(new Pos(14, 79, 14), floor);
    Location room = onGround(at(14, 83, 14));
    ann.moveTo(tunnel);
    enterMatch();
    rig.setBlock(new Pos(14, 81, 14), walledUp ? STONE : AIR);

    leaveMatch();

    assertThat(ann.location().block()).isNotEqualTo(room.block());
    assertThat(ann.location().equals(tunnel)).isEqualTo(!walledUp);
  }

  @Test
  protected void whoeverWasBroughtGoesBackHoweverTheyLeaveUntilTheyAreCalledAgain() {
    bringToBoard(1);
    assertThat(teleports(ann, onGround(at(12, 65, 1)))).isTrue();
    awaitAt(ann, home);
    awaitText(ann, "back where you came from");

    Location later = onGround(at(14, 65, 11));
    ann.moveTo(later);
    tick(25);
    assertThat(ann.location()).isEqualTo(later);

    bringToBoard(2);
    sidecar.remove("visit");
    awaitAt(ann, later);
  }

  @Test
  protected void aBoardIsNoLaunchPad() {
    Location start = onGround(at(3, 65, 3));
    ann.moveTo(start);
    sidecar.put("visit", board(1));
    await("flight", ann::mayFly);
    rig.plugin(ann).fly();
    ann.moveTo(at(7, 72, 3));
    tick(1);

    ann.moveTo(at(8, 72, 3));

    awaitAt(ann, start);
    tick(3);
    assertThat(ann.mayFly()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "the floor is dug away, 79, minecraft:air, 71",
    "sand has fallen there, 80, minecraft:sandstone, 81",
    "a sign stands there, 80, minecraft:oak_sign, 80"
  })
  protected void aPlayerComesBackToSafeGroundInTheSameColumn(
      String change, int y, String block, int feet) {
    onGround(at(14, 71, 14));
    ann.moveTo(onGround(at(14, 80, 14)));
    enterMatch();
    rig.setBlock(new Pos(14, y, 14), block);

    leaveMatch();

    assertThat(ann.location().block()).as(change).isEqualTo(new Pos(14, feet, 14));
  }

  @Test
  protected void whereLavaHasFlowedInAPlayerComesBackAtTheSpawn() {
    enterMatch();
    rig.setBlock(home.block(), "minecraft:lava");

    leaveMatch();

    assertThat(ann.location().distanceTo(home)).isGreaterThan(10);
  }

  @Test
  protected void aLadderIsNotTakenForAWall() {
    rig.setBlock(home.block(), "minecraft:ladder");
    rig.setBlock(home.block().plus(0, 1, 0), "minecraft:ladder");
    enterMatch();

    leaveMatch();

    assertThat(ann.location()).isEqualTo(home);
  }

  @Test
  protected void whoeverFliesByTheirOwnRightComesBackInTheAir() {
    rig.plugin(ann).fly();
    ann.moveTo(at(14, 120, 14));
    enterMatch();

    leaveMatch();

    assertThat(ann.location()).isEqualTo(at(14, 120, 14));
    assertThat(ann.isFlying()).isTrue();
  }

  @Test
  protected void hiddenPlayersAreNamedToTheSidecarAndNotHunted() {
    Rig.Client staff = joinAt("Staff", at(3, 65, 4));
    rig.plugin(staff).hideFrom(rig.plugin(ann));
    ann.moveTo(at(3, 65, 9));

    ann.run("game.play");
    var unused = ann.complete("game.play S");
    assertThat(sidecar.next(Up.Command.class).hidden()).containsExactly(staff.id());
    assertThat(sidecar.next(Up.Complete.class).hidden()).containsExactly(staff.id());
    staff.run("game.play");
    assertThat(sidecar.next(Up.Command.class).hidden()).isEmpty();

    sidecar.put(
        "husk", new Part.Entity("minecraft:husk", at(3, 65, 3), null, Map.of(), null, 9, 17, null));
    await("the hunt", () -> rig.creatures().stream().anyMatch(husk -> !husk.prey().isEmpty()));
    assertThat(rig.creatures().getFirst().prey()).isEqualTo("Ann");
  }

  @Test
  protected void playersWhomAnybodyCannotSeeAreReportedUntilTheyLeave() {
    assertThat(sidecar.next(Up.Vanished.class).players()).isEmpty();
    Rig.Client staff = joinAt("Staff", at(3, 65, 4));

    rig.plugin(staff).hideFrom(rig.plugin(ann));
    assertThat(sidecar.next(Up.Vanished.class).players()).containsExactly(staff.id());

    staff.quit();
    assertThat(sidecar.next(Up.Vanished.class).players()).isEmpty();
  }

  @Test
  protected void oneViewerAmongSeveralDoesNotMakeAPlayerHiddenFromMost() {
    sidecar.next(Up.Vanished.class);
    Rig.Client staff = joinAt("Staff", at(3, 65, 4));
    Rig.Client bob = joinAt("Bob", at(4, 65, 4));
    joinAt("Cy", at(5, 65, 4));

    rig.plugin(staff).hideFrom(rig.plugin(ann));
    assertThat(sidecar.next(Up.Vanished.class).fromMost()).isEmpty();

    rig.plugin(staff).hideFrom(rig.plugin(bob));
    assertThat(sidecar.next(Up.Vanished.class).fromMost()).containsExactly(staff.id());
  }

  private void bringToBoard(long since) {
    sidecar.put("visit", board(since));
    await("Ann to fly at the board", () -> ann.location().equals(at(1, 65, 1)) && ann.mayFly());
  }

  private Part.Visit board(long since) {
    return new Part.Visit(
        ann.id(), since, rig.world(), SITE, 2, at(1, 65, 1), true, true, false, false, null, null);
  }

  private @Nullable String hindrance(Rig.Client client) {
    client.run("game.play");
    return sidecar.next(Up.Command.class).sender().hindrance();
  }
}
