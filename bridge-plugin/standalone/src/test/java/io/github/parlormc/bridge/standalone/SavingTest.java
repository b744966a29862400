package io.github.parlormc.bridge.standalone;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Pos;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import net.minestom.server.entity.GameMode;
import net.minestom.server.network.packet.server.play.ChunkDataPacket;
import org.junit.jupiter.api.Test;

class SavingTest extends LoneServer {
  @Test
  void blocksAndPlayersAreAsTheyWereLeft() {
    PacketClient ann = rig.join("Ann");
    rig.answer("gamemode creative Ann");
    rig.answer("tp Ann 900.25 80 -900 45 10");
    ann.player().setFlying(true);
    rig.answer("fill 16 64 16 31 79 31 gold_block");
    rig.answer("setblock -900 -60 900 oak_log[axis=z]");
    assertThat(ann.places(new Pos(3, 64, 3))).isTrue();

    restart();

    PacketClient again = rig.join("Ann");
    assertThat(again.location()).isEqualTo(at(900.25, 80, -899.5, 45, 10));
    assertThat(again.player().getGameMode()).isEqualTo(GameMode.CREATIVE);
    assertThat(again.player().isFlying()).isTrue();
    assertThat(List.of(blockAt(31, 79, 31), blockAt(-900, -60, 900), blockAt(3, 64, 3)))
        .containsExactly("gold_block", "oak_log[axis=z]", "stone");
  }

  @Test
  void aChestIsStillABlockEntityForClients() {
    rig.answer("setblock 1 64 1 chest");

    restart();

    assertThat(rig.join("Ann").connection.received(ChunkDataPacket.class))
        .filteredOn(chunk -> chunk.chunkX() == 0 && chunk.chunkZ() == 0)
        .singleElement()
        .satisfies(chunk -> assertThat(chunk.chunkData().blockEntities()).hasSize(1));
  }

  @Test
  void theWorldIsSavedWithinFiveMinutes() {
    rig.answer("setblock 1 64 1 stone");

    for (int tick = 0; tick < 5 * 60 * 20; tick++) {
      rig.tick();
    }

    // A login waits for every write that was asked for before it.
    rig.join("Ann");
    assertThat(folder.resolve("worlds/world/dimensions/minecraft/overworld/region/r.0.0.mca"))
        .isNotEmptyFile();
  }

  @Test
  void aSaveThatFailsSaysSoAndIsMadeUpFor() throws IOException {
    rig.answer("setblock 1 64 1 stone");
    Path obstacle = Files.createFile(folder.resolve("worlds"));

    List<String> lines = rig.console("save-all");
    rig.await("the outcome", () -> lines.size() == 2);
    assertThat(lines.getLast()).startsWith("Unable to save the game");
    assertThat(rig.takeFailures()).isNotEmpty();

    Files.delete(obstacle);
    restart();
    assertThat(blockAt(1, 64, 1)).isEqualTo("stone");
  }

  @Test
  void aPlayerWhoseFileIsDamagedStartsAfresh() throws IOException {
    UUID id = rig.join("Ann").id();
    restart();
    Files.writeString(folder.resolve("players/" + id + ".json"), "{\"mode\": \"EASY\"}");

    assertThat(rig.join("Ann").location()).isEqualTo(at(0.5, 64, 0.5, 0, 0));
  }
}
