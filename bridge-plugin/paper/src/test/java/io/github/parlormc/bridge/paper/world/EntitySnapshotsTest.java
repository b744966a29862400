package io.github.parlormc.bridge.paper.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import net.kyori.adventure.nbt.BinaryTagIO;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.junit.jupiter.api.Test;

class EntitySnapshotsTest {
  @Test
  void whatAGameWroteReachesTheServerInItsOwnForm() throws IOException {
    byte[] data =
        EntitySnapshots.data(
            "{DataVersion:4189,id:\"minecraft:sheep\",UUID:[I;1,-2,3,4],Rotation:[180f,0f],"
                + "Tags:[\"White King\"],Age:-2147483648,HandItems:[{id:\"stick\",count:1},{}]}");

    CompoundBinaryTag tag =
        BinaryTagIO.reader().read(new ByteArrayInputStream(data), BinaryTagIO.Compression.GZIP);
    assertThat(tag.getInt("DataVersion")).isEqualTo(4189);
    assertThat(tag.getString("id")).isEqualTo("minecraft:sheep");
    assertThat(tag.getIntArray("UUID")).containsExactly(1, -2, 3, 4);
    assertThat(tag.getList("Rotation").getFloat(0)).isEqualTo(180);
    assertThat(tag.getList("Tags").getString(0)).isEqualTo("White King");
    assertThat(tag.getInt("Age")).isEqualTo(Integer.MIN_VALUE);
    assertThat(tag.getList("HandItems").size()).isEqualTo(2);
  }

  @Test
  void theServersOwnFormLosesOnlyItsTeam() throws IOException {
    assertThat(EntitySnapshots.data("AQID white")).containsExactly(1, 2, 3);
  }
}
