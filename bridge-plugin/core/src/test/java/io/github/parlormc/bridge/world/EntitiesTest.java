package io.github.parlormc.bridge.world;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.contract.ContractFixture;
import io.github.parlormc.bridge.memory.MemoryHost;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EntitiesTest extends ContractFixture<MemoryHost> {
  @Override
  protected MemoryHost newRig() {
    return new MemoryHost();
  }

  @Test
  void aTickSummonsOneAndThenOnlyWhileThereIsTime() {
    Entities entities = rig.bridge().entities();
    for (int x : new int[] {1, 2, 3, 4, 500}) {
      Part sheep =
          new Part.Entity("minecraft:sheep", at(x, 64, 3), null, Map.of(), null, 0, 0, null);
      entities.add(new Entry("sheep/" + x, "hash", sheep));
    }

    entities.tick(() -> false);
    entities.tick(() -> false);
    assertThat(rig.creatures()).hasSize(2);

    entities.tick(() -> true);
    assertThat(rig.creatures()).hasSize(4);
  }
}
