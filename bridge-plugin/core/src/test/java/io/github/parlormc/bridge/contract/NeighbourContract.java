package io.github.parlormc.bridge.contract;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.HostInventory;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.PlayerIdentity;
import io.github.parlormc.bridge.wire.Up;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What every host must do so that other plugins, and crashes, cost a player nothing. */
public abstract class NeighbourContract<R extends Rig> extends MatchFixture<R> {
  private static final String BEACON = "minecraft:beacon";

  /** What a crash leaves, and whether Ann had her gift by then. */
  private record Disk(Object player, Neighbour.Files neighbour, boolean gifted) {}

  /**
   * Ann builds in creative mode, and has other things for survival if the neighbour goes by mode.
   * Every state of the files, from before her match until after it, is then logged in from.
   */
  @ParameterizedTest(name = "by world {0}, by mode {1}, and the match {2}")
  @CsvSource({
    "false,false,goes on", "false,false,is over", "false,false,is deleted",
    "true,false,goes on", "true,false,is over", "true,false,is deleted",
    "false,true,goes on", "false,true,is over", "false,true,is deleted",
    "true,true,goes on", "true,true,is over", "true,true,is deleted"
  })
  protected void afterACrashAtAnyStepEveryItemIsThereOnce(
      boolean byWorld, boolean byMode, String fate) {
    neighbour.byWorld = byWorld;
    neighbour.byMode = byMode;
    ann.setMode("creative");
    ann.give(8, BEACON);
    ann.quit();
    ann = rig.join("Ann");
    Set<Disk> disks = recordAMatch();
    assertThat(disks).hasSizeGreaterThanOrEqualTo(6);
    ann.quit();
    rig.stop();
    rig.start(folder);
    sidecar.handshake();
    sidecar.put("hands", hands(ann, token("wood", 1, LOG)));
    awaitWorld(ARENA);
    if (fate.equals("is deleted")) {
      sidecar.remove("world");
      await("the arena to go", () -> !rig.hasWorld(ARENA));
    }

    for (Disk disk : disks) {
      rig.restoreFile(ann, disk.player);
      neighbour.files = disk.neighbour;
      if (fate.equals("goes on")) {
        sidecar.put("visit", match(ann));
      }
      ann = rig.join("Ann");
      if (fate.equals("goes on")) {
        awaitTokens();
      }
      leaveMatch();

      awaitAt(ann, home);
      assertThat(ann.mode()).as("the mode after %s", disk).isEqualTo("creative");
      List<String> items = new ArrayList<>(ann.slotContents().values());
      if (byMode) {
        assertThat(items)
            .as("the creative items after %s", disk)
            .contains(BEACON)
            .doesNotContain(DIAMOND, BOOTS);
        ann.setMode("survival");
        items.addAll(ann.slotContents().values());
      }
      assertThat(items)
          .as("the items after %s", disk)
          .containsExactlyInAnyOrderElementsOf(
              disk.gifted
                  ? List.of(DIAMOND, BOOTS, BEACON, CAKE)
                  : List.of(DIAMOND, BOOTS, BEACON));
      ann.quit();
    }
  }

  @Test
  protected void giftsAndExperienceAreKeptAndDeliveredAtHome() {
    neighbour.byWorld = true;
    rig.plugin(ann).setLevel(20);
    enterMatch();

    ann.give(0, CAKE);
    ann.give(HostInventory.HEAD, BEACON);
    rig.plugin(ann).setLevel(10);
    awaitTokens();
    leaveMatch();

    assertThat(ann.slotContents()).containsAllEntriesOf(OWN);
    assertThat(ann.slotContents().values()).containsExactlyInAnyOrder(DIAMOND, BOOTS, CAKE, BEACON);
    assertThat(rig.plugin(ann).level()).as("550 and 160 points").isEqualTo(22);
    assertThat(List.of(timesTold("is kept for you"), timesTold("now in your inventory")))
        .containsOnly(1L);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  protected void aGiftAtLoginGoesHomeWithThePlayer(boolean matchIsOver) {
    neighbour.byWorld = true;
    ann.give(20, CAKE);
    Map<Integer, Object> own = new HashMap<>(rig.plugin(ann).items());
    Object cake = requireNonNull(own.remove(20));
    rig.plugin(ann).setItems(own);
    enterMatch();
    ann.quit();
    if (matchIsOver) {
      sidecar.remove("visit");
    }

    neighbour.onArrival =
        player -> {
          Map<Integer, Object> items = new HashMap<>(player.items());
          items.put(0, cake);
          player.setItems(items);
          neighbour.onArrival = later -> {};
        };
    ann = rig.join("Ann");
    leaveMatch();

    assertThat(ann.slotContents().values()).containsExactlyInAnyOrder(DIAMOND, CAKE, BOOTS);
  }

  @Test
  protected void anInventoryThatAPluginSetsAgainAfterALoginIsNotDoubled() {
    rig.plugin(ann).setLevel(20);
    Map<Integer, Object> synced = Map.copyOf(rig.plugin(ann).items());
    enterMatch();
    ann.quit();
    ann = rig.join("Ann");
    awaitTokens();

    rig.plugin(ann).setItems(synced);
    rig.plugin(ann).setLevel(20);
    ann.give(9, CAKE);
    awaitTokens();
    leaveMatch();

    assertThat(ann.slotContents().values()).containsExactlyInAnyOrder(DIAMOND, BOOTS, CAKE);
    assertThat(rig.plugin(ann).level()).isEqualTo(20);
  }

  @Test
  protected void whatDoesNotFitWaitsForRoomAndIsListedAsOwed() {
    IntStream.rangeClosed(0, HostInventory.OFF_HAND).forEach(slot -> ann.give(slot, BOOTS));
    enterMatch();
    ann.give(9, CAKE);
    leaveMatch();

    awaitOwed("Ann");
    assertThat(ann.slotContents()).doesNotContainValue(CAKE);
    assertThat(rig.creatures()).isEmpty();
    assertThat(timesTold("Make room")).isOne();

    Map<Integer, Object> items = new HashMap<>(rig.plugin(ann).items());
    items.remove(20);
    rig.plugin(ann).setItems(items);
    await("the cake", () -> CAKE.equals(ann.slotContents().get(20)));
    awaitOwed();
  }

  @Test
  protected void aQuitAndAStopGiveThingsBackAndALoginStashesThemAtOnce() {
    ann.setMode("creative");
    enterMatch();

    ann.quit();
    assertThat(ann.slotContents()).isEqualTo(OWN);
    assertThat(ann.mode()).isEqualTo("creative");

    ann = rig.join("Ann");
    assertThat(ann.slotContents().values()).doesNotContain(DIAMOND, BOOTS);
    assertThat(ann.mode()).isEqualTo("survival");
    awaitTokens();

    rig.stop();
    assertThat(ann.slotContents()).isEqualTo(OWN);
    assertThat(ann.mode()).isEqualTo("creative");
    rig.start(folder);
  }

  @Test
  protected void whoeverWasStashedAtACrashIsListedUntilTheyHaveTheirThings() throws IOException {
    Path list = folder.resolve("owed.json");
    enterMatch();
    await("the list to be written", () -> read(list).contains("Ann"));
    String atTheCrash = read(list);
    Object file = rig.plugin(ann).file();
    assertThat(sidecar.unread(Up.Owed.class)).containsExactly(new Up.Owed(List.of()));
    ann.quit();
    sidecar.remove("visit");
    rig.restoreFile(ann, file);
    rig.stop();
    Files.writeString(list, atTheCrash);

    rig.start(folder);
    sidecar.handshake();
    awaitOwed("Ann");

    ann = rig.join("Ann");
    awaitOwed();
    awaitAt(ann, home);
    assertThat(ann.slotContents()).isEqualTo(OWN);
  }

  @Test
  protected void aRefusedTeleportInLeavesThePlayerUntouchedAndIsTriedAgain() {
    ann.setMode("creative");
    neighbour.closed.add(ARENA);

    sidecar.put("visit", match(ann));
    await("three tries", () -> neighbour.refusals >= 3);
    tick(3);

    assertThat(ann.location()).isEqualTo(home);
    assertThat(ann.slotContents()).isEqualTo(OWN);
    assertThat(ann.mode()).isEqualTo("creative");
    assertThat(rig.plugin(ann).receivesCommand("sell")).isTrue();
    assertThat(timesTold("stopped your teleport")).isOne();

    Location later = onGround(at(10, 65, 14));
    ann.moveTo(later);
    neighbour.closed.clear();
    awaitTokens();
    leaveMatch();
    awaitAt(ann, later);
  }

  @Test
  protected void aRefusedTeleportOutLeavesThePlayerSafeAndIsTriedAgain() {
    neighbour.byWorld = true;
    enterMatch();
    neighbour.closed.add(rig.world());

    sidecar.remove("visit");
    awaitText(ann, "stopped your teleport back");
    ann.give(7, CAKE);

    assertThat(ann.isHurt()).isFalse();
    assertThat(rig.plugin(ann).receivesCommand("sell")).isFalse();
    await("the spawn to be tried too", () -> neighbour.refusals >= 5);
    tick(3);
    neighbour.closed.clear();
    leaveMatch();
    awaitAt(ann, home);
    assertThat(ann.slotContents().values()).containsExactlyInAnyOrder(DIAMOND, BOOTS, CAKE);
    assertThat(timesTold("stopped your teleport back")).isOne();
  }

  @Test
  protected void aModeAndFlightFromElsewhereEndInAMatchAndComeBackAtHome() {
    neighbour.byMode = true;
    ann.setMode("creative");
    ann.give(8, BEACON);
    ann.setMode("survival");
    rig.plugin(ann).fly();
    enterMatch();
    assertThat(ann.mayFly()).isFalse();

    rig.plugin(ann).fly();
    await("flight to end", () -> !ann.mayFly());
    ann.setMode("creative");
    await("survival mode", () -> ann.mode().equals("survival"));
    leaveMatch();

    assertThat(ann.slotContents()).isEqualTo(OWN);
    assertThat(ann.isFlying()).isTrue();
    ann.setMode("creative");
    assertThat(ann.slotContents()).isEqualTo(Map.of(8, BEACON));
  }

  @Test
  protected void onlyParlorsCommandsAndTheListedOnesWorkInAMatch() {
    sidecar.put("command", new Part.Command("game.help", ""));
    enterMatch();
    List<String> lines =
        List.of(
            "game.help me",
            "msg Bob hi",
            "MSG Bob",
            "minecraft:msg Bob",
            "ah:msg",
            "msgs",
            "sell msg",
            "minecraft:sell");
    assertThat(lines).filteredOn(rig.plugin(ann)::receivesCommand).containsExactly("game.help me");

    setPolicy(List.of(), "msg");
    assertThat(lines).filteredOn(rig.plugin(ann)::receivesCommand).isEqualTo(lines.subList(0, 4));
    assertThat(lines).allMatch(rig.plugin(rig.join("Bob"))::receivesCommand);
    ann.makeOperator();
    assertThat(lines).allMatch(rig.plugin(ann)::receivesCommand);
  }

  @Test
  protected void aTokenThatGetsOutIsTakenAndASpareOneIsNoGift() {
    Rig.Client bob = rig.join("Bob");
    enterMatch();
    Object token = requireNonNull(rig.plugin(ann).items().get(0));

    rig.plugin(bob).setItems(Map.of(3, token));
    bob.give(4, LOG);
    rig.plugin(ann).setItems(Map.of(0, token, 1, token));

    await("Bob's token to go", () -> bob.slotContents().equals(Map.of(4, LOG)));
    leaveMatch();
    assertThat(ann.slotContents()).isEqualTo(OWN);
  }

  @Test
  protected void nobodyIsTeleportedIntoAMatchOrOutOfIt() {
    setPolicy(List.of());
    Rig.Client bob = rig.join("Bob");
    enterMatch();

    assertThat(teleports(ann, home)).isFalse();
    assertThat(teleports(ann, ENTRANCE.movedTo(new Pos(5, 65, 5)))).isTrue();
    assertThat(teleports(bob, ENTRANCE)).isFalse();
    bob.makeOperator();
    assertThat(teleports(bob, ENTRANCE)).isTrue();
    tick(25);
    assertThat(bob.location().world()).isEqualTo(ARENA);

    sidecar.remove("policy");
    await("Bob to be sent out", () -> bob.location().world().equals(rig.world()));
  }

  private Set<Disk> recordAMatch() {
    Set<Disk> disks = new LinkedHashSet<>();
    boolean[] gifted = {false};
    Runnable step = () -> disks.add(new Disk(rig.plugin(ann).file(), neighbour.files, gifted[0]));
    neighbour.onStep = step;
    sidecar.afterTick = step;
    enterMatch();
    // Until it is saved, a gift is lost in a crash as it would be anywhere.
    sidecar.afterTick = () -> {};
    ann.give(9, CAKE);
    awaitTokens();
    gifted[0] = true;
    sidecar.afterTick = step;
    ann.quit();
    neighbour.onStep = () -> {};
    step.run();
    ann = rig.join("Ann");
    neighbour.onStep = step;
    awaitTokens();
    leaveMatch();
    neighbour.onStep = () -> {};
    sidecar.afterTick = () -> {};
    return disks;
  }

  private void awaitOwed(String... names) {
    await(
        "the pending returns to " + List.of(names),
        () ->
            !sidecar.unread(Up.Owed.class).isEmpty()
                && ((Up.Owed) sidecar.unread(Up.Owed.class).getLast())
                    .players().stream().map(PlayerIdentity::name).toList().equals(List.of(names)));
  }

  private static String read(Path file) {
    try {
      return Files.exists(file) ? Files.readString(file) : "";
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
