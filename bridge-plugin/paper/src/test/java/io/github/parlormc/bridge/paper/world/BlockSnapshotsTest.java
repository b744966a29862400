package io.github.parlormc.bridge.paper.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.IOException;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.TagStringIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlockSnapshotsTest {
  @Test
  void onlyThePalettesPropertiesAreRemoved() throws IOException {
    String structure =
        "{blocks:[{nbt:{palette:[{Name:a,Properties:{b:c}}]}}],palette:[{%sName:chest}]}";

    assertThat(
            BlockSnapshots.withoutProperties(nbt(structure.formatted("Properties:{facing:east},"))))
        .isEqualTo(nbt(structure.formatted("")));
    assertThat(BlockSnapshots.withoutProperties(nbt(structure.formatted(""))))
        .isEqualTo(nbt(structure.formatted("")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{}",
        "{palette:[chest]}",
        "{palette:[{id:chest}]}",
        "{palette:[{Name:a},{Name:b}]}"
      })
  void anUnknownFormIsAnError(String text) throws IOException {
    CompoundBinaryTag structure = nbt(text);

    assertThatIllegalStateException()
        .isThrownBy(() -> BlockSnapshots.withoutProperties(structure))
        .withMessageContaining("upgrade Parlor");
  }

  private static CompoundBinaryTag nbt(String text) throws IOException {
    return TagStringIO.get().asCompound(text);
  }
}
