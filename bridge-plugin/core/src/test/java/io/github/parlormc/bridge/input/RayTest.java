package io.github.parlormc.bridge.input;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RayTest {
  @ParameterizedTest
  @CsvSource({
    "0, 0, 0, 0, 1",
    "90, 0, -1, 0, 0",
    "180, 0, 0, 0, -1",
    "-90, 0, 1, 0, 0",
    "630, 0, 1, 0, 0",
    "17, 90, 0, -1, 0",
    "17, -90, 0, 1, 0"
  })
  void aRayGoesWhereMinecraftsAnglesPoint(float yaw, float pitch, int dx, int dy, int dz) {
    Ray ray = new Ray(new Location("world", -0.5, 64, -0.5, yaw, pitch), 1.5);

    for (int n = 1; n <= 100; n++) {
      assertThat(ray.advance()).isEqualTo(new Pos(-1 + n * dx, 65 + n * dy, -1 + n * dz));
      assertThat(ray.distance()).isEqualTo(n - 0.5);
    }
  }

  @Test
  void aRayMeetsExactlyTheBoxesThatWalkingItEnters() {
    Random random = new Random(1);
    int hits = 0;
    for (int trial = 0; trial < 20_000; trial++) {
      boolean square = trial % 4 == 0;
      Location eyes =
          new Location(
              "world",
              random.nextDouble(-9, 9),
              random.nextDouble(-9, 9),
              random.nextDouble(-9, 9),
              square ? 90 * random.nextInt(4) : random.nextFloat(-360, 360),
              square ? 90 * random.nextInt(-1, 2) : random.nextFloat(-90, 90));
      Pos corner = new Pos(random.nextInt(-12, 6), random.nextInt(-12, 6), random.nextInt(-12, 6));
      Box box =
          new Box(corner, corner.plus(random.nextInt(12), random.nextInt(12), random.nextInt(12)));
      Ray walked = new Ray(eyes, 0);
      boolean enters =
          box.contains(eyes.block())
              || Stream.generate(walked::advance).limit(100).anyMatch(box::contains);

      assertThat(new Ray(eyes, 0).meets(box)).as("%s from %s", box, eyes).isEqualTo(enters);
      hits += enters ? 1 : 0;
    }
    assertThat(hits).isBetween(1000, 19_000);
  }
}
