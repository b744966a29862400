package io.github.parlormc.bridge.standalone;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.HostInventory;
import io.github.parlormc.bridge.standalone.vanilla.entity.HostileMob;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import java.util.List;
import java.util.Map;
import net.minestom.server.network.packet.server.play.EntityVelocityPacket;
import org.junit.jupiter.api.Test;

class CombatTest extends LinkedServer {
  private static final String ARENA = "arena";

  @Test
  void aBlowDoesItsWeaponsDamageLessWhatArmourTakes() {
    open(flatWorld(ARENA, false));
    PacketClient ann = join("Ann", in(ARENA, 1, 1));
    PacketClient bob = join("Bob", in(ARENA, 1, 2));
    String table =
        """
        air           air                1
        brick         air                1
        wooden_sword  air                4
        stone_axe     air                9
        iron_sword    iron_chestplate    5.28
        air           leather_chestplate 0.9
        diamond_sword diamond_chestplate 5.544
        """;

    for (String row : table.lines().toList()) {
      String[] cells = row.split(" +", 3);
      ann.give(0, cells[0]);
      bob.give(HostInventory.CHEST, cells[1]);
      rig.tick(10);
      bob.player().heal();

      assertThat(ann.hits(bob)).as(row).isTrue();
      assertThat(requireNonNull(bob.player().getLastDamageSource()).getAmount())
          .as(row)
          .isCloseTo(Float.parseFloat(cells[2]), within(0.001f));
    }
  }

  @Test
  void aBlowKnocksBackAndTheNextMustWait() {
    open(flatWorld(ARENA, false));
    PacketClient ann = join("Ann", in(ARENA, 1, 1));
    PacketClient bob = join("Bob", in(ARENA, 1, 2));

    assertThat(ann.hits(bob)).isTrue();

    assertThat(bob.connection.received(EntityVelocityPacket.class))
        .anyMatch(push -> push.entityId() == bob.player().getEntityId() && push.velocity().z() > 0);
    assertThat(ann.hits(bob)).isFalse();
    rig.tick(10);
    assertThat(ann.hits(bob)).isTrue();
  }

  @Test
  void playersFightOnlyWhereAWorldAllowsIt() {
    open(
        new Part.World(
            "park", 0, null, List.of(STONE, STONE), 63, new Pos(8, 65, 8), false, false));
    open(flatWorld(ARENA, false));
    PacketClient ann = rig.join("Ann");
    PacketClient bob = rig.join("Bob");

    for (String world : List.of(rig.world(), "park", ARENA)) {
      ann.moveTo(in(world, 1, 1));
      bob.moveTo(in(world, 1, 2));
      assertThat(ann.hits(bob)).as(world).isEqualTo(world.equals(ARENA));
    }
  }

  @Test
  void aShieldedPlayerNeitherTakesNorDealsBlows() {
    open(flatWorld(ARENA, false));
    PacketClient ann = join("Ann", in(ARENA, 1, 1));
    PacketClient bob = join("Bob", in(ARENA, 1, 2));
    sidecar.put(
        "visit",
        new Part.Visit(
            ann.id(),
            1,
            ARENA,
            box(0, 64, 0, 7, 72, 7),
            2,
            null,
            false,
            true,
            false,
            false,
            null,
            null));

    assertThat(List.of(ann.hits(bob), bob.hits(ann))).containsOnly(false);
  }

  @Test
  void aHunterClimbsStepsAndGoesRoundAWallToItsPrey() {
    rig.answer("fill 4 64 -20 30 64 20 stone");
    rig.answer("fill 6 65 -20 30 65 20 stone");
    rig.answer("fill 9 66 -2 9 69 2 oak_log");
    PacketClient ann = join("Ann", at(14, 66, 0));
    sidecar.put("husk", husk(at(0, 64, 0)));

    await("a blow", () -> ann.player().getLastDamageSource() != null);

    assertThat(requireNonNull(ann.player().getLastDamageSource()).getAmount()).isEqualTo(3);
    await("Ann's death", ann.player()::isDead);
    assertThat(sidecar.next(Up.Died.class).player().name()).isEqualTo("Ann");
  }

  @Test
  void aHunterFallsToASwordAndLeavesNothing() {
    PacketClient ann = join("Ann", at(1, 64, 1));
    ann.setMode("creative");
    ann.give(0, "iron_sword");
    sidecar.put("husk", husk(at(1, 64, 2)));
    await("the husk", () -> !rig.creatures().isEmpty());
    HostileMob husk = (HostileMob) ((MinestomCreature) rig.creatures().getFirst()).entity();

    for (int blow = 0; blow < 4; blow++) {
      await("the husk to come near", () -> husk.getDistance(ann.player()) < 2);
      assertThat(husk.isDead()).isFalse();
      ann.attack(husk);
      rig.tick(10);
    }

    assertThat(sidecar.next(Up.Slain.class).key()).isEqualTo("husk");
    await("the body to go", () -> rig.creatures().isEmpty());
  }

  @Test
  void healthComesBackSlowly() {
    PacketClient ann = rig.join("Ann");
    ann.player().setHealth(10);

    rig.tick(160);

    assertThat(ann.player().getHealth()).isEqualTo(12);
  }

  private static Part.Entity husk(Location at) {
    return new Part.Entity("minecraft:husk", at, null, Map.of(), null, 30, 38, null);
  }
}
