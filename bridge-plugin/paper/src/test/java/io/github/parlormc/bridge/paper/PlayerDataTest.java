package io.github.parlormc.bridge.paper;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.contract.MatchFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Telling whether Paper has saved a player, with the folders of 26.1 and later. */
class PlayerDataTest extends MatchFixture<PaperRig> {
  @Override
  protected PaperRig newRig() {
    return new PaperRig(RigDisk.Layout.DIMENSIONS);
  }

  @Test
  void theServerIsNotAskedToSaveAgainUntilItsFolderTakesAWrite() throws IOException {
    RigPlayer player = ((PaperClient) ann).player;
    Path obstacle = Files.createDirectory(rig.server.disk().players().resolve("parlor.tmp"));
    player.savesFail = true;
    sidecar.put("visit", match(ann));
    awaitText(ann, "can't save your inventory");
    tick(20);
    assertThat(player.saveCalls).isOne();

    player.savesFail = false;
    Files.delete(obstacle);
    awaitTokens();
    assertThat(rig.server.disk().players().toFile().list()).containsExactly(ann.id() + ".dat");
  }

  @Test
  void nobodyWaitsOnAServerThatIsSetNotToSavePlayers() {
    rig.server.spigotYml.set("players.disable-saving", true);
    playsUnsaved();
  }

  @Test
  void nobodyWaitsOnAServerThatKeepsPlayersElsewhere() throws IOException {
    Files.delete(rig.server.disk().players());
    playsUnsaved();
  }

  private void playsUnsaved() {
    rig.plugin(ann).failSaves(true);
    enterMatch();
    leaveMatch();
    assertThat(ann.slotContents()).isEqualTo(OWN);
    assertThat(timesTold("can't save")).isZero();
  }
}
