package io.github.parlormc.bridge.standalone;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.contract.Rig;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.standalone.vanilla.storage.Snbt;
import java.util.List;
import java.util.UUID;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.metadata.display.BlockDisplayMeta;
import net.minestom.server.entity.metadata.other.ArmorStandMeta;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.network.packet.client.play.ClientUpdateSignPacket;
import net.minestom.server.network.packet.server.play.EntityEquipmentPacket;
import net.minestom.server.network.packet.server.play.OpenSignEditorPacket;
import org.junit.jupiter.api.Test;

/** What a builder does on this server, with no sidecar. */
class BuildingTest extends LoneServer {
  @Test
  void summonedEntitiesAreSavedWithTheirRidersTagsAndLooks() {
    rig.answer(
        "summon armor_stand 3.25 64 3 {CustomName: {text: \"A  }king\"}, Rotation: [90f, 0f], Pose: {Head: [10f, 0f, 0f]}, equipment: {head: {id: 'golden_helmet'}}, Passengers: [{id: 'block_display', block_state: {Name: 'oak_log', Properties: {axis: 'x'}}}]}");
    assertThat(rig.answer("tag @e[type=armor_stand] add White"))
        .isEqualTo("Added tag 'White' to A  }king");
    List<UUID> ids = rig.creatures().stream().map(Rig.Creature::id).toList();

    restart();
    PacketClient ann = rig.join("Ann");

    assertThat(rig.creatures()).map(Rig.Creature::id).containsExactlyInAnyOrderElementsOf(ids);
    assertThat(rig.answer("tag @n[name=\"A  }king\"] list")).isEqualTo("Tags of A  }king: White");
    Entity king = ofType("armor_stand");
    Entity log = ofType("block_display");
    assertThat(Positions.location(king)).isEqualTo(at(3.25, 64, 3.5, 90, 0));
    assertThat(((ArmorStandMeta) king.getEntityMeta()).getHeadRotation().x()).isEqualTo(10);
    assertThat(log.getVehicle()).isEqualTo(king);
    assertThat(((BlockDisplayMeta) log.getEntityMeta()).getBlockStateId().state())
        .isEqualTo("minecraft:oak_log[axis=x]");
    assertThat(ann.connection.received(EntityEquipmentPacket.class))
        .anyMatch(
            worn ->
                worn.entityId() == king.getEntityId()
                    && worn.equipments().containsValue(ItemStack.of(Material.GOLDEN_HELMET)));
  }

  @Test
  void anOlderSelfInAnotherChunkIsDroppedForGood() {
    String twin = "summon armor_stand %d 64 0 {UUID:[I;1,2,3,4]}";
    rig.answer(twin.formatted(1600));
    restart();
    assertThat(rig.answer(twin.formatted(0))).startsWith("Summoned");
    assertThat(rig.answer(twin.formatted(1600))).endsWith("duplicate UUIDs");
    rig.tick();
    assertThat(rig.answer("kill @e")).isEqualTo("Killed Armor Stand");

    restart();
    rig.loadChunk(100, 0);
    rig.tick(2);
    assertThat(rig.creatures()).isEmpty();
  }

  @Test
  void selectorsNarrowAndMistakesGetTheirReasons() {
    String table =
        """
    summon pig 1 64 0 {Tags:["a"],CustomName:"Near"} | Summoned new Near
    summon pig 9 64 0 {Tags:["a","b"]} | Summoned new Pig
    tag @e[tag=a] add c | Added tag 'c' to 2 entities
    tag @e[tag=a, tag=!b] remove c | Removed tag 'c' from Near
    tag @e[distance=..3] list | Tags of Near: a
    tag @e[limit=1,sort=nearest] add a | Target already has the tag
    tag @e[type=cow] list | No entity was found
    tag Ann list | Invalid selector 'Ann'
    tag @e[team=red] list | Unknown option 'team=red'
    tag @e add | Usage: /tag
    summon unicorn | Unable to summon entity: there is no entity type 'unicorn'
    summon pig 0 64 0 {Tags: | Invalid data
    summon pig 0 64 0 {Rotation:[1f]} | Unable to summon entity: Rotation must be a list of 2 numbers
    summon pig 0 64 0 {Passengers:[{id:"item_display",item:{id:"pie"}}]} | Unable to summon entity: there is no item 'pie'
    fill 0 64 0 1 64 0 stone hollow | Usage: /fill
    kill @e | Killed 2 entities
    """;
    for (String row : table.lines().toList()) {
      String[] cells = row.split(" \\| ", 2);
      assertThat(rig.answer(cells[0])).as(cells[0]).startsWith(cells[1]);
    }
  }

  @Test
  void fillReplacesOnlyWhatItsFilterNames() {
    rig.answer("setblock 0 64 0 oak_log[axis=x]");
    rig.answer("setblock 1 64 0 oak_log[axis=z]");

    rig.answer("fill 0 64 0 2 64 0 glass replace oak_log[axis=x]");
    rig.answer("fill 0 64 0 2 64 0 stone replace oak_log");

    assertThat(List.of(blockAt(0, 64, 0), blockAt(1, 64, 0), blockAt(2, 64, 0)))
        .containsExactly("glass", "stone", "air");
  }

  @Test
  void aSignFacesItsWriterAndTakesWordsOnlyThroughItsEditor() {
    PacketClient ann = rig.join("Ann");
    BlockVec sign = new BlockVec(0, 64, 2);
    ann.give(0, "oak_sign");
    ann.use(new Pos(0, 63, 2));
    rig.await("the editor", () -> !ann.connection.received(OpenSignEditorPacket.class).isEmpty());
    ann.send(new ClientUpdateSignPacket(sign, true, List.of("Hello", "", "", "")));
    ann.send(new ClientUpdateSignPacket(sign, true, List.of("Unasked", "", "", "")));

    restart();

    assertThat(blockAt(0, 64, 2)).contains("oak_sign", "rotation=8");
    assertThat(Snbt.write(rig.instance().getBlock(sign).nbtOrEmpty()))
        .contains("Hello")
        .doesNotContain("Unasked");
  }

  private Entity ofType(String type) {
    return rig.instance().getEntities().stream()
        .filter(each -> each.getEntityType().key().value().equals(type))
        .findAny()
        .orElseThrow();
  }
}
