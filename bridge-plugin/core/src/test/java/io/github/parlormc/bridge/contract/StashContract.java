package io.github.parlormc.bridge.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.HostInventory;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** What every host must do for a player whose own things are put away. */
public abstract class StashContract<R extends Rig> extends ContractFixture<R> {
  private static final Box SITE = box(0, 64, 0, 7, 72, 7);
  private static final Pos SPOT = new Pos(3, 65, 3);
  private static final String DIAMOND = "minecraft:diamond";
  private static final String BOOTS = "minecraft:iron_boots";
  private static final String LOG = "minecraft:oak_log";
  private static final String BRICK = "minecraft:brick";
  private static final String PICK = "minecraft:wooden_pickaxe";
  private static final Map<Integer, String> OWN = Map.of(4, DIAMOND, HostInventory.FEET, BOOTS);

  @Test
  protected void ownItemsAndModeComeBackAndNoTokenLeaves() {
    Rig.Client ann = rig.join("Ann");
    ann.setMode("creative");
    bringWithTools(ann);
    assertThat(ann.mode()).isEqualTo("survival");
    assertThat(ann.mayFly()).isFalse();

    sidecar.remove("visit/" + ann.id());

    awaitAt(ann, home());
    awaitInventory(ann, OWN);
    assertThat(ann.mode()).isEqualTo("creative");
  }

  @Test
  protected void ownItemsComeBackAtALoginAfterARestartWithoutTheSidecar() {
    Rig.Client ann = rig.join("Ann");
    ann.setMode("adventure");
    bringWithTools(ann);
    ann.quit();
    sidecar.remove("visit/" + ann.id());
    restartAlone();

    Rig.Client again = rig.join("Ann");

    awaitAt(again, home());
    awaitInventory(again, OWN);
    assertThat(again.mode()).isEqualTo("adventure");
  }

  @Test
  protected void tokensDoNotStackAndKeepTheirSlots() {
    Rig.Client ann = rig.join("Ann");
    bring(ann, visit(ann, entrance(), false, null, null));
    ann.hold(0);
    sidecar.put("hands", hands(ann, token("wood", 2, LOG), token("pick", 1, PICK)));
    awaitInventory(ann, Map.of(0, LOG, 1, LOG, 2, PICK));

    sidecar.put("hands", hands(ann, token("pick", 1, PICK), token("wood", 1, LOG)));
    awaitInventory(ann, Map.of(1, LOG, 2, PICK));

    sidecar.put(
        "hands",
        new Part.Hands(
            ann.id(),
            List.of(token("pick", 1, PICK), token("wood", 1, LOG), token("brick", 2, BRICK)),
            null,
            null,
            null,
            token("boots", 1, BOOTS)));
    awaitInventory(ann, Map.of(0, BRICK, 1, LOG, 2, PICK, 3, BRICK, HostInventory.FEET, BOOTS));
  }

  @Test
  protected void foreignItemsMakeWayForTokens() {
    Rig.Client ann = bringWithTools(rig.join("Ann"));

    ann.give(0, DIAMOND);
    ann.give(20, LOG);

    awaitInventory(ann, Map.of(0, LOG, 1, PICK));
  }

  @Test
  protected void aDropIsDeniedAndRelayedOnce() {
    Rig.Client ann = bringWithTools(rig.join("Ann"));
    String hash = relay("drop");

    ann.drop();

    assertRelayedOnce(ann, hash, "drop", null);
    assertThat(rig.creatures()).isEmpty();
  }

  @Test
  protected void aBreakIsDeniedAndRelayedOnce() {
    rig.setBlock(SPOT, STONE);
    Rig.Client ann = bringWithTools(rig.join("Ann"));
    String hash = relay("break");

    assertThat(ann.breaks(SPOT)).isFalse();

    assertRelayedOnce(ann, hash, "break", SPOT);
    assertThat(rig.blockAt(SPOT)).isEqualTo(STONE);
  }

  @Test
  protected void aRightClickOnABlockIsDeniedAndRelayedOnce() {
    rig.setBlock(SPOT, "minecraft:chest");
    Rig.Client ann = bringWithTools(rig.join("Ann"));
    String hash = relay("use");

    ann.use(SPOT);

    assertRelayedOnce(ann, hash, "use", SPOT);
  }

  @Test
  protected void aRightClickOnTheAirIsRelayedOnce() {
    Rig.Client ann = bringWithTools(rig.join("Ann"));
    String hash = relay("use");

    ann.use(null);

    assertRelayedOnce(ann, hash, "use", null);
  }

  @Test
  protected void deathKeepsTokensIsRelayedAndEndsAtTheEntrance() {
    Rig.Client ann = bringWithTools(rig.join("Ann"));
    ann.moveTo(at(6, 65, 6));

    ann.dieAndRespawn();

    Up.Died died = sidecar.next(Up.Died.class);
    assertThat(died.player().id()).isEqualTo(ann.id());
    assertThat(died.location().block()).isEqualTo(new Pos(6, 65, 6));
    awaitAt(ann, entrance());
    assertThat(ann.slotContents()).isEqualTo(Map.of(0, LOG, 1, PICK));
    assertThat(rig.creatures()).isEmpty();
  }

  @Test
  protected void aStrayIsFetchedBack() {
    Rig.Client ann = bringWithTools(rig.join("Ann"));

    ann.moveTo(at(13, 65, 1));

    awaitAt(ann, entrance());
  }

  @Test
  protected void aSpectatorGetsTheirOwnModeBack() {
    Rig.Client ann = rig.join("Ann");
    bring(ann, visit(ann, entrance(), true, null, null));
    assertThat(ann.mode()).isEqualTo("spectator");

    sidecar.remove("visit/" + ann.id());

    awaitInventory(ann, OWN);
    assertThat(ann.mode()).isEqualTo("survival");
    assertThat(ann.mayFly()).isFalse();
  }

  @Test
  protected void aPaceHoldsOnlyDuringTheVisit() {
    Rig.Client ann = rig.join("Ann");
    sidecar.put("pace", new Part.Pace(ann.id(), 0.3f));

    bring(ann, visit(ann, entrance(), false, null, null));
    await("Ann to be faster", () -> Math.abs(ann.speed() - 0.3f) < 0.001);

    sidecar.remove("visit/" + ann.id());
    awaitInventory(ann, OWN);
    assertThat(ann.speed()).isCloseTo(0.2f, within(0.001f));
  }

  @Test
  protected void onlyTeammatesAreSafeFromEachOther() {
    Location arena = new Location("arena", 1.5, 65, 1.5, 0, 0);
    sidecar.put("world", flatWorld("arena", false));
    Rig.Client ann = rig.join("Ann");
    Rig.Client bob = rig.join("Bob");
    Rig.Client cy = rig.join("Cy");
    bring(ann, visit(ann, arena, false, "red", null));
    bring(bob, visit(bob, arena, false, "red", null));
    bring(cy, visit(cy, arena, false, "blue", null));

    assertThat(ann.hits(bob)).isFalse();
    assertThat(ann.hits(cy)).isTrue();
  }

  @Test
  protected void nobodyIsHurtWhileTheSidecarIsAway() {
    Rig.Client ann = bringWithTools(rig.join("Ann"));
    assertThat(ann.isHurt()).isTrue();

    nats.close();

    awaitText(ann, "Your game is paused");
    assertThat(ann.isHurt()).isFalse();
  }

  @Test
  protected void aVisitWithAnExitEndsAtThatWorldsSpawn() {
    sidecar.put("lobby", flatWorld("lobby", true));
    awaitWorld("lobby");
    Rig.Client ann = rig.join("Ann");
    bring(ann, visit(ann, entrance(), false, null, "lobby"));

    sidecar.remove("visit/" + ann.id());

    await("the lobby", () -> ann.location().world().equals("lobby"));
    assertThat(ann.slotContents()).isEqualTo(OWN);
  }

  @Test
  protected void aPlayersErrandWaitsUntilTheirOwnThingsAreBack() {
    Rig.Client ann = bringWithTools(rig.join("Ann"));
    sidecar.put("reward", new Part.Errand(null, ann.id(), "game.paid", Map.of()));
    sidecar.put("absent", new Part.Errand(null, new UUID(1, 2), "game.paid", Map.of()));
    sidecar.put("nobody's", new Part.Errand(null, null, "game.paid", Map.of()));
    assertThat(sidecar.next(Up.Done.class).key()).isEqualTo("nobody's");

    sidecar.remove("visit/" + ann.id());

    assertThat(sidecar.next(Up.Done.class).key()).isEqualTo("reward");
    assertThat(ann.location()).isEqualTo(home());
    assertThat(ann.slotContents()).isEqualTo(OWN);
  }

  @Test
  protected void anOfflinePlayersErrandWaitsForTheirLoginAndTheirOwnThings() {
    Rig.Client ann = bringWithTools(rig.join("Ann"));
    ann.quit();
    sidecar.remove("visit/" + ann.id());
    sidecar.put("reward", new Part.Errand(null, ann.id(), "game.paid", Map.of()));
    sidecar.put("first", new Part.Errand(null, null, "game.over", Map.of()));
    assertThat(sidecar.next(Up.Done.class).key()).isEqualTo("first");
    rig.join("Bob");
    sidecar.put("second", new Part.Errand(null, null, "game.over", Map.of()));
    assertThat(sidecar.next(Up.Done.class).key()).isEqualTo("second");

    Rig.Client again = rig.join("Ann");

    assertThat(sidecar.next(Up.Done.class).key()).isEqualTo("reward");
    assertThat(again.slotContents()).isEqualTo(OWN);
  }

  private void assertRelayedOnce(Rig.Client client, String hash, String action, @Nullable Pos pos) {
    Up.Attempt attempt = sidecar.next(Up.Attempt.class);
    assertThat(attempt)
        .isEqualTo(
            new Up.Attempt(attempt.at(), attempt.sender(), "guard", hash, "pick", action, pos));
    assertThat(attempt.sender().id()).isEqualTo(client.id());
    sidecar.catchUp();
    assertThat(sidecar.unread(Up.Attempt.class)).isEmpty();
    awaitInventory(client, Map.of(0, LOG, 1, PICK));
  }

  private String relay(String action) {
    return sidecar.put(
        "guard",
        new Part.Guard(
            rig.world(), SITE, 0, List.of(), List.of(), List.of(action), List.of(), null, null));
  }

  /** Leaves a player at the entrance with a log, and a pickaxe in hand. */
  private Rig.Client bringWithTools(Rig.Client client) {
    bring(client, visit(client, entrance(), false, null, null));
    sidecar.put("hands", hands(client, token("wood", 1, LOG), token("pick", 1, PICK)));
    awaitInventory(client, Map.of(0, LOG, 1, PICK));
    client.hold(1);
    return client;
  }

  /** Gives a player a home and things of their own, and takes them from there on a visit. */
  private void bring(Rig.Client client, Part.Visit visit) {
    client.moveTo(onGround(home()));
    OWN.forEach(client::give);
    sidecar.put("visit/" + client.id(), visit);
    await("the stash", () -> client.slotContents().isEmpty());
    assertThat(client.location().isIn(visit.world(), SITE)).isTrue();
  }

  private void awaitInventory(Rig.Client client, Map<Integer, String> items) {
    await("an inventory of " + items, () -> client.slotContents().equals(items));
  }

  private Location home() {
    return at(14, 65, 14);
  }

  private Location entrance() {
    return at(1, 65, 1);
  }

  private static Part.Visit visit(
      Rig.Client client,
      Location entrance,
      boolean spectate,
      @Nullable String team,
      @Nullable String exit) {
    return new Part.Visit(
        client.id(),
        1,
        entrance.world(),
        SITE,
        2,
        entrance,
        false,
        false,
        true,
        spectate,
        team,
        exit);
  }
}
