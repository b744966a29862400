package io.github.parlormc.bridge.contract;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.wire.Button;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Grant;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Place;
import io.github.parlormc.bridge.wire.PlayerIdentity;
import io.github.parlormc.bridge.wire.Sender;
import io.github.parlormc.bridge.wire.Text;
import io.github.parlormc.bridge.wire.Up;
import io.github.parlormc.bridge.wire.Volume;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** What every host must do. Each adapter runs this suite on a rig of its own. */
public abstract class HostContract<R extends Rig> extends ContractFixture<R> {
  private static final Box SITE = box(0, 64, 0, 7, 72, 7);
  private static final Pos SPOT = new Pos(3, 65, 3);
  private static final Box ONE = new Box(SPOT, SPOT);
  private static final Part.Command GREET = new Part.Command("game.greet", "Greets");

  @Test
  protected void aHigherLayerCoversALowerOneUntilItIsRemoved() {
    sidecar.put("floor", blocks(SITE, 0, STONE));
    sidecar.put("piece", blocks(ONE, 1, GOLD));
    awaitBlock(SPOT, GOLD);
    awaitBlock(SITE.max(), STONE);

    sidecar.remove("piece");

    awaitBlock(SPOT, STONE);
  }

  @Test
  protected void blocksKeepTheirProperties() {
    sidecar.put("log", blocks(ONE, 0, "minecraft:oak_log[axis=x]"));

    awaitBlock(SPOT, "minecraft:oak_log[axis=x]");
  }

  @Test
  protected void anUnknownBlockIsReported() {
    sidecar.put("odd", blocks(ONE, 0, "minecraft:cheese"));

    assertThat(sidecar.next(Up.Problem.class).reason()).contains("minecraft:cheese");
  }

  @Test
  protected void aChunkSavedLongAgoIsPutRightWhenItLoads() {
    Pos far = new Pos(1603, 65, 1603);
    rig.setBlock(far, STONE);
    sidecar.put("piece", blocks(new Box(far, far), 0, GOLD));

    rig.loadChunk(100, 100);

    awaitBlock(far, GOLD);
  }

  @Test
  protected void aPlayerIsMovedClearOfArrivingBlocks() {
    Rig.Client ann = joinAt("Ann", at(3, 65, 3));
    Box piece = box(2, 65, 2, 4, 68, 4);

    sidecar.put("piece", blocks(piece, 0, GOLD));

    await("Ann to be moved", () -> !piece.contains(ann.location().block()));
    assertThat(piece.grow(1).contains(ann.location().block())).isTrue();
  }

  @Test
  protected void aReadReturnsBlocksAndFindsChests() {
    rig.setBlock(SPOT, GOLD);
    rig.setBlock(SPOT.plus(1, 0, 0), "minecraft:chest");

    sidecar.send(new Down.Read(5, rig.world(), SITE, false, false, null));

    Up.Region region = sidecar.next(Up.Region.class);
    Volume volume = requireNonNull(region.volume(), region.error());
    assertThat(volume.at(3, 1, 3)).isEqualTo(GOLD);
    assertThat(volume.at(3, 2, 3)).isEqualTo(AIR);
    assertThat(region.blockEntities()).containsExactly(SPOT.plus(1, 0, 0));
    assertThat(List.of(region.minY(), region.maxY())).containsExactly(-64, 319);
  }

  @Test
  protected void guardsHoldAfterARestartWithoutTheSidecar() {
    sidecar.put(
        "guard",
        new Part.Guard(
            rig.world(),
            ONE,
            0,
            List.of(),
            List.of("break", "place"),
            List.of(),
            List.of(),
            null,
            Text.plain("Hands off")));
    nats.close();
    rig.stop();
    rig.start(folder);
    Rig.Client ann = joinAt("Ann", at(3, 65, 1));
    ann.makeOperator();
    rig.setBlock(SPOT.plus(0, -1, 0), STONE);
    rig.setBlock(SPOT.plus(1, -1, 0), STONE);

    assertThat(ann.places(SPOT)).isFalse();
    rig.setBlock(SPOT, STONE);
    assertThat(ann.breaks(SPOT)).isFalse();
    assertThat(ann.places(SPOT.plus(1, 0, 0))).isTrue();
    assertThat(ann.breaks(SPOT.plus(1, -1, 0))).isTrue();
    awaitText(ann, "Hands off");
  }

  @Test
  protected void aSwingClicksAFarBlockThroughAWall() {
    rig.setBlock(new Pos(3, 66, 2), GLASS);
    rig.setBlock(new Pos(3, 66, 14), GOLD);
    String hash =
        sidecar.put(
            "target",
            new Part.Target(
                rig.world(), box(0, 64, 3, 7, 72, 15), box(0, 64, 2, 7, 72, 15), 32, 0));
    Rig.Client ann = joinAt("Ann", at(3, 65, 0));

    ann.swingArm();

    Up.Click click = sidecar.next(Up.Click.class);
    assertThat(click)
        .isEqualTo(
            new Up.Click(
                click.at(),
                new Sender(ann.id(), "Ann", ann.location(), List.of(), null),
                "target",
                hash,
                new Pos(3, 66, 14)));
  }

  @Test
  protected void aSlantingLookClicksTheSignThatItSeesAndNotTheOneThatItPasses() {
    for (int x = 8; x <= 9; x++) {
      rig.setBlock(new Pos(x, 66, 8), "minecraft:oak_wall_sign");
      rig.setBlock(new Pos(x, 66, 9), GOLD);
    }
    sidecar.put("target", new Part.Target(rig.world(), box(0, 64, 3, 15, 72, 15), null, 32, 0));

    joinAt("Ann", new Location(rig.world(), 0.5, 65, 0, -45, 0)).swingArm();

    assertThat(sidecar.next(Up.Click.class).pos()).isEqualTo(new Pos(9, 66, 8));
  }

  @Test
  protected void aPunchClicksTheBlockThatTheClientNames() {
    rig.setBlock(SPOT, GOLD);
    sidecar.put("target", new Part.Target(rig.world(), SITE, null, 32, 0));

    joinAt("Ann", at(1, 65, 3)).punch(SPOT);

    assertThat(sidecar.next(Up.Click.class).pos()).isEqualTo(SPOT);
  }

  @Test
  protected void aCommandCarriesItsSendersPermissionsAndGetsItsReply() {
    sidecar.put("command", GREET);
    sidecar.put("all", new Part.Permission("game.play", "", Grant.EVERYONE, List.of()));
    sidecar.put("ops", new Part.Permission("game.admin", "", Grant.OP, List.of()));
    Rig.Client ann = joinAt("Ann", at(1, 65, 1));

    ann.run("game.greet the world");
    Up.Command command = sidecar.next(Up.Command.class);
    assertThat(command.line()).isEqualTo("game.greet the world");
    assertThat(command.sender())
        .isEqualTo(new Sender(ann.id(), "Ann", at(1, 65, 1), List.of("game.play"), null));
    Text answer = Text.markup("<green>Hello, <0>", Text.plain("<red>world"));
    sidecar.send(new Down.Reply(command.id(), true, List.of(answer)));
    awaitText(ann, "Hello, <red>world");

    ann.makeOperator();
    ann.run("game.greet");
    assertThat(sidecar.next(Up.Command.class).sender().permissions())
        .containsExactly("game.play", "game.admin");
  }

  @Test
  protected void theConsoleGivesCommandsToo() {
    sidecar.put("command", GREET);
    sidecar.put("ops", new Part.Permission("game.admin", "", Grant.OP, List.of()));

    List<String> lines = rig.console("game.greet all");

    Up.Command command = sidecar.next(Up.Command.class);
    assertThat(command.sender().id()).isNull();
    assertThat(command.sender().location().world()).isEqualTo(rig.world());
    assertThat(command.sender().permissions()).containsExactly("game.admin");
    sidecar.send(new Down.Reply(command.id(), true, List.of(Text.plain("Hello"))));
    await("the reply", () -> lines.contains("Hello"));
  }

  @Test
  protected void rconHasItsAnswerWhenTheCommandReturns() {
    sidecar.put("command", GREET);
    sidecar.alwaysReply(Text.plain("Hello"), Text.plain("there"));

    await("a prompt answer", () -> rig.rcon("game.greet").equals(List.of("Hello", "there")));
  }

  @Test
  protected void rconCanAskAgainForAnAnswerThatIsLate() {
    sidecar.put("command", GREET);
    sidecar.put("own", new Part.Command("parlor", ""));

    List<String> notice = rig.rcon("game.greet");

    long id = sidecar.next(Up.Command.class).id();
    String again = "parlor answer " + id;
    assertThat(notice).containsExactly("Parlor is still working on that. Ask again with: " + again);
    assertThat(rig.rcon(again)).isEqualTo(notice);
    sidecar.send(new Down.Reply(id, true, List.of(Text.plain("Hello"))));
    await("the late answer", () -> rig.rcon(again).equals(List.of("Hello")));
    assertThat(rig.rcon("parlor answer 999")).singleElement().asString().contains("no answer 999");
  }

  @Test
  protected void rconHearsThatTheSidecarIsAway() {
    sidecar.put("command", GREET);
    restartAlone();

    assertThat(rig.rcon("game.greet")).singleElement().asString().contains("not available");
  }

  @Test
  protected void tabCompletionComesFromTheSidecar() {
    sidecar.put("command", GREET);

    CompletableFuture<List<String>> options = rig.join("Ann").complete("game.greet the wo");

    Up.Complete request = sidecar.next(Up.Complete.class);
    assertThat(request.line()).isEqualTo("game.greet the wo");
    sidecar.send(new Down.Completions(request.id(), List.of("wolf", "world")));
    await("the options", options::isDone);
    assertThat(options.join()).containsExactly("wolf", "world");
  }

  @Test
  protected void commandsAreAnsweredWhileTheSidecarIsAway() {
    sidecar.put("command", GREET);
    Rig.Client ann = rig.join("Ann");
    ann.run("game.greet first");
    sidecar.next(Up.Command.class);

    nats.close();
    awaitText(ann, "Check whether your command took effect");
    ann.run("game.greet second");

    awaitText(ann, "not available right now");
  }

  @Test
  protected void joiningAndQuittingAreRelayed() {
    Rig.Client ann = rig.join("Ann");
    assertThat(sidecar.next(Up.Join.class).player()).isEqualTo(new PlayerIdentity(ann.id(), "Ann"));

    ann.quit();

    assertThat(sidecar.next(Up.Quit.class).player().id()).isEqualTo(ann.id());
  }

  @Test
  protected void wordsReachEveryPlaceOnTheScreen() {
    Rig.Client ann = rig.join("Ann");

    for (Place place : Place.values()) {
      sidecar.send(new Down.Say(ann.id(), place, Text.plain("in " + place), null));
      awaitText(ann, "in " + place);
    }
  }

  @Test
  protected void wordsThatNeedAPermissionReachOnlyThoseWhoHaveIt() {
    sidecar.put("node", new Part.Permission("staff.news", "", Grant.OP, List.of()));
    Rig.Client ann = rig.join("Ann");
    sidecar.send(new Down.Say(ann.id(), Place.CHAT, Text.plain("early"), "staff.news"));
    sidecar.catchUp();

    ann.makeOperator();
    sidecar.send(new Down.Say(ann.id(), Place.CHAT, Text.plain("late"), "staff.news"));

    awaitText(ann, "late");
    assertThat(ann.seen()).noneMatch(line -> line.contains("early"));
  }

  @Test
  protected void aTeleportMovesAPlayer() {
    Rig.Client ann = joinAt("Ann", at(1, 65, 1));

    sidecar.send(new Down.Teleport(ann.id(), at(9, 70, 9), false));

    await("Ann to arrive", () -> ann.location().equals(at(9, 70, 9)));
  }

  @Test
  protected void aHoveringTeleportLeavesInTheAirOnlyThoseWhoMayFly() {
    Rig.Client ann = joinAt("Ann", at(14, 65, 14));
    Rig.Client bob = joinAt("Bob", at(14, 65, 12));
    sidecar.put("visit", visit(ann));
    await("Ann at the site", () -> ann.location().equals(at(1, 65, 1)) && ann.mayFly());
    assertThat(ann.isFlying()).isFalse();

    sidecar.send(new Down.Teleport(bob.id(), at(2, 68, 2), true));
    sidecar.send(new Down.Teleport(ann.id(), at(1, 68, 1), true));

    await("Ann to hover", () -> ann.location().equals(at(1, 68, 1)) && ann.isFlying());
    await("Bob to arrive", () -> bob.location().equals(at(2, 68, 2)));
    assertThat(bob.isFlying()).isFalse();
  }

  @Test
  protected void aVisitLendsFlightAndSafetyAndThenTakesThePlayerBack() {
    Rig.Client ann = joinAt("Ann", onGround(at(14, 65, 14)));

    sidecar.put("visit", visit(ann));
    await("Ann to fly at the site", () -> ann.location().equals(at(1, 65, 1)) && ann.mayFly());
    assertThat(ann.isHurt()).isFalse();

    sidecar.remove("visit");
    await("Ann to be back", () -> ann.location().equals(at(14, 65, 14)) && !ann.mayFly());
    assertThat(ann.isHurtByFall()).isTrue();
  }

  @Test
  protected void aVisitThatEndedDuringAnAbsenceIsUndoneAtLoginWithoutTheSidecar() {
    Rig.Client ann = joinAt("Ann", onGround(at(14, 65, 14)));
    sidecar.put("visit", visit(ann));
    await("Ann to fly at the site", () -> ann.location().equals(at(1, 65, 1)) && ann.mayFly());
    ann.quit();
    sidecar.remove("visit");
    nats.close();
    rig.stop();
    rig.start(folder);

    Rig.Client again = rig.join("Ann");

    await("Ann to be back", () -> again.location().equals(at(14, 65, 14)) && !again.mayFly());
  }

  @Test
  protected void aMenuRelaysChoicesAndClosesWhenRemoved() {
    Rig.Client ann = rig.join("Ann");
    String hash = sidecar.put("menu", menu(ann));
    await("the menu", () -> ann.menu().equals(Map.of(4, "minecraft:diamond")));

    ann.clickSlot(4);

    Up.Choice choice = sidecar.next(Up.Choice.class);
    assertThat(choice).isEqualTo(new Up.Choice(choice.at(), choice.sender(), "menu", hash, 4));
    assertThat(ann.menu()).containsOnlyKeys(4);
    sidecar.remove("menu");
    await("the menu to close", () -> ann.menu().isEmpty());
    sidecar.catchUp();
    assertThat(sidecar.unread(Up.Dismiss.class)).isEmpty();
  }

  @Test
  protected void aMenuOutlastsATeleport() {
    Rig.Client ann = rig.join("Ann");
    sidecar.put("menu", menu(ann));
    await("the menu", () -> !ann.menu().isEmpty());
    Location away = ann.location().movedTo(ann.location().block().plus(3, 0, 0));

    sidecar.send(new Down.Teleport(ann.id(), away, false));

    awaitAt(ann, away);
    await("the menu again", () -> !ann.menu().isEmpty());
    sidecar.catchUp();
    assertThat(sidecar.unread(Up.Dismiss.class)).isEmpty();
  }

  @Test
  protected void closingAMenuIsRelayed() {
    Rig.Client ann = rig.join("Ann");
    sidecar.put("menu", menu(ann));
    await("the menu", () -> !ann.menu().isEmpty());

    ann.closeWindow();

    assertThat(sidecar.next(Up.Dismiss.class).key()).isEqualTo("menu");
  }

  @Test
  protected void anOutlineIsShownToItsPlayerAlone() {
    Rig.Client ann = joinAt("Ann", at(1, 65, 1));
    Rig.Client bob = joinAt("Bob", at(2, 65, 2));

    sidecar.put("outline", new Part.Outline(ann.id(), rig.world(), SITE));

    await("the outline", () -> ann.particles() > 0);
    assertThat(bob.particles()).isZero();
  }

  private Part.Visit visit(Rig.Client client) {
    Location entrance = at(1, 65, 1);
    return new Part.Visit(
        client.id(), 1, rig.world(), SITE, 2, entrance, true, true, false, false, null, null);
  }

  private static Part.Menu menu(Rig.Client client) {
    Button button = new Button(4, "minecraft:diamond", Text.plain("Take"), List.of(), 1);
    return new Part.Menu(client.id(), Text.plain("Choose"), 1, List.of(button));
  }
}
