package io.github.parlormc.bridge.standalone;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.wire.Up;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import net.minestom.server.network.packet.server.play.ChunkDataPacket;
import net.minestom.server.network.packet.server.play.data.LightData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BlocksTest extends LinkedServer {
  private static final Pos SPOT = new Pos(3, 70, 3);

  @Test
  void sandWaterATorchAndASignStayInMidAirWhateverHappensBesideThem() {
    List<String> loose = List.of("sand", "water", "wall_torch", "oak_wall_sign");
    PacketClient ann = join("Ann", at(8, 64, 8));
    for (int i = 0; i < loose.size(); i++) {
      Pos pos = SPOT.plus(0, 0, 2 * i);
      sidecar.put(loose.get(i), blocks(new Box(pos, pos), 0, "minecraft:" + loose.get(i)));
      await(loose.get(i), () -> !rig.blockAt(pos).equals(AIR));
      rig.setBlock(pos.plus(0, -1, 0), STONE);
      assertThat(ann.breaks(pos.plus(0, -1, 0))).isTrue();
    }

    rig.tick(40);

    for (int i = 0; i < loose.size(); i++) {
      assertThat(rig.blockAt(SPOT.plus(0, 0, 2 * i))).startsWith("minecraft:" + loose.get(i));
      assertThat(rig.blockAt(SPOT.plus(0, -1, 2 * i))).isEqualTo(AIR);
    }
  }

  @Test
  void clientsAreSentAClosedRoomFullyLit() {
    sidecar.put("walls", blocks(new Box(SPOT, SPOT).grow(1), 0, STONE));
    sidecar.put("lamp", blocks(new Box(SPOT, SPOT), 1, "minecraft:light[level=15]"));
    await("the lamp", () -> rig.blockAt(SPOT).startsWith("minecraft:light"));

    PacketClient ann = rig.join("Ann");
    await("the chunk", () -> lightAtOrigin(ann).findAny().isPresent());

    LightData light = lightAtOrigin(ann).findAny().orElseThrow();
    int section = (SPOT.y() + 64) / 16 + 1;
    assertThat(light.skyMask().nextClearBit(0)).isGreaterThan(section);
    assertThat(light.skyLight().get(section)).containsOnly(0xFF);
  }

  @Test
  void aRestoreThatIsDoneOutlastsAKill(@TempDir Path copy) throws IOException {
    sidecar.put("terrain", restore(new Box(SPOT, SPOT), 1, GOLD));
    sidecar.next(Up.Done.class);

    Path worlds = folder.resolve("worlds");
    try (Stream<Path> files = Files.walk(worlds)) {
      for (Path file : files.toList()) {
        Files.copy(file, copy.resolve(folder.relativize(file)));
      }
    }
    rig.stop();
    rig.start(copy);

    assertThat(rig.blockAt(SPOT)).isEqualTo(GOLD);
  }

  private static Stream<LightData> lightAtOrigin(PacketClient client) {
    return client.connection.received(ChunkDataPacket.class).stream()
        .filter(packet -> packet.chunkX() == 0 && packet.chunkZ() == 0)
        .map(ChunkDataPacket::lightData);
  }
}
