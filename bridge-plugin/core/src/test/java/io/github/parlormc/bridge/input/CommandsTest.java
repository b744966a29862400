package io.github.parlormc.bridge.input;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.contract.ContractFixture;
import io.github.parlormc.bridge.guard.Permissions;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.memory.MemoryHost;
import io.github.parlormc.bridge.memory.MemoryPlayer;
import io.github.parlormc.bridge.player.RateLimiter;
import io.github.parlormc.bridge.wire.Up;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class CommandsTest extends ContractFixture<MemoryHost> implements Uplink {
  private long seconds;

  @Override
  protected MemoryHost newRig() {
    return new MemoryHost();
  }

  @Override
  public boolean send(Up message) {
    return true;
  }

  @Override
  public long now() {
    return 0;
  }

  @Test
  void whatIsNeverAnsweredIsGivenUpInItsOwnTime() {
    Commands commands =
        new Commands(
            rig,
            this,
            new RateLimiter(System::nanoTime, rig.bridge().notices()),
            new Permissions(rig, player -> null),
            () -> TimeUnit.SECONDS.toNanos(seconds),
            rig.bridge().notices());
    MemoryPlayer ann = rig.join("Ann");
    CompletableFuture<Boolean> first = commands.run(ann, "greet");
    CompletableFuture<List<String>> options = commands.complete(ann, "greet B");
    seconds = 100;
    CompletableFuture<Boolean> second = commands.run(ann, "greet");

    seconds = 121;
    commands.tick(() -> true);
    commands.tick(() -> true);

    assertThat(first).isCompletedWithValue(false);
    assertThat(options).isCompletedWithValue(List.of());
    assertThat(second).isNotDone();
    assertThat(ann.seen()).singleElement().asString().contains("whether your command took effect");
  }
}
