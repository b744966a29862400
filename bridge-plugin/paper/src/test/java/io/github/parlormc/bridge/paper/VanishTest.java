package io.github.parlormc.bridge.paper;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.contract.MatchFixture;
import io.github.parlormc.bridge.wire.Up;
import java.util.List;
import org.bukkit.metadata.FixedMetadataValue;
import org.bukkit.metadata.LazyMetadataValue;
import org.junit.jupiter.api.Test;
import org.mockbukkit.mockbukkit.MockBukkit;

class VanishTest extends MatchFixture<PaperRig> {
  @Override
  protected PaperRig newRig() {
    return new PaperRig();
  }

  @Test
  void aPluginsMarkCountsWithNobodyToHideFrom() {
    assertThat(sidecar.next(Up.Vanished.class).players()).isEmpty();
    var plugin = MockBukkit.createMockPlugin();

    ((PaperClient) ann).player.setMetadata("vanished", new FixedMetadataValue(plugin, true));
    assertThat(sidecar.next(Up.Vanished.class))
        .isEqualTo(new Up.Vanished(List.of(ann.id()), List.of(ann.id())));

    ((PaperClient) ann).player.setMetadata("vanished", new FixedMetadataValue(plugin, false));
    assertThat(sidecar.next(Up.Vanished.class).players()).isEmpty();
  }

  @Test
  void aMarkThatItsPluginCannotWorkOutCountsToo() {
    assertThat(sidecar.next(Up.Vanished.class).players()).isEmpty();
    var broken =
        new LazyMetadataValue(
            MockBukkit.createMockPlugin(),
            () -> {
              throw new IllegalStateException("its user is not loaded yet");
            });

    ((PaperClient) ann).player.setMetadata("vanished", broken);

    assertThat(sidecar.next(Up.Vanished.class).players()).containsExactly(ann.id());
  }
}
