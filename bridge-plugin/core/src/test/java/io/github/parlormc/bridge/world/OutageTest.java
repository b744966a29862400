package io.github.parlormc.bridge.world;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.contract.ContractFixture;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.memory.MemoryHost;
import io.github.parlormc.bridge.memory.MemoryPlayer;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What entities and zones do when the sidecar, or a chunk, has been away. */
class OutageTest extends ContractFixture<MemoryHost> {
  @Override
  protected MemoryHost newRig() {
    return new MemoryHost();
  }

  @Test
  void aPlayerWhoLeftTheZonesWorldUnheardIsReportedOut() {
    MemoryPlayer ann = rig.join("Ann");
    sidecar.put("zone", new Part.Zone(rig.world(), box(0, 64, 0, 7, 72, 7), List.of()));
    assertThat(sidecar.next(Up.Moved.class).zones()).containsExactly("zone");
    ann.moveTo(new Location("nether", 0, 64, 0, 0, 0));
    sidecar.next(Up.Moved.class);

    sidecar.send(new Down.Synced());

    assertThat(sidecar.next(Up.Moved.class).zones()).isEmpty();
  }

  @Test
  void aSlainHunterStaysDeadAndIsReportedAgain() {
    String hash = summonHunter();
    rig.join("Ann").smite(rig.creatures().getFirst());
    sidecar.next(Up.Slain.class);

    sidecar.send(new Down.Synced());

    assertThat(sidecar.next(Up.Slain.class)).isEqualTo(new Up.Slain("robber", hash));
    IntStream.range(0, 20).forEach(unused -> rig.tick());
    assertThat(rig.creatures()).isEmpty();
  }

  @Test
  void anEntityComesBackWithItsChunk() {
    summonHunter();
    rig.memory.unload();
    IntStream.range(0, 20).forEach(unused -> rig.tick());
    assertThat(rig.creatures()).isEmpty();

    rig.loadChunk(0, 0);

    await("the hunter", () -> rig.creatures().size() == 1);
  }

  private String summonHunter() {
    String hash =
        sidecar.put(
            "robber",
            new Part.Entity("minecraft:husk", at(3, 64, 3), null, Map.of(), null, 5, 13, null));
    await("the hunter", () -> rig.creatures().size() == 1);
    return hash;
  }
}
