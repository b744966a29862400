package io.github.parlormc.bridge.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.wire.Contents;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Grant;
import io.github.parlormc.bridge.wire.Line;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Text;
import io.github.parlormc.bridge.wire.Up;
import io.github.parlormc.bridge.wire.Volume;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What every host must do with signs, with restores, and with blocks that are compared again. */
public abstract class BlockContract<R extends Rig> extends ContractFixture<R> {
  private static final String SIGN = "minecraft:oak_wall_sign[facing=north,waterlogged=false]";
  private static final Pos SPOT = new Pos(3, 66, 3);
  private static final Box ONE = new Box(SPOT, SPOT);

  /** In two chunks that nothing has loaded. */
  private static final Box FAR = box(1615, 70, 0, 1616, 71, 0);

  @Test
  protected void aSignIsWrittenChangedAndWiped() {
    sidecar.put(
        "words", sign(SPOT, Text.markup("<red><0>", Text.plain("<b>Ann")), Text.plain("to move")));
    sidecar.put("sign", blocks(ONE, 0, SIGN));
    awaitWords(SPOT, "<b>Ann", "to move", "", "");

    sidecar.put("words", sign(SPOT, Text.plain("Bob")));
    awaitWords(SPOT, "Bob", "", "", "");

    sidecar.remove("words");
    awaitWords(SPOT, "", "", "", "");
  }

  @Test
  protected void aSignIsWrittenAgainWhenItIsRedrawnOrItsChunkLoads() {
    sidecar.put("sign", blocks(ONE, 0, SIGN));
    sidecar.put("words", sign(SPOT, Text.plain("Start")));
    awaitWords(SPOT, "Start", "", "", "");
    sidecar.put("cover", blocks(ONE, 1, STONE));
    awaitBlock(SPOT, STONE);
    assertThat(rig.wordsAt(SPOT)).isEmpty();

    sidecar.remove("cover");
    awaitWords(SPOT, "Start", "", "", "");

    sidecar.put("far sign", blocks(FAR, 0, SIGN));
    sidecar.put("far words", sign(FAR.max(), Text.plain("Stop")));
    rig.loadChunk(101, 0);
    awaitWords(FAR.max(), "Stop", "", "", "");
  }

  @Test
  protected void aSignCountsDownByItself() {
    long until = System.currentTimeMillis() + 1500;
    sidecar.put("sign", blocks(ONE, 0, SIGN));

    sidecar.put(
        "words",
        new Part.Sign(
            rig.world(),
            SPOT,
            List.of(new Line(Text.plain("White"), until), new Line(Text.plain(""), until))));

    awaitWords(SPOT, "White 0:00", "0:00", "", "");
  }

  @Test
  protected void aHeadIsItsOwnersAndPlainForWhatIsNoName() {
    sidecar.put("head", blocks(ONE, 0, "minecraft:player_head"));
    for (String noName : List.of("Computer (level 3)", "Zoë", "x".repeat(17), "")) {
      sidecar.put("owner", sign(SPOT, Text.markup("<gold><0>", Text.plain("Ann_1"))));
      awaitWords(SPOT, "Ann_1");

      sidecar.put("owner", sign(SPOT, Text.plain(noName)));
      awaitWords(SPOT);
    }
  }

  @Test
  protected void aClickOnAWallSignNamesItsBlockAndThePlayersNodes() {
    sidecar.put("play", new Part.Permission("play", "", Grant.EVERYONE, List.of()));
    sidecar.put("rule", new Part.Permission("rule", "", Grant.OP, List.of()));
    Pos far = new Pos(3, 66, 12);
    sidecar.put("wall", blocks(box(0, 65, 13, 7, 68, 13), 0, STONE));
    sidecar.put("signs", blocks(box(2, 66, 12, 4, 66, 12), 0, SIGN));
    sidecar.put("panel", new Part.Target(rig.world(), box(0, 65, 12, 7, 68, 13), null, 32, 0));
    await("the signs", () -> rig.blockAt(far).contains("sign"));

    joinAt("Ann", at(3, 65, 0)).swingArm();
    Up.Click fromAfar = sidecar.next(Up.Click.class);
    joinAt("Bob", at(3, 65, 10)).punch(far.plus(1, 0, 0));

    assertThat(fromAfar.pos()).isEqualTo(far);
    assertThat(fromAfar.sender().permissions()).containsExactly("play");
    assertThat(sidecar.next(Up.Click.class).pos()).isEqualTo(far.plus(1, 0, 0));
  }

  @Test
  protected void whatABlockHoldsIsReadAndGoesWithItsCopies() {
    Pos beside = SPOT.plus(1, 0, 0);
    sidecar.put("sign", blocks(ONE, 0, SIGN));
    sidecar.put("turned", blocks(new Box(beside, beside), 0, SIGN.replace("north", "east")));
    sidecar.put("words", sign(SPOT, Text.plain("King")));
    sidecar.put("same words", sign(beside, Text.plain("King")));
    awaitWords(SPOT, "King", "", "", "");
    awaitWords(beside, "King", "", "", "");
    sidecar.send(new Down.Read(1, rig.world(), new Box(SPOT, beside), true, false, null));
    sidecar.next(Up.Region.class);
    List<Contents> found = sidecar.next(Up.Found.class).contents();
    assertThat(found).map(Contents::pos).containsExactlyInAnyOrder(SPOT, beside);
    assertThat(found.getFirst().snapshot()).isEqualTo(found.getLast().snapshot());

    Volume one = Volume.of(ONE, pos -> SIGN);
    List<Contents> king = List.of(new Contents(new Pos(0, 0, 0), found.getFirst().snapshot()));
    sidecar.put("copy", new Part.Blocks(rig.world(), SPOT.plus(0, 0, 2), 0, one, king, 0));
    sidecar.put("restored", new Part.Restore(rig.world(), SPOT.plus(0, 0, 4), one, king, 1));
    awaitWords(SPOT.plus(0, 0, 2), "King", "", "", "");
    awaitWords(SPOT.plus(0, 0, 4), "King", "", "", "");
    assertThat(rig.blockAt(SPOT.plus(0, 0, 2))).isEqualTo(rig.blockAt(SPOT));
  }

  @Test
  protected void aSignThatNoPartDrawsIsWrittenWhenItsChunkLoads() {
    sidecar.put("words", sign(FAR.max(), Text.plain("Ranks")));
    rig.setBlock(FAR.max(), SIGN);
    rig.loadChunk(101, 0);
    awaitWords(FAR.max(), "Ranks", "", "", "");
  }

  @Test
  protected void aNewRevisionMendsBlocks() {
    Volume gold = Volume.of(ONE, pos -> GOLD);
    sidecar.put("piece", new Part.Blocks(rig.world(), SPOT, 0, gold, List.of(), 1));
    awaitBlock(SPOT, GOLD);
    rig.setBlock(SPOT, GLASS);

    sidecar.put("piece", new Part.Blocks(rig.world(), SPOT, 0, gold, List.of(), 2));

    awaitBlock(SPOT, GOLD);
  }

  @Test
  protected void aRestoreLoadsItsChunksLiesUnderBlocksAndIsDone() {
    sidecar.put("piece", blocks(new Box(FAR.max(), FAR.max()), -9, GOLD));

    String hash = sidecar.put("terrain", restore(FAR, 1, STONE));

    assertThat(sidecar.next(Up.Done.class)).isEqualTo(new Up.Done("terrain", hash));
    assertThat(read(new Box(FAR.min(), FAR.min().plus(0, 1, 0)))).containsExactly(STONE);
    assertThat(read(new Box(FAR.min().plus(1, 0, 0), FAR.max()))).containsExactly(STONE, GOLD);
  }

  @Test
  protected void whatIsBuiltOnARestoreOutlastsARestartButNotALaterRestore() {
    sidecar.put("terrain", restore(ONE, 1, STONE));
    sidecar.next(Up.Done.class);
    assertThat(rig.blockAt(SPOT)).isEqualTo(STONE);
    rig.setBlock(SPOT, GLASS);

    rig.stop();
    rig.start(folder);
    sidecar.handshake();
    sidecar.put("terrain", restore(ONE, 1, STONE));
    sidecar.next(Up.Done.class);
    assertThat(rig.blockAt(SPOT)).isEqualTo(GLASS);

    sidecar.put("terrain", restore(ONE, 2, STONE));
    awaitBlock(SPOT, STONE);
  }

  @Test
  protected void aReadWaitsForWhatIsStillToBePainted() {
    Box tower = box(1600, 64, 0, 1615, 127, 15);
    sidecar.send(
        new Down.Scene(
            List.of(
                new Entry("terrain", "1", restore(tower, 1, STONE)),
                new Entry("roof", "2", blocks(tower.between(126, 127), 0, GOLD))),
            List.of()));

    assertThat(read(tower)).containsExactly(STONE, GOLD);
  }

  @Test
  protected void aRestoreBuriesNobody() {
    Rig.Client ann = joinAt("Ann", at(3, 64, 3));
    Box hill = box(0, 64, 0, 7, 70, 7);

    sidecar.put("terrain", restore(hill, 1, STONE));

    await("Ann to be out of the hill", () -> !ann.location().isIn(rig.world(), hill));
  }

  /** The states in a box, in the order in which they first appear from the bottom. */
  private List<String> read(Box box) {
    sidecar.send(new Down.Read(1, rig.world(), box, false, false, null));
    return Objects.requireNonNull(sidecar.next(Up.Region.class).volume()).palette();
  }

  private Part.Sign sign(Pos pos, Text... lines) {
    return new Part.Sign(
        rig.world(), pos, Stream.of(lines).map(text -> new Line(text, 0)).toList());
  }

  private void awaitWords(Pos pos, String... lines) {
    await(List.of(lines) + " at " + pos, () -> rig.wordsAt(pos).equals(List.of(lines)));
  }
}
