package io.github.parlormc.bridge.paper;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.contract.MatchFixture;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.PlayerIdentity;
import io.github.parlormc.bridge.wire.Up;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.junit.jupiter.api.Test;
import org.mockbukkit.mockbukkit.entity.ParrotMock;

/** Players come and go, and a teleport waits for its chunk. */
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

  /** Paper 1.21.4 fires a kicked player's quit at once, and so within their join. */
  @Test
  void somebodyWhomAPluginKicksAsTheyJoinIsNotReportedAsOnline() {
    rig.listen(PlayerJoinEvent.class, event -> ((RigPlayer) event.getPlayer()).disconnect());

    PaperClient bob = rig.join("Bob");

    sidecar.catchUp();
    PlayerIdentity identity = new PlayerIdentity(bob.id(), "Bob");
    assertThat(sidecar.unread(Up.Quit.class)).contains(new Up.Quit(identity));
    assertThat(sidecar.unread(Up.Join.class)).doesNotContain(new Up.Join(identity));
  }

  /** The island's guard goes when its match ends, some ticks before its players do. */
  @Test
  void herParrotStaysOnHerShoulderUntilSheIsHome() {
    enterMatch();
    assertThat(parrotLeaves()).isFalse();

    CompletableFuture<Boolean> chunk = new CompletableFuture<>();
    ((PaperClient) ann).player.chunkLoaded = chunk;
    sidecar.remove("visit");
    sidecar.remove("world");
    await("Ann to set off", () -> chunk.getNumberOfDependents() > 0);
    assertThat(parrotLeaves()).isFalse();

    chunk.complete(true);
    awaitAt(ann, home);
    assertThat(parrotLeaves()).isTrue();
  }

  private boolean parrotLeaves() {
    Player owner = ((PaperClient) ann).player;
    ParrotMock parrot = new ParrotMock(rig.server, UUID.randomUUID());
    parrot.setLocation(owner.getEyeLocation());
    parrot.setOwner(owner);
    return new CreatureSpawnEvent(parrot, CreatureSpawnEvent.SpawnReason.SHOULDER_ENTITY)
        .callEvent();
  }
}
