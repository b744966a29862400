package io.github.parlormc.bridge.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Line;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Text;
import io.github.parlormc.bridge.wire.Up;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** What every host must do to keep Parlor's blocks on its own ground, and creatures out of them. */
public abstract class GroundContract<R extends Rig> extends ContractFixture<R> {
  private static final Box SITE = box(4, 65, 4, 9, 68, 9);
  private static final Pos SPOT = new Pos(5, 65, 7);
  private static final Box ONE = new Box(SPOT, SPOT);

  /** Puts a pig in the loaded chunk. */
  protected void buildPig(Location at) {
    rig.build("pig", at, "Pig", null);
  }

  @Test
  protected void nothingIsDrawnUntilTheChunkIsStamped() {
    rig.setBlock(SPOT, GLASS);
    String hash = sidecar.put("ground", ground("ours", false));
    sidecar.put("blocks", blocks(ONE, 0, GOLD));
    sidecar.put("terrain", restore(SITE, 1, STONE));

    assertThat(sidecar.next(Up.Unstamped.class)).isEqualTo(new Up.Unstamped("ground", hash));
    assertThat(stamps(null)).isEmpty();
    assertThat(stamps("theirs")).isEmpty();
    assertThat(rig.blockAt(SPOT)).isEqualTo(GLASS);
    assertThat(rig.blockAt(SITE.max())).isEqualTo(AIR);

    assertThat(stamps("ours")).contains("ours");
    awaitBlock(SPOT, GOLD);
    awaitBlock(SITE.max(), STONE);
    sidecar.next(Up.Done.class);
  }

  @Test
  protected void aSignOnOthersGroundIsNeitherWrittenNorWiped() {
    Rig.Client ann = joinAt("Ann", at(5, 65, 5));
    rig.setBlock(SPOT, "minecraft:oak_wall_sign[facing=north,waterlogged=false]");
    ann.write(SPOT, List.of("Mine", "", "", ""));
    List<String> before = rig.wordsAt(SPOT);
    sidecar.put("ground", ground("ours", false));
    sidecar.put(
        "words", new Part.Sign(rig.world(), SPOT, List.of(new Line(Text.plain("Ours"), 0))));
    sidecar.next(Up.Unstamped.class);

    sidecar.send(new Down.Scene(List.of(), List.of("words", "ground")));
    sidecar.catchUp();
    sidecar.catchUp();

    assertThat(rig.wordsAt(SPOT)).isEqualTo(before);
  }

  @Test
  protected void aStampOutlastsARestartAndGoesWithItsGround() {
    sidecar.put("ground", ground("ours", false));
    stamps("ours");
    rig.stop();
    rig.start(folder);
    rig.loadChunk(0, 0);
    assertThat(sidecar.handshake().kinds()).containsEntry("ground", "ground");
    assertThat(stamps(null)).containsExactly("ours");

    sidecar.remove("ground");

    await("the stamp to go", () -> stamps(null).isEmpty());
  }

  @Test
  protected void aNeighbourIsDrawnOnceTheGroundThatBarredItsChunkHasGone() {
    sidecar.put("ground", ground("theirs", false));
    sidecar.put("blocks", blocks(box(14, 65, 14, 14, 65, 14), 0, GOLD));
    sidecar.next(Up.Unstamped.class);

    sidecar.remove("ground");

    awaitBlock(new Pos(14, 65, 14), GOLD);
  }

  @Test
  protected void aWorldHasAnId() {
    assertThat(sidecar.next(Up.Server.class).loaded().get(rig.world())).isNotBlank();
  }

  @Test
  protected void creaturesLeaveNewGroundAndFurnitureIsReported() {
    rig.setBlock(new Pos(2, 64, 7), STONE);
    buildPig(at(5, 65, 7));
    rig.build("armor_stand", at(8, 65, 8), "Stand", null);
    sidecar.send(new Down.Read(1, rig.world(), SITE, true, false, null));
    sidecar.next(Up.Region.class);
    assertThat(sidecar.next(Up.Found.class).entities())
        .map(each -> each.type() + " " + each.creature())
        .containsExactlyInAnyOrder("minecraft:pig true", "minecraft:armor_stand false");

    sidecar.put("ground", ground("ours", true));
    stamps("ours");

    assertThat(placeOf("minecraft:pig")).isEqualTo(new Pos(2, 65, 7));
    assertThat(placeOf("minecraft:armor_stand")).isEqualTo(new Pos(8, 65, 8));
  }

  @Test
  protected void aCreatureIsMovedFromUnderArrivingBlocks() {
    buildPig(at(5, 65, 7));
    Box piece = box(4, 65, 6, 6, 67, 8);

    sidecar.put("piece", blocks(piece, 0, GOLD));

    await("the pig to be moved", () -> !piece.contains(placeOf("minecraft:pig")));
    assertThat(piece.grow(1).contains(placeOf("minecraft:pig"))).isTrue();
  }

  private Pos placeOf(String type) {
    return rig.creatures().stream()
        .filter(each -> each.type().equals(type))
        .findFirst()
        .orElseThrow()
        .location()
        .block();
  }

  protected Part.Ground ground(String stamp, boolean evict) {
    return new Part.Ground(rig.world(), SITE, stamp, evict);
  }

  protected List<String> stamps(@Nullable String written) {
    sidecar.send(new Down.Read(1, rig.world(), ONE, false, true, written));
    return sidecar.next(Up.Region.class).stamps();
  }
}
