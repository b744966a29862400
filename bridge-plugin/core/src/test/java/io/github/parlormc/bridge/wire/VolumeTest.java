package io.github.parlormc.bridge.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Pos;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VolumeTest {
  private static final String STONE = "minecraft:stone";
  private static final String LOG = "minecraft:oak_log[axis=x]";

  @Test
  void theGoldenVolumeHasTheCellsThatTheSidecarDrew() throws IOException {
    Down.Scene scene = (Down.Scene) GoldenTest.read(Path.of("down/scene.blocks.json")).message();
    Volume golden = ((Part.Blocks) scene.put().getFirst().part()).volume();

    assertThat(
            List.of(
                golden.at(15, 1, 3), golden.at(1, 2, 0), golden.at(2, 2, 0), golden.at(15, 2, 3)))
        .containsExactly(STONE, STONE, LOG, LOG);
    assertThat(
            List.of(
                golden.at(3, 2, 0), golden.at(0, 2, 2), golden.at(-1, 0, 0), golden.at(0, 0, 4)))
        .containsOnly(Volume.NONE);
    Box box = new Box(new Pos(0, 0, 0), new Pos(15, 2, 3));
    assertThat(Volume.of(box, pos -> golden.at(pos.x(), pos.y(), pos.z()))).isEqualTo(golden);
  }

  @Test
  void theDeflatedGoldenVolumeHasTheCellsThatTheSidecarDrew() throws IOException {
    Down.Scene scene =
        (Down.Scene) GoldenTest.read(Path.of("down/scene.blueprint.deflated.json")).message();
    Volume golden = ((Part.Blueprint) scene.put().getFirst().part()).volume();

    Box cube = new Box(new Pos(0, 0, 0), new Pos(15, 15, 15));
    assertThat(Volume.of(cube, pos -> golden.at(pos.x(), pos.y(), pos.z())))
        .isEqualTo(Volume.of(cube, pos -> pos.x() % 2 == 0 ? STONE : "minecraft:sand"));
  }

  @Test
  void aRowHasWhatWasPutInEachCellAndKeepsWhatLiesUnderNone() {
    Random random = new Random(1);
    List<String> states = List.of(STONE, STONE, STONE, LOG, Volume.NONE);
    Map<Pos, String> cells = new HashMap<>();
    Volume volume =
        Volume.of(
            new Box(new Pos(0, 0, 0), new Pos(40, 2, 4)),
            pos ->
                cells.computeIfAbsent(
                    pos, unused -> states.get(pos.y() == 1 ? 0 : random.nextInt(5))));

    for (int tried = 0; tried < 2000; tried++) {
      Pos west = new Pos(random.nextInt(-20, 45), random.nextInt(-1, 4), random.nextInt(-1, 6));
      String[] row = new String[16];
      Arrays.fill(row, "under");
      volume.overlay(row, west.x(), west.y(), west.z());

      for (int i = 0; i < row.length; i++) {
        String put = cells.getOrDefault(west.plus(i, 0, 0), Volume.NONE);
        assertThat(row[i]).isEqualTo(put.isEmpty() ? "under" : put);
      }
    }
  }

  @Test
  void runsThatInflateBeyondWhatTheCellsCouldNeedAreRefused() throws IOException {
    ByteArrayOutputStream bomb = new ByteArrayOutputStream();
    Deflater raw = new Deflater(Deflater.BEST_SPEED, true);
    try (DeflaterOutputStream out = new DeflaterOutputStream(bomb, raw)) {
      out.write(new byte[1 << 20]);
    }
    raw.end();

    assertThatThrownBy(() -> deflated(bomb.toByteArray())).hasMessageContaining("inflate too far");
    assertThatThrownBy(() -> deflated(new byte[] {-1, -1})).hasMessageContaining("don't inflate");
  }

  @Test
  void everyCellOfARandomVolumeReadsBack() {
    Box box = new Box(new Pos(-3, 5, 7), new Pos(7, 11, 19));
    List<String> states =
        new Random(1).ints(box.count(), 0, 300).mapToObj(n -> "state" + n).toList();

    Volume volume =
        Volume.of(box, pos -> states.get(((pos.x() + 3) * 7 + pos.y() - 5) * 13 + pos.z() - 7));

    for (int i = 0; i < states.size(); i++) {
      assertThat(volume.at(i / 91, i / 13 % 7, i % 13)).isEqualTo(states.get(i));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "2, 0700, is not covered",
    "2, 0900, does not fit",
    "2, 00000800, does not fit",
    "2, 0801, outside its palette",
    "2, 08, cut short",
    "2, ffffffff0f00, too long",
    "0, '', bad size",
    "2048, 0800, bad size"
  })
  void aMalformedVolumeIsRefused(int side, String hex, String fault) {
    String runs = Base64.getEncoder().encodeToString(HexFormat.of().parseHex(hex));

    assertThatThrownBy(
            () ->
                new Volume(
                    new Volume.Encoded(new Pos(side, side, side), List.of(STONE), runs, null)))
        .hasMessageContaining(fault);
  }

  private static Volume deflated(byte[] runs) {
    return new Volume(
        new Volume.Encoded(
            new Pos(16, 16, 16), List.of(STONE), Base64.getEncoder().encodeToString(runs), true));
  }
}
