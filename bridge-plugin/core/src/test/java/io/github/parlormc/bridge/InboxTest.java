package io.github.parlormc.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.wire.Down;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class InboxTest {
  private final Inbox inbox = new Inbox();

  @Test
  void aServerThatDoesNotTickHoldsOnlySoManyMessages() {
    assertThat(IntStream.range(0, 10_000).filter(i -> inbox.received(new Down.Synced())).count())
        .isEqualTo(8192);

    inbox.drain(message -> {}, () -> {}, () -> false);

    assertThat(inbox.received(new Down.Synced())).isTrue();
    assertThat(inbox.received(new Down.Synced())).isFalse();
  }
}
