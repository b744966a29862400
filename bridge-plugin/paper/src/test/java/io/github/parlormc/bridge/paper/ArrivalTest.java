package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.contract.MatchFixture;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.wire.Down;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** Ann is on her way to a match, and waits for its chunk. */
class ArrivalTest extends MatchFixture<PaperRig> {
  @Override
  protected PaperRig newRig() {
    return new PaperRig();
  }

  @Test
  void aTeleportThatComesMeanwhileFollowsHerArrival() {
    CompletableFuture<Boolean> chunk = new CompletableFuture<>();
    ((PaperClient) ann).player.chunkLoaded = chunk;
    sidecar.put("visit", match(ann));
    await("Ann to set off", () -> chunk.getNumberOfDependents() > 0);
    Location otherTeam = new Location(ARENA, 6.5, 65, 6.5, 0, 0);
    sidecar.send(new Down.Teleport(ann.id(), otherTeam, false));
    sidecar.catchUp();

    chunk.complete(true);

    awaitAt(ann, otherTeam);
    awaitTokens();
    leaveMatch();
    awaitAt(ann, home);
  }
}
