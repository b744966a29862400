package io.github.parlormc.bridge.contract;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Extent;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Point;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.EntitySnapshot;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Keyframe;
import io.github.parlormc.bridge.wire.MarkedObject;
import io.github.parlormc.bridge.wire.OriginalEntity;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.PlayerIdentity;
import io.github.parlormc.bridge.wire.Sight;
import io.github.parlormc.bridge.wire.Text;
import io.github.parlormc.bridge.wire.Up;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** What every host must do for a game that is played on somebody's own build. */
public abstract class BuildContract<R extends Rig> extends ContractFixture<R> {
  private static final List<Keyframe> KEYFRAMES =
      IntStream.range(1, 16).mapToObj(i -> new Keyframe(i / 16.0, 0.125)).toList();
  private static final Box SITE = box(0, 64, 0, 15, 72, 15);
  private static final Point EAST = new Point(4, 0, 0);
  private static final String STAND = "armor_stand";

  @Test
  protected void aReadFindsEntitiesWithTheirRidersAndBodiesButNoneOfTheBridges() {
    rig.build(STAND, at(3, 65, 3), "King", "Crown");
    rig.build("block_display", new Location(rig.world(), 8, 65, 8, 90, 0), "Plate", null);
    rig.build(STAND, at(3, 80, 3), "Too high", null);
    rig.tag(named("King"), "White");
    sidecar.put(
        "pane",
        new Part.Entity(
            "minecraft:block_display",
            at(5, 65, 5),
            null,
            Map.of("block", GLASS),
            new Point(1, 0.1, 1),
            0,
            0,
            null));
    await("the pane", () -> rig.creatures().size() == 5);
    joinAt("Ann", at(1, 65, 1));

    Map<String, EntitySnapshot> found = inspect();

    assertThat(found).containsOnlyKeys("King", "Crown", "Plate");
    EntitySnapshot king = requireNonNull(found.get("King"));
    assertThat(king.type()).isEqualTo("minecraft:armor_stand");
    assertThat(king.tags()).containsExactly("White");
    assertThat(king.at()).isEqualTo(at(3, 65, 3));
    assertNear(king.body().max(), 3.75, 66.975, 3.75);
    assertThat(requireNonNull(found.get("Crown")).rides()).isEqualTo(king.id());
    Extent plate = requireNonNull(found.get("Plate")).body();
    assertNear(plate.min(), 6, 65, 8);
    assertNear(plate.max(), 8, 65.5, 10);
  }

  @Test
  protected void aCrowdComesInSeveralPages() {
    for (int i = 0; i < 40; i++) {
      rig.build(STAND, at(3, 65, 3), "x".repeat(8000), null);
    }
    sidecar.send(new Down.Read(1, rig.world(), SITE, true, false, null));
    sidecar.next(Up.Region.class);

    assertThat(sidecar.unread(Up.Found.class))
        .hasSizeGreaterThan(1)
        .flatMap(page -> ((Up.Found) page).entities())
        .hasSize(40);
  }

  @Test
  protected void anAdoptedEntityGlidesWithItsRider() {
    List<OriginalEntity> king = buildKing();
    Set<Double> way = new HashSet<>();
    Set<Double> heights = new HashSet<>();
    sidecar.send(
        new Down.Scene(List.of(new Entry("piece", "1", adopted(king, EAST, null, 0))), List.of()));
    await(
        "the king to arrive",
        () -> {
          way.add(named("King").location().x());
          heights.add(named("King").location().y());
          return way.contains(7.5);
        });

    assertThat(way).hasSizeGreaterThan(8).allMatch(x -> x >= 3.5 && x <= 7.5);
    assertThat(way).as("the keyframes, a quarter of a block apart").allMatch(x -> x % 0.25 == 0);
    assertThat(heights).containsExactlyInAnyOrder(65.0, 65.5);
    assertStands(king, at(7, 65, 3));
  }

  @Test
  protected void oneThatIsKilledOrHiddenComesBackAsItself() {
    List<OriginalEntity> king = buildKing();
    sidecar.put("piece", adopted(king, EAST, null, 0));
    for (String victim : List.of("King", "Crown")) {
      rig.kill(named(victim));
      assertStands(king, at(7, 65, 3));
    }

    sidecar.put("piece", adopted(king, EAST, "hidden", 0));
    await("nothing to be left", () -> rig.creatures().isEmpty());
    sidecar.put("piece", adopted(king, Point.ZERO, null, 0));
    assertStands(king, at(3, 65, 3));
  }

  @Test
  protected void oneIsNeitherMovedNorMadeUntilItsPlaceIsLoaded() {
    List<OriginalEntity> king = buildKing();
    sidecar.put("piece", adopted(king, new Point(1600, 0, 0), null, 0));
    rig.tick();
    assertStands(king, at(3, 65, 3));
    List.of("Crown", "King").forEach(name -> rig.kill(named(name)));
    rig.tick();
    assertThat(rig.creatures()).isEmpty();

    rig.loadChunk(100, 0);
    assertStands(king, at(1603, 65, 3));
  }

  @Test
  protected void onlyANewRevisionUndoesOtherChanges() {
    List<OriginalEntity> king = buildKing();
    rig.tag(named("King"), "Daubed");
    sidecar.put("piece", adopted(king, EAST, null, 0));
    assertStands(king, at(7, 65, 3));
    assertThat(named("King").tags()).containsExactly("Daubed");

    sidecar.put("piece", adopted(king, Point.ZERO, null, 1));
    await("a king without tags", () -> named("King").tags().isEmpty());
    assertStands(king, at(3, 65, 3));
  }

  @Test
  protected void aRiderLeavesItsVehicleToMoveAndGetsBackOnAtHome() {
    List<OriginalEntity> both = buildKing();
    List<OriginalEntity> crown = List.of(both.getLast());
    sidecar.put("piece", adopted(crown, EAST, null, 0));
    await("the crown to move", () -> named("Crown").location().x() == 7.5);
    assertThat(named("Crown").rides()).isNull();
    assertThat(named("King").location()).isEqualTo(at(3, 65, 3));

    sidecar.put("piece", adopted(crown, Point.ZERO, null, 0));
    assertStands(both, at(3, 65, 3));
  }

  @Test
  protected void aCloneIsNobodysAndGoesWithItsPart() {
    List<OriginalEntity> king = buildKing();
    sidecar.put("clone", adopted(king, EAST, "cloned", 0));
    await(
        "the clone and its rider",
        () -> rig.creatures().stream().filter(each -> each.rides() != null).count() == 2);

    assertThat(rig.creatures())
        .filteredOn(each -> each.name().equals("King"))
        .map(Rig.Creature::location)
        .containsExactlyInAnyOrder(at(3, 65, 3), at(7, 65, 3));
    assertThat(inspect().values())
        .map(EntitySnapshot::id)
        .containsExactlyInAnyOrder(king.getFirst().id(), king.getLast().id());
    sidecar.remove("clone");
    assertStands(king, at(3, 65, 3));
  }

  @Test
  protected void everyPieceOfManyThatHaveLongStoodStillComesBack() {
    int pieces = 40;
    for (int i = 0; i < pieces; i++) {
      rig.build("armor_stand", at(3, 65, 3), "Pawn" + i, null);
    }
    for (EntitySnapshot found : inspect().values()) {
      OriginalEntity pawn = new OriginalEntity(found.id(), found.at(), null, found.snapshot());
      sidecar.put("piece/" + found.id(), adopted(List.of(pawn), Point.ZERO, null, 0));
    }
    sidecar.catchUp();
    tick(40);

    rig.creatures().forEach(rig::kill);

    await("the pieces to be back", () -> rig.creatures().size() == pieces);
  }

  @Test
  protected void aReleasedEntityIsAsItWasFoundAndOutlastsARestart() {
    List<OriginalEntity> king = buildKing();
    sidecar.put("piece", adopted(king, EAST, "hidden", 0));
    await("nothing to be left", () -> rig.creatures().isEmpty());

    String hash = sidecar.put("piece", adopted(king, Point.ZERO, "released", 0));
    assertThat(sidecar.next(Up.Done.class)).isEqualTo(new Up.Done("piece", hash));
    rig.stop();
    rig.start(folder);
    sidecar.handshake();
    assertStands(king, at(3, 65, 3));
  }

  @Test
  protected void aSnapshotThatCannotBeReadIsReportedAndCostsNoEntity() {
    List<OriginalEntity> king = buildKing();
    sidecar.put(
        "piece",
        adopted(
            List.of(new OriginalEntity(king.getFirst().id(), at(3, 65, 3), null, "?")),
            Point.ZERO,
            null,
            1));

    assertThat(sidecar.next(Up.Problem.class).key()).isEqualTo("piece");
    assertStands(king, at(3, 65, 3));
  }

  @Test
  protected void aClickOnAGuardedEntityIsRelayedOrRefused() {
    List<OriginalEntity> king = buildKing();
    Rig.Client ann = joinAt("Ann", at(2, 65, 3));
    List<UUID> ids = List.of(king.getFirst().id());
    sidecar.put(
        "guard",
        new Part.Guard(
            rig.world(),
            SITE,
            0,
            List.of(),
            List.of(),
            List.of(),
            ids,
            null,
            Text.plain("Hands off")));
    ann.smite(named("King"));
    awaitText(ann, "Hands off");
    assertStands(king, at(3, 65, 3));

    sidecar.put(
        "chair",
        new Part.Guard(
            rig.world(), SITE, 1, List.of(), List.of(), List.of("use"), ids, null, null));
    ann.touch(named("King"));
    Up.Attempt attempt = sidecar.next(Up.Attempt.class);
    assertThat(attempt.key()).isEqualTo("chair");
    assertThat(attempt.pos()).isEqualTo(new Pos(3, 65, 3));
  }

  /**
   * How far above the seat the host puts a rider's eyes. A mock leaves the rider's feet on the
   * mount. How far a real Paper server lowers them is Minecraft's code, and is not tested here.
   */
  protected double seatedEyeHeight() {
    return 1.62;
  }

  @Test
  protected void aSeatedPlayerAimsFromTheSeatAndGetsUpAtTheExit() {
    Rig.Client ann = joinAt("Ann", at(1, 65, 1));
    String hash = seat(ann, new Location(rig.world(), 5.5, 65.5, 5.5, -90, 0));
    sidecar.put("aim", new Part.Aim(ann.id(), 1));
    assertThat(rig.creatures())
        .as("the mount, which Geyser must pass on")
        .extracting(Rig.Creature::type)
        .isSubsetOf("minecraft:text_display");

    ann.swingArm();
    Sight sight = sidecar.next(Up.Aimed.class).sight();
    assertNear(sight.from(), 5.5, 65.5 + seatedEyeHeight(), 5.5);
    assertNear(sight.along(), 1, 0, 0);

    ann.sneak();
    assertThat(sidecar.next(Up.Stood.class))
        .isEqualTo(new Up.Stood(new PlayerIdentity(ann.id(), "Ann"), "seat", hash));
    awaitAt(ann, at(9, 65, 9));
    assertThat(ann.isSeated()).isFalse();
    assertThat(rig.creatures()).isEmpty();
    assertThat(sidecar.unread(Up.Aimed.class)).isEmpty();
  }

  @Test
  protected void neitherALoginNorAnotherSeatIsGettingUp() {
    Rig.Client first = joinAt("Ann", at(1, 65, 1));
    seat(first, at(5, 65, 5));
    first.quit();
    Rig.Client ann = rig.join("Ann");
    await("Ann to sit again", ann::isSeated);
    seat(ann, at(5, 110, 5));
    await("Ann to be up there", () -> ann.isSeated() && ann.location().y() > 109);

    sidecar.remove("seat");
    awaitAt(ann, at(9, 65, 9));
    assertThat(sidecar.unread(Up.Stood.class)).isEmpty();
    assertThat(rig.creatures()).isEmpty();
  }

  @Test
  protected void whoeverLeftASeatInMidAirComesBackAtItsExit() {
    Rig.Client ann = joinAt("Ann", at(1, 65, 1));
    seat(ann, at(5, 80, 5));
    ann.quit();
    sidecar.remove("seat");

    awaitAt(rig.join("Ann"), at(9, 65, 9));
  }

  @Test
  protected void aTeleportGetsAPlayerUpAndIsNotUndone() {
    Rig.Client ann = joinAt("Ann", at(1, 65, 1));
    seat(ann, at(5, 65, 5));
    sidecar.send(new Down.Teleport(ann.id(), at(14, 65, 14), false));

    sidecar.next(Up.Stood.class);
    sidecar.remove("seat");
    awaitAt(ann, at(14, 65, 14));
  }

  @Test
  protected void aMarkedSignIsReportedAndAnswered() {
    Pos sign = new Pos(3, 65, 3);
    Rig.Client ann = joinAt("Ann", at(1, 65, 3));
    rig.setBlock(sign, "minecraft:oak_sign");
    sidecar.put("mark", new Part.Mark("[Table]", null));
    ann.write(sign, List.of("Table", "", "", ""));
    ann.write(sign, List.of(" [table]", "inn", "", ""));

    Up.Marked marked = sidecar.next(Up.Marked.class);
    assertThat(marked.marked().lines()).containsExactly(" [table]", "inn", "", "");
    assertThat(marked.marked().at().block()).isEqualTo(sign);
    assertThat(marked.sender().id()).isEqualTo(ann.id());
    sidecar.send(new Down.Reply(marked.id(), true, List.of(Text.plain("Ready"))));
    awaitText(ann, "Ready");
  }

  @Test
  protected void aTagIsReportedOnce() {
    buildKing();
    sidecar.put("mark", new Part.Mark(null, "Table"));
    for (String name : List.of("King", "Crown")) {
      rig.tag(named(name), "TABLE");
      Up.Marked marked = sidecar.next(Up.Marked.class);
      assertThat(marked.sender().id()).isNull();
      assertThat(marked.marked())
          .isEqualTo(
              new MarkedObject(named(name).location(), null, named(name).id(), "TABLE", name));
    }
    sidecar.catchUp();
    assertThat(sidecar.unread(Up.Marked.class)).isEmpty();
  }

  private String seat(Rig.Client client, Location at) {
    String hash = sidecar.put("seat", new Part.Seat(client.id(), at, at(9, 65, 9)));
    await("somebody to sit", client::isSeated);
    return hash;
  }

  /** The king, and the crown that rides it. */
  private List<OriginalEntity> buildKing() {
    rig.build(STAND, at(3, 65, 3), "King", "Crown");
    return inspect().values().stream()
        .map(each -> new OriginalEntity(each.id(), each.at(), each.rides(), each.snapshot()))
        .toList();
  }

  private Map<String, EntitySnapshot> inspect() {
    sidecar.send(new Down.Read(1, rig.world(), SITE, true, false, null));
    assertThat(sidecar.next(Up.Region.class).error()).isNull();
    Map<String, EntitySnapshot> found = new LinkedHashMap<>();
    for (EntitySnapshot each : sidecar.next(Up.Found.class).entities()) {
      assertThat(found.put(String.valueOf(each.name()), each)).isNull();
    }
    return found;
  }

  private Part.Adopted adopted(
      List<OriginalEntity> members, Point offset, @Nullable String custody, int revision) {
    return new Part.Adopted(rig.world(), SITE, members, offset, custody, revision, KEYFRAMES);
  }

  private Rig.Creature named(String name) {
    return rig.creatures().stream()
        .filter(each -> each.name().equals(name))
        .findAny()
        .orElseThrow();
  }

  /** Waits until the king, with its crown on, is at a place, and there is nothing else. */
  private void assertStands(List<OriginalEntity> king, Location at) {
    await(
        "the king at " + at,
        () ->
            rig.creatures().size() == 2
                && named("King").location().equals(at)
                && king.getFirst().id().equals(named("Crown").rides()));
    assertThat(named("King").id()).isEqualTo(king.getFirst().id());
    assertThat(named("Crown").id()).isEqualTo(king.getLast().id());
    assertThat(named("Crown").location().x()).isEqualTo(at.x());
  }

  private static void assertNear(Point point, double x, double y, double z) {
    assertThat(new double[] {point.x(), point.y(), point.z()})
        .containsExactly(new double[] {x, y, z}, within(1e-3));
  }
}
