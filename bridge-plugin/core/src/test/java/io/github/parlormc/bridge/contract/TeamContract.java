package io.github.parlormc.bridge.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.HostInventory;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Text;
import io.github.parlormc.bridge.wire.Up;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * What players hear and see of each other, whether they are idle, and the maps that they are lent.
 */
public abstract class TeamContract<R extends Rig> extends MatchFixture<R> {
  private static final String MAP = "minecraft:filled_map";

  @Test
  protected void chatStaysInItsMatchAndPlayersDoNotHearSpectators() {
    enterMatch();
    Rig.Client bob = enter("Bob", false);
    Rig.Client sue = enter("Sue", true);
    Rig.Client tom = enter("Tom", true);
    Rig.Client out = joinAt("Out", home);

    ann.chat("from a player");
    sue.chat("from a spectator");
    out.chat("from outside");
    sidecar.send(new Down.Broadcast(ARENA, Text.plain("from Sue's command"), sue.id()));
    awaitText(tom, "Sue's command");

    assertThat(heard(bob)).containsExactly("a player");
    assertThat(heard(tom)).containsExactly("a player", "a spectator", "Sue's command");
    assertThat(heard(out)).containsExactly("outside");

    leaveMatch();
    tick(1);
    ann.chat("from home");
    assertThat(heard(out)).containsExactly("outside", "home");
    assertThat(heard(bob)).containsExactly("a player");
  }

  @Test
  protected void onlyItsMatchHearsOfADeath() {
    enterMatch();
    Rig.Client sue = enter("Sue", true);
    Rig.Client out = joinAt("Out", home);
    Rig.Client far = joinAt("Far", home);
    long toldSue = told(sue);
    long toldFar = told(far);

    ann.dieAndRespawn();
    assertThat(told(sue)).isEqualTo(toldSue + 1);
    assertThat(told(far)).isEqualTo(toldFar);

    out.dieAndRespawn();
    assertThat(told(far)).isEqualTo(toldFar + 1);
  }

  @Test
  protected void aSpectatorHasOnlyTheCommandsThatAreListedForSpectators() {
    setPolicy(List.of(), "msg", "report");
    enterMatch();
    Rig.Client sue = enter("Sue", true);

    assertThat(rig.plugin(ann).receivesCommand("msg Sue hello")).isTrue();
    assertThat(rig.plugin(sue).receivesCommand("msg Ann build there")).isFalse();
    assertThat(rig.plugin(sue).receivesCommand("minecraft:msg Ann build there")).isFalse();
    assertThat(rig.plugin(sue).receivesCommand("report Ann")).isTrue();
  }

  @Test
  protected void namesAreColouredOnlyForThePartsPlayersAndWhileItLasts() {
    Rig.Client out = joinAt("Out", home);
    for (String color : List.of("red", "gold")) {
      sidecar.put(
          "names", new Part.NameColors(List.of(ann.id()), Map.of("Ann", "blue", "Bob", color)));
      await(color, () -> ann.colorOf("Bob").equals(color));
    }
    assertThat(ann.colorOf("Ann")).isEqualTo("blue");
    assertThat(out.colorOf("Ann")).isEmpty();

    sidecar.remove("names");
    await("the colours to go", () -> (ann.colorOf("Ann") + ann.colorOf("Bob")).isEmpty());

    sidecar.put("names", new Part.NameColors(List.of(ann.id()), Map.of("Ann", "brown")));
    assertThat(sidecar.next(Up.Problem.class).reason()).contains("named colours");
  }

  @Test
  protected void aSharedChartMarksItsOtherPlayersWhoAreInTheWorld() {
    enterMatch();
    Rig.Client bob = enter("Bob", false);
    enter("Rival", false);
    Rig.Client out = joinAt("Out", home);
    sidecar.put("hands", hands(ann, token("map", 1, MAP)));
    String blank = Base64.getEncoder().encodeToString(new byte[128 * 128]);

    sidecar.put("chart", new Part.Chart(List.of(ann.id(), bob.id(), out.id()), SITE, blank, true));
    await("Bob's mark", () -> ann.mapMarks().equals(List.of("Bob")));

    sidecar.put("chart", new Part.Chart(List.of(ann.id(), bob.id()), SITE, blank, false));
    await("the mark to go", () -> ann.mapMarks().isEmpty());
  }

  @Test
  protected void aPlayerIsIdleUntilTheyLookClickOrChat() {
    sidecar.put("idle", new Part.IdleWatch(ann.id(), 1));
    assertThat(sidecar.next(Up.Idle.class).idle()).isFalse();

    Location turned = new Location(home.world(), home.x(), home.y(), home.z(), 90, 0);
    for (Runnable deed :
        List.<Runnable>of(() -> ann.moveTo(turned), ann::swingArm, () -> ann.chat("Back"))) {
      assertThat(sidecar.next(Up.Idle.class).idle()).isTrue();
      deed.run();
      assertThat(sidecar.next(Up.Idle.class).idle()).isFalse();
    }
    assertThat(sidecar.next(Up.Idle.class).idle()).isTrue();

    sidecar.send(new Down.Call());
    sidecar.handshake();
    assertThat(sidecar.next(Up.Idle.class).idle()).as("said again after an outage").isTrue();
  }

  @Test
  protected void aLentMapShowsTheLandAndThereIsNeverASecond() {
    ann.moveTo(onGround(at(64, 65, 64)));
    rig.setBlock(at(0, 70, 0).block(), STONE);
    Map<Integer, String> withMap = new HashMap<>(OWN);
    withMap.put(0, MAP);

    lendMap("First");
    lendMap("Second");

    int levelStone = 11 * 4 + 1;
    await("the picture", () -> ann.mapPixel() == levelStone);
    tick(20);
    assertThat(ann.slotContents()).isEqualTo(withMap);

    ann.drop();
    await("the map to go", () -> ann.slotContents().equals(OWN));
  }

  @Test
  protected void aLentMapTakesNoItemsPlace() {
    for (int slot = 0; slot < HostInventory.STORAGE; slot++) {
      ann.give(slot, CAKE);
    }
    Map<Integer, String> full = ann.slotContents();

    sidecar.send(
        new Down.LendMap(ann.id(), 1, Text.plain("Map"), Text.plain("Lent"), Text.plain("Full")));

    awaitText(ann, "Full");
    assertThat(ann.slotContents()).isEqualTo(full);
  }

  @Test
  protected void aLentMapOutlastsNeitherAMatchNorALogout() {
    lendMap("Before the match");
    enterMatch();
    leaveMatch();
    assertThat(ann.slotContents()).isEqualTo(OWN);

    lendMap("Before the logout");
    ann.quit();
    assertThat(rig.join("Ann").slotContents()).isEqualTo(OWN);
  }

  private void lendMap(String words) {
    sidecar.send(
        new Down.LendMap(ann.id(), 1, Text.plain("Map"), Text.plain(words), Text.plain("Full")));
    awaitText(ann, words);
  }

  protected Rig.Client enter(String name, boolean spectate) {
    Rig.Client client = joinAt(name, home);
    sidecar.put(
        name,
        new Part.Visit(
            client.id(), 1, ARENA, SITE, 2, ENTRANCE, false, false, true, spectate, null, null));
    sidecar.put(name + "'s hands", hands(client, token("wood", 1, LOG)));
    await(name + " to be stashed", () -> client.slotContents().equals(Map.of(0, LOG)));
    // Who hears whom is worked out once a tick.
    tick(1);
    return client;
  }

  /** Counts lines, since a client words a death itself, but not the bridge's notices of a pause. */
  private static long told(Rig.Client client) {
    return client.seen().stream().filter(line -> !line.contains("Parlor")).count();
  }

  /** What follows "from " in each line that a client has seen. */
  private static List<String> heard(Rig.Client client) {
    return client.seen().stream()
        .filter(line -> line.contains("from "))
        .map(line -> line.replaceFirst(".*from ", ""))
        .toList();
  }
}
