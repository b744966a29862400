package io.github.parlormc.bridge.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.parlormc.bridge.host.Experience;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExperienceTest {
  @ParameterizedTest
  @CsvSource({
    "30, 0.5, 0, 30, 0.5",
    "0, 0, 5, 5, 0",
    "1, 0, 1, 1, 0.7778",
    "30, 0, 30, 39, 0.3264",
    "16, 0, 1, 16, 0.1667"
  })
  void pointsAreAddedAndNotLevels(int level, float progress, int gained, int sum, float share) {
    Experience both = new Experience(level, progress).plus(new Experience(gained, 0));

    assertThat(both.level()).isEqualTo(sum);
    assertThat(both.progress()).isCloseTo(share, within(0.001f));
  }
}
