package io.github.parlormc.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.host.RoundRobin;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RoundRobinTest {
  @Test
  void aRoundHandsOutEveryMemberAndNothingElseInEvenShares() {
    Random random = new Random(1);
    RoundRobin<Object> turns = new RoundRobin<>();
    List<Object> members = new ArrayList<>();
    for (int change = 0; change < 300; change++) {
      if (!members.isEmpty() && random.nextInt(5) < 2) {
        turns.remove(members.remove(random.nextInt(members.size())));
      } else {
        members.add(new Object());
        turns.add(members.getLast());
        turns.add(members.getFirst());
      }
      turns.remove(new Object());

      List<Object> seen = new ArrayList<>();
      for (int call = 0; call < 7; call++) {
        List<Object> share = turns.next(7);
        assertThat(share).hasSizeLessThanOrEqualTo(Math.ceilDiv(members.size(), 7));
        seen.addAll(share);
      }
      assertThat(seen.stream().distinct()).containsExactlyInAnyOrderElementsOf(members);
    }
  }

  @Test
  void aRoundOfThousandsTakesMoreCallsAndMissesNone() {
    RoundRobin<Object> turns = new RoundRobin<>();
    List<Object> members = Stream.generate(Object::new).limit(100 * 128).toList();
    members.forEach(turns::add);

    List<Object> seen = new ArrayList<>();
    for (int call = 0; call < 100; call++) {
      seen.addAll(turns.next(20));
    }

    assertThat(seen).isEqualTo(members);
  }
}
