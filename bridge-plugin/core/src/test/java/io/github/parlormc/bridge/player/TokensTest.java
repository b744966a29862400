package io.github.parlormc.bridge.player;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.contract.ContractFixture;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.HostInventory;
import io.github.parlormc.bridge.memory.MemoryHost;
import io.github.parlormc.bridge.memory.MemoryPlayer;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Token;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TokensTest extends ContractFixture<MemoryHost> {
  private MemoryPlayer ann;

  @Override
  protected MemoryHost newRig() {
    return new MemoryHost();
  }

  @BeforeEach
  void join() {
    ann = rig.join("Ann");
  }

  /** A letter is a token, a dot an empty slot, and a question mark a foreign item. */
  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "new ones fill the gaps in order, w.b.w, 0, wwbss, wsbsw",
    "the last goes first, wwwb, 3, wwb, ww.b",
    "the one in hand goes before it, wwwb, 1, wwb, w.wb",
    "then the last again, wwwb, 0, wb, .w.b",
    "a freed slot is used at once, wb, 0, bs, sb",
    "a foreign item makes room, ?w, 1, wb, bw",
    "one sort may be listed twice, '', 0, wbw, wwb",
    "all go, wb, 0, '', ''"
  })
  void onlyTheDifferenceMoves(String rule, String before, int inHand, String wanted, String after) {
    stash(false);
    ann.hold(inHand);
    List<Token> tokens =
        wanted.chars().mapToObj(key -> token(Character.toString(key), 1, "item")).toList();
    Tokens handler = new Tokens(rig, rig.bridge().visits(), rig.bridge().lentMaps());
    for (int slot = 0; slot < before.length(); slot++) {
      String key = before.substring(slot, slot + 1);
      ann.inventory().put(slot, key.equals(".") ? null : token(key, 1, "item"));
    }

    handler.add(new Entry("hands", "h1", hands(ann, tokens.toArray(Token[]::new))));
    handler.tick(() -> true);

    String held =
        ann.inventory().tokens().stream()
            .map(key -> key.isEmpty() ? "." : key)
            .collect(Collectors.joining());
    assertThat(held.replaceAll("\\.+$", "")).as(rule).isEqualTo(after);
  }

  @Test
  void tokensCountInTheOffHandAndOnTheCursorButOverflowIsNotShown() {
    stash(false);
    sidecar.put("hands", hands(ann, token("wood", 2, "log")));
    await("the wood", () -> ann.slotContents().size() == 2);
    ann.swap(0, HostInventory.OFF_HAND);
    ann.swap(1, HostInventory.CURSOR);

    sidecar.put("hands", hands(ann, token("wood", 2, "log"), token("sand", 50, "sand")));

    await("full hands", () -> ann.slotContents().size() == HostInventory.STORAGE + 2);
    assertThat(ann.slotContents())
        .containsEntry(HostInventory.OFF_HAND, "log")
        .containsEntry(HostInventory.CURSOR, "log");
  }

  @Test
  void aPlayerWithoutHandsHoldsNothingThatTheyAreGiven() {
    stash(false);

    ann.give(3, "minecraft:diamond");

    await("the diamond to go", () -> ann.slotContents().isEmpty());
  }

  @Test
  void outsideTheVisitsWorldNothingIsTakenOrOverwritten() {
    ann.give(0, "minecraft:diamond");
    stash(false);
    sidecar.put("hands", hands(ann, token("wood", 2, "log")));
    sidecar.put("world", flatWorld("elsewhere", true));
    awaitWorld("elsewhere");

    ann.moveTo(new Location("elsewhere", 0.5, 65, 0.5, 0, 0));
    ann.give(0, "minecraft:cake");
    sidecar.remove("visit");

    await(
        "both",
        () -> ann.slotContents().equals(Map.of(0, "minecraft:cake", 1, "minecraft:diamond")));
  }

  @Test
  void aTokenThatGotOutIsTakenAtLogin() {
    ann.give(0, "minecraft:diamond");
    ann.inventory().put(1, token("wood", 1, "log"));
    ann.quit();

    assertThat(rig.join("Ann").slotContents()).containsOnlyKeys(0);
  }

  @Test
  void flightLentWithAStashIsNotTakenForThePlayersOwn() {
    stash(true);
    await("flight", ann::mayFly);

    sidecar.remove("visit");

    await("the visit to end", () -> !rig.bridge().visits().isStashed(ann));
    assertThat(ann.mayFly()).isFalse();
  }

  @Test
  void ownThingsWaitForARespawn() {
    ann.give(0, "minecraft:diamond");
    stash(false);
    ann.die();
    sidecar.remove("visit");
    rig.tick();
    assertThat(ann.slotContents()).isEmpty();

    ann.respawn();

    await("the diamond", () -> ann.slotContents().containsKey(0));
  }

  @Test
  void aPlayerWhoStaysOnlineThroughAReloadIsSafeUntilTheSidecarIsBack() {
    stash(false);

    restartAlone();

    assertThat(ann.isHurt()).isFalse();
  }

  private void stash(boolean fly) {
    sidecar.put(
        "visit",
        new Part.Visit(
            ann.id(),
            1,
            rig.world(),
            box(0, 64, 0, 7, 72, 7),
            2,
            null,
            fly,
            false,
            true,
            false,
            null,
            null));
    await("the stash", () -> rig.bridge().visits().isStashed(ann));
  }
}
