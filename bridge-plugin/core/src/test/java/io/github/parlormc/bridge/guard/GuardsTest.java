package io.github.parlormc.bridge.guard;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.memory.MemoryHost;
import io.github.parlormc.bridge.player.Notices;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GuardsTest {
  private static final Pos SPOT = new Pos(-17, 64, 16);
  private Guards guards;

  @BeforeEach
  void make(@TempDir Path folder) {
    Notices notices = new Notices();
    guards =
        new Guards(new Permissions(new MemoryHost(), player -> null), player -> false, notices);
  }

  @ParameterizedTest
  @CsvSource({"0, 1, false", "1, 0, true", "3, 3, true", "-5, -4, false", "-4, -5, true"})
  void theHigherPriorityDecidesAndADenialWinsATie(int denyAt, int allowAt, boolean denied) {
    Entry allowance = guard(0, allowAt, List.of("break"), List.of());
    guards.add(allowance);
    guards.add(guard(1, denyAt, List.of(), List.of("break", "place")));

    assertThat(guards.denies(Action.BREAK, "world", SPOT)).isEqualTo(denied);
    assertThat(guards.denies(Action.PLACE, "world", SPOT)).isTrue();
    assertThat(guards.denies(Action.USE, "world", SPOT)).isFalse();
    assertThat(guards.denies(Action.BREAK, "world", SPOT.plus(1, 0, 0))).isTrue();
    guards.remove(allowance);
    assertThat(guards.denies(Action.BREAK, "world", SPOT)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 40, 30_000_000})
  void aGuardOfAnySizeEndsAtItsEdgeAndWithItsLastCopy(int radius) {
    Entry guard = guard(radius, 0, List.of(), List.of("change"));
    Entry twin = new Entry("twin", guard.hash(), guard.part());
    guards.add(guard);
    guards.add(twin);
    guards.remove(twin);

    assertThat(guards.denies(Action.CHANGE, "world", SPOT.plus(radius, 0, -radius))).isTrue();
    assertThat(guards.denies(Action.CHANGE, "world", SPOT.plus(radius + 1, 0, 0))).isFalse();
    assertThat(guards.denies(Action.CHANGE, "nether", SPOT)).isFalse();
    guards.remove(guard);
    assertThat(guards.denies(Action.CHANGE, "world", SPOT)).isFalse();
  }

  private static Entry guard(int radius, int priority, List<String> allow, List<String> deny) {
    Box box = new Box(SPOT, SPOT).grow(radius);
    return new Entry(
        "guard" + radius,
        "hash",
        new Part.Guard("world", box, priority, allow, deny, List.of(), List.of(), null, null));
  }
}
