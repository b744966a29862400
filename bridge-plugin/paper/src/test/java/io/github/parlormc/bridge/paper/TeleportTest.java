package io.github.parlormc.bridge.paper;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.wire.Down;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Ann is on her way to an isle, and waits for its chunk. */
class TeleportTest extends PaperFixture {
  private static final Location SHORE = new Location("isle", 8.5, 65, 8.5, 0, 0);

  private final CompletableFuture<Boolean> chunk = new CompletableFuture<>();

  @BeforeEach
  void annSetsOff() {
    sidecar.put("isle", flatWorld("isle", false));
    awaitWorld("isle");
    ann.player.chunkLoaded = chunk;
    sidecar.send(new Down.Teleport(ann.id(), SHORE, false));
    sidecar.catchUp();
  }

  @Test
  void aFallMeanwhileDoesNotCountOnArrival() {
    ann.player.setFallDistance(30);

    chunk.complete(true);

    awaitAt(ann, SHORE);
    assertThat(ann.player.getFallDistance()).isZero();
  }

  @Test
  void theIsleIsNotDeletedBeforeSheHasComeAndGone() {
    sidecar.put("other", flatWorld("other", false));
    awaitWorld("other");

    sidecar.remove("isle");
    sidecar.remove("other");
    await("the other world to go", () -> !rig.hasWorld("other"));
    assertThat(rig.server.getWorld("isle")).isNotNull();

    chunk.complete(true);
    await("the isle to go", () -> !rig.hasWorld("isle"));
    assertThat(ann.location().world()).isEqualTo(rig.world());
  }
}
