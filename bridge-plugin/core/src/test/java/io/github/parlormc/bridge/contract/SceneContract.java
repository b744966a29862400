package io.github.parlormc.bridge.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Grant;
import io.github.parlormc.bridge.wire.Line;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Place;
import io.github.parlormc.bridge.wire.PlayerIdentity;
import io.github.parlormc.bridge.wire.Text;
import io.github.parlormc.bridge.wire.Up;
import io.github.parlormc.bridge.wire.Walk;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** What every host must show of a scene, and report of what happens in it. */
public abstract class SceneContract<R extends Rig> extends ContractFixture<R> {
  private static final Box SITE = box(0, 64, 0, 7, 72, 7);
  private static final Part.Command GREET = new Part.Command("game.greet", "Greets");
  private static final String SHEEP = "minecraft:sheep";
  private static final long HOUR = 3_600_000;

  @Test
  protected void aSidebarCountsDownByItselfForItsPlayersAlone() {
    Rig.Client ann = rig.join("Ann");
    Rig.Client bob = rig.join("Bob");
    long now = System.currentTimeMillis();
    Line same = new Line(Text.plain("Red 2"), 0);
    List<Line> lines =
        List.of(
            same,
            same,
            new Line(Text.plain("Roll"), now + 1000),
            new Line(Text.plain("End"), now + HOUR));

    sidecar.put("sidebar", new Part.Sidebar(List.of(ann.id()), Text.plain("Points"), lines));

    await("the countdown to end", () -> ann.sidebar().contains("Roll 0:00"));
    assertThat(ann.sidebar()).hasSize(5).startsWith("Points", "Red 2", "Red 2", "Roll 0:00");
    assertThat(ann.sidebar().getLast()).matches("End 59:\\d\\d");
    assertThat(bob.sidebar()).isEmpty();
    sidecar.put("sidebar", new Part.Sidebar(List.of(ann.id()), Text.plain("Over"), List.of(same)));
    await("a shorter sidebar", () -> ann.sidebar().equals(List.of("Over", "Red 2")));
    sidecar.remove("sidebar");
    await("the sidebar to go", () -> ann.sidebar().isEmpty());
  }

  @Test
  protected void eachClientsLanguageIsReportedAndPicksItsTranslation() {
    Rig.Client ann = rig.join("Ann");
    Rig.Client bob = rig.join("Bob");
    assertThat(sidecar.next(Up.Locale.class).player()).isEqualTo(ann.id());
    assertThat(sidecar.next(Up.Locale.class).player()).isEqualTo(bob.id());

    ann.chooseLanguage(Locale.of("de", "AT"));

    assertThat(sidecar.next(Up.Locale.class)).isEqualTo(new Up.Locale(ann.id(), "de_at"));
    Text points = new Text(null, "Points", List.of(), false, Map.of("de", Text.plain("Punkte")));
    List<Line> lines = List.of(new Line(points, 0));
    sidecar.put("sidebar", new Part.Sidebar(List.of(ann.id(), bob.id()), points, lines));
    await("German", () -> ann.sidebar().equals(List.of("Punkte", "Punkte")));
    await("English", () -> bob.sidebar().equals(List.of("Points", "Points")));
    sidecar.send(new Down.Broadcast(rig.world(), points, null));
    awaitText(ann, "Punkte");
    awaitText(bob, "Points");
  }

  @Test
  protected void aBannerChangesOutlastsALogoutAndGoes() {
    Rig.Client ann = rig.join("Ann");
    for (String words : List.of("Place a hut", "Place a road")) {
      sidecar.put("banner", new Part.Banner(ann.id(), Text.plain(words)));
      await(words, () -> ann.banner().equals(words));
    }

    ann.quit();
    Rig.Client again = rig.join("Ann");
    await("the banner again", () -> again.banner().equals("Place a road"));

    sidecar.remove("banner");
    await("the banner to go", () -> again.banner().isEmpty());
  }

  @Test
  protected void aMapTokenShowsTheChart() {
    Rig.Client ann = joinAt("Ann", at(1, 65, 1));
    sidecar.put(
        "visit",
        new Part.Visit(
            ann.id(), 1, rig.world(), SITE, 2, null, false, false, true, false, null, null));
    sidecar.put("hands", hands(ann, token("map", 1, "minecraft:filled_map")));

    for (int colour : List.of(34, 50)) {
      byte[] pixels = new byte[128 * 128];
      Arrays.fill(pixels, (byte) 6);
      pixels[0] = (byte) colour;
      sidecar.put(
          "chart",
          new Part.Chart(
              List.of(ann.id()), SITE, Base64.getEncoder().encodeToString(pixels), false));
      await("the colour " + colour, () -> ann.mapPixel() == colour);
    }
  }

  @Test
  protected void aBroadcastReachesEverybodyInItsWorldAndNobodyElse() {
    Rig.Client ann = joinAt("Ann", at(1, 65, 1));
    Rig.Client bob = joinAt("Bob", at(2, 65, 1));

    sidecar.send(new Down.Broadcast("elsewhere", Text.plain("Far away"), null));
    sidecar.send(new Down.Broadcast(rig.world(), Text.plain("Near"), null));

    for (Rig.Client client : List.of(ann, bob)) {
      await("the line", () -> client.seen().contains("Near"));
      assertThat(client.seen()).doesNotContain("Far away");
    }
  }

  @Test
  protected void geysersPlayersReadTheFormForBedrockAndSaySoWhenTheyAim() {
    Rig.Client ann = joinAt("Ann", at(1, 65, 1));
    Rig.Client bob = joinAt("Bob", at(2, 65, 1));
    ann.sendBrand("Geyser");
    ann.chooseLanguage(Locale.GERMANY);
    bob.sendBrand("vanilla");
    Text typed = new Text("Type", null, List.of(), false, Map.of("de", Text.plain("Tippe")));
    Text line = new Text("Click", null, List.of(), false, Map.of("bedrock", typed));
    sidecar.put("command", new Part.Command("game", ""));
    sidecar.put("aim", new Part.Aim(ann.id(), 1));
    sidecar.alwaysReply(line);

    sidecar.send(new Down.Broadcast(rig.world(), line, null));
    sidecar.send(new Down.Say(ann.id(), Place.CHAT, line, null));
    ann.run("game");
    ann.swingArm();

    await("three lines", () -> ann.seen().stream().filter("Tippe"::equals).count() == 3);
    assertThat(bob.seen()).contains("Click").doesNotContain("Type");
    assertThat(sidecar.next(Up.Aimed.class).bedrock()).isTrue();
  }

  @Test
  protected void aSoundIsPlayedToItsPlayerAlone() {
    Rig.Client ann = joinAt("Ann", at(1, 65, 1));
    Rig.Client bob = joinAt("Bob", at(2, 65, 1));
    String bell = "minecraft:block.note_block.bell";

    sidecar.send(new Down.Sound(ann.id(), bell));

    await("the bell", () -> ann.sounds().contains(bell));
    assertThat(bob.sounds()).doesNotContain(bell);
  }

  @Test
  protected void anEntityIsThereForAsLongAsItIsDescribed() {
    Rig.Creature sheep = summon(entity(SHEEP, 0, null));
    assertThat(sheep.type()).isEqualTo(SHEEP);
    assertThat(sheep.name()).isEqualTo("Dolly");
    assertThat(sheep.location().block()).isEqualTo(new Pos(3, 65, 3));

    sidecar.remove("entity");

    await("the sheep to go", () -> rig.creatures().isEmpty());
  }

  @Test
  protected void anUnknownEntityIsReported() {
    sidecar.put("entity", entity("minecraft:unicorn", 0, null));

    assertThat(sidecar.next(Up.Problem.class).key()).isEqualTo("entity");
  }

  @Test
  protected void anEntityWalksOverTheGroundByTheClock() {
    rig.setBlock(new Pos(11, 65, 3), STONE);
    long now = System.currentTimeMillis();
    summon(entity(SHEEP, 0, new Walk(at(11, 65, 3), now - HOUR, now + HOUR)));
    awaitCreatureAt(new Pos(7, 65, 3));

    sidecar.put("entity", entity(SHEEP, 0, new Walk(at(11, 65, 3), now, now + 500)));

    awaitCreatureAt(new Pos(11, 66, 3));
  }

  @Test
  protected void aTouchIsRelayedOnce() {
    Rig.Client ann = joinAt("Ann", at(1, 65, 3));
    Rig.Creature sheep = summon(entity(SHEEP, 0, null));

    ann.touch(sheep);

    Up.Touched touched = sidecar.next(Up.Touched.class);
    assertThat(touched.key()).isEqualTo("entity");
    assertThat(touched.sender().id()).isEqualTo(ann.id());
    sidecar.catchUp();
    assertThat(sidecar.unread(Up.Touched.class)).isEmpty();
  }

  @Test
  protected void aBlowOnlyTouchesAnEntityThatDoesNotHunt() {
    Rig.Client ann = joinAt("Ann", at(1, 65, 3));

    ann.smite(summon(entity(SHEEP, 0, null)));

    assertThat(rig.creatures()).map(Rig.Creature::type).containsExactly(SHEEP);
    assertThat(sidecar.next(Up.Touched.class).key()).isEqualTo("entity");
    sidecar.catchUp();
    assertThat(sidecar.unread(Up.Slain.class)).isEmpty();
  }

  @Test
  protected void aHunterGoesForWhoeverIsInRangeUntilItIsSlain() {
    Rig.Client ann = joinAt("Ann", at(14, 65, 14));
    Rig.Creature husk = summon(entity("minecraft:husk", 5, null));
    assertThat(husk.prey()).isEmpty();
    ann.moveTo(at(1, 65, 3));
    await("the hunt", () -> rig.creatures().getFirst().prey().equals("Ann"));

    ann.smite(rig.creatures().getFirst());

    assertThat(sidecar.next(Up.Slain.class).key()).isEqualTo("entity");
    await("nothing to be left", () -> rig.creatures().isEmpty());
    assertThat(sidecar.unread(Up.Touched.class)).isEmpty();
  }

  @Test
  protected void aHunterGoesForTheNearestPlayerAndIsKeptOnItsLeash() {
    joinAt("Ann", at(14, 65, 14));
    joinAt("Bob", at(3, 65, 7));
    summon(entity("minecraft:husk", 30, null));
    await("the hunt", () -> rig.creatures().getFirst().prey().equals("Bob"));
    UUID husk = rig.creatures().getFirst().id();

    Location home = at(13, 65, 13);
    sidecar.put(
        "entity",
        new Part.Entity("minecraft:husk", home, Text.plain("Dolly"), Map.of(), null, 30, 4, null));

    await("its return", () -> rig.creatures().getFirst().location().levelDistanceTo(home) < 4);
    await("another hunt", () -> rig.creatures().getFirst().prey().equals("Ann"));
    assertThat(rig.creatures().getFirst().id()).isEqualTo(husk);
  }

  @Test
  protected void enteringAndLeavingZonesIsRelayed() {
    Rig.Client ann = joinAt("Ann", at(14, 65, 14));
    List<List<Double>> triangle = List.of(List.of(0d, 0d), List.of(8d, 0d), List.of(0d, 8d));
    sidecar.put("square", new Part.Zone(rig.world(), SITE, List.of()));
    sidecar.put("triangle", new Part.Zone(rig.world(), SITE, triangle));
    assertThat(sidecar.next(Up.Moved.class).zones()).isEmpty();

    ann.moveTo(at(6, 65, 6));
    assertThat(sidecar.next(Up.Moved.class).zones()).containsExactly("square");
    ann.moveTo(at(1, 65, 1));
    assertThat(sidecar.next(Up.Moved.class).zones()).containsExactly("square", "triangle");
    ann.moveTo(at(14, 65, 14));
    Up.Moved out = sidecar.next(Up.Moved.class);
    assertThat(out.zones()).isEmpty();
    assertThat(out.sender().id()).isEqualTo(ann.id());
  }

  @Test
  protected void aGuardPassesOverWhoeverIsExempt() {
    Pos spot = new Pos(3, 65, 3);
    rig.setBlock(spot, STONE);
    sidecar.put("node", new Part.Permission("game.build", "", Grant.OP, List.of()));
    sidecar.put(
        "guard",
        new Part.Guard(
            rig.world(),
            SITE,
            0,
            List.of(),
            List.of("break"),
            List.of(),
            List.of(),
            "game.build",
            null));
    Rig.Client ann = joinAt("Ann", at(1, 65, 3));
    assertThat(ann.breaks(spot)).isFalse();

    ann.makeOperator();

    assertThat(ann.breaks(spot)).isTrue();
  }

  @Test
  protected void selectorsFindPlayersOnlyForAnOperator() {
    sidecar.put("command", GREET);
    Rig.Client ann = joinAt("Ann", at(1, 65, 1));
    PlayerIdentity bob = new PlayerIdentity(joinAt("Bob", at(9, 65, 9)).id(), "Bob");
    PlayerIdentity self = new PlayerIdentity(ann.id(), "Ann");

    ann.run("game.greet @a @p");
    assertThat(sidecar.next(Up.Command.class).selected())
        .isEqualTo(Map.of("@a", List.of(), "@p", List.of()));

    ann.makeOperator();
    ann.run("game.greet @a @p @nonsense");
    Map<String, List<PlayerIdentity>> selected = sidecar.next(Up.Command.class).selected();
    assertThat(selected.get("@a")).containsExactlyInAnyOrder(self, bob);
    assertThat(selected.get("@p")).containsExactly(self);
    assertThat(selected.get("@nonsense")).isEmpty();
  }

  @Test
  protected void anErrandsCommandIsRunByTheConsole() {
    sidecar.put("command", GREET);

    String hash = sidecar.put("errand", new Part.Errand("game.greet Ann", null, null, Map.of()));

    assertThat(sidecar.next(Up.Done.class)).isEqualTo(new Up.Done("errand", hash));
    Up.Command command = sidecar.next(Up.Command.class);
    assertThat(command.line()).isEqualTo("game.greet Ann");
    assertThat(command.sender().id()).isNull();
  }

  /** Lays a floor, and waits for the one entity to stand on it. */
  private Rig.Creature summon(Part.Entity entity) {
    Box floor = box(0, 64, 0, 15, 64, 15);
    sidecar.put("floor", blocks(floor, 0, STONE));
    awaitBlock(floor.max(), STONE);
    sidecar.put("entity", entity);
    await("a " + entity.type(), () -> rig.creatures().size() == 1);
    return rig.creatures().getFirst();
  }

  private void awaitCreatureAt(Pos pos) {
    await(
        "one creature at " + pos,
        () ->
            rig.creatures().stream()
                .map(each -> each.location().block())
                .toList()
                .equals(List.of(pos)));
  }

  private Part.Entity entity(String type, int hunts, @Nullable Walk walk) {
    return new Part.Entity(
        type, at(3, 65, 3), Text.plain("Dolly"), Map.of(), null, hunts, hunts + 8, walk);
  }
}
