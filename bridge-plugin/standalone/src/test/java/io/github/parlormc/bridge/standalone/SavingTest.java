package io.github.parlormc.bridge.standalone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatRuntimeException;

import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.HostInventory;
import io.github.parlormc.bridge.host.MovementState;
import io.github.parlormc.bridge.wire.Text;
import io.github.parlormc.bridge.wire.Token;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.network.packet.server.play.ChunkDataPacket;
import net.minestom.server.potion.Potion;
import net.minestom.server.potion.PotionEffect;
import net.minestom.server.tag.Tag;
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
  void allThatIsAPlayersOwnIsSaved() {
    Player ann = rig.join("Ann").player();
    Text name = Text.markup("<red>\"Old\" \\\\ <b>map");
    // A token would be taken away at the login.
    Tag<String> token = Tag.String("parlor_token");
    ItemStack map =
        ItemIcons.of(new Token("map", 1, "filled_map", name, List.of(name, Text.plain("é")), 0))
            .withTag(token, null);
    ItemStack boots =
        ItemIcons.of(new Token("boots", 1, "leather_boots", name, List.of(), 0xFF8800))
            .withTag(token, null);
    ann.getInventory().setItemStack(20, map);
    ann.setBoots(boots);
    ann.getInventory().setCursorItem(ItemStack.of(Material.STONE, 12));
    ann.setHeldItemSlot((byte) 5);
    ann.setLevel(7);
    ann.setFood(11);
    ann.setHealth(6);
    ann.addEffect(new Potion(PotionEffect.SPEED, 1, 5000));
    String note = "x".repeat(2_000_000);
    ann.setTag(Tag.String("note"), note);

    restart();

    Player again = rig.join("Ann").player();
    assertThat(again.getInventory().getItemStack(20)).isEqualTo(map);
    assertThat(again.getBoots()).isEqualTo(boots);
    assertThat(again.getAttributeValue(Attribute.ARMOR)).isOne();
    assertThat(again.getInventory().getItemStack(0)).isEqualTo(ItemStack.of(Material.STONE, 12));
    assertThat(List.of((int) again.getHeldSlot(), again.getLevel(), again.getFood()))
        .containsExactly(5, 7, 11);
    assertThat(again.getHealth()).isEqualTo(6);
    assertThat(again.getEffectLevel(PotionEffect.SPEED)).isOne();
    assertThat(again.getTag(Tag.String("note"))).hasSameSizeAs(note);
  }

  @Test
  void somebodyWhoLeavesDeadComesBackAliveWithoutWhatTheyDropped() {
    PacketClient ann = rig.join("Ann");
    ann.give(3, "brick");
    ann.moveTo(at(9, 64, 9, 0, 0));
    assertThat(rig.answer("kill Ann")).isEqualTo("Killed Ann");
    assertThat(rig.answer("kill Ann")).isEqualTo("Ann is already dead");

    ann.quit();

    PacketClient again = rig.join("Ann");
    assertThat(again.location()).isEqualTo(at(0.5, 64, 0.5, 0, 0));
    assertThat(again.player().getHealth()).isEqualTo(20);
    assertThat(again.slotContents()).isEmpty();
  }

  @Test
  void belongingsThatCannotBeReadChangeNothing() {
    PacketClient ann = rig.join("Ann");
    HostInventory inventory = new MinestomInventory(ann.player());
    ann.give(0, "stone");
    ann.give(1, "brick");
    String damaged =
        inventory.pack(new MovementState("survival", false, false)).replace("brick", "cheese");
    inventory.reset();

    assertThatRuntimeException().isThrownBy(() -> inventory.unpack(damaged));

    assertThat(ann.slotContents()).isEmpty();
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
    Path obstacle = Files.createFile(folder.resolve("worlds/world/dimensions"));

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
