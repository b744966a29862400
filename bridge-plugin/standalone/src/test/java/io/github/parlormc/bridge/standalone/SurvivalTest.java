package io.github.parlormc.bridge.standalone;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.host.HostInventory;
import io.github.parlormc.bridge.standalone.vanilla.damage.Falls;
import io.github.parlormc.bridge.standalone.vanilla.damage.Hazards;
import io.github.parlormc.bridge.wire.Part;
import java.util.ArrayList;
import java.util.List;
import net.minestom.server.MinecraftServer;
import net.minestom.server.entity.ItemEntity;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.event.EventListener;
import net.minestom.server.event.item.PickupItemEvent;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.registry.RegistryKey;
import org.junit.jupiter.api.Test;

/** What can befall a player in an ordinary world. */
class SurvivalTest extends LinkedServer {
  private static final int GROUND = 64;

  @Test
  void aFallHurtsByEachBlockBeyondThree() {
    PacketClient ann = rig.join("Ann");

    assertThat(damageOfFall(ann, 3)).isZero();
    assertThat(damageOfFall(ann, 4)).isEqualTo(1);
    assertThat(damageOfFall(ann, 10)).isEqualTo(7);
  }

  @Test
  void aFallIsHarmlessWithLeaveToFlyOrIntoWater() {
    PacketClient ann = rig.join("Ann");

    ann.player().setAllowFlying(true);
    assertThat(damageOfFall(ann, 10)).isZero();
    ann.setMode("creative");
    assertThat(damageOfFall(ann, 10)).isZero();
    ann.setMode("survival");
    rig.answer("setblock 0 64 0 water");
    assertThat(damageOfFall(ann, 10)).isZero();
  }

  @Test
  void theBridgesTeleportEndsAFallAndACommandsDoesNot() {
    PacketClient ann = join("Ann", at(0, 100, 0));
    ann.stepTo(90, false);
    assertThat(Falls.distance(ann.player())).isEqualTo(10);

    rig.answer("tp Ann 0.5 80 0.5");
    assertThat(Falls.distance(ann.player())).isEqualTo(10);

    ann.moveTo(at(0, 65, 0));
    ann.stepTo(GROUND, true);
    assertThat(ann.player().getLastDamageSource()).isNull();
  }

  @Test
  void lavaSetsFireThatBurnsOnUntilWaterPutsItOut() {
    rig.answer("setblock 4 64 0 lava");
    rig.answer("setblock 8 64 0 water");
    PacketClient ann = join("Ann", at(4, 64, 0));
    awaitDamage(ann, DamageType.LAVA);

    ann.moveTo(at(6, 64, 0));
    awaitDamage(ann, DamageType.ON_FIRE);

    ann.moveTo(at(8, 64, 0));
    rig.tick();
    assertThat(ann.player().isOnFire()).isFalse();
  }

  @Test
  void aPlayerDrownsWhenTheirAirIsGoneAndBreathesAgainAbove() {
    rig.answer("fill 4 64 0 4 65 0 water");
    PacketClient ann = join("Ann", at(4, 64, 0));
    rig.tick(Hazards.FULL_AIR);
    assertThat(ann.player().getLastDamageSource()).isNull();
    awaitDamage(ann, DamageType.DROWN);

    ann.moveTo(at(0, 64, 0));
    await("air", () -> ann.player().getEntityMeta().getAirTicks() == Hazards.FULL_AIR);
  }

  @Test
  void aShieldKeepsOffFallsAndFireButNotTheVoid() {
    PacketClient ann = rig.join("Ann");
    sidecar.put(
        "visit",
        new Part.Visit(
            ann.id(),
            1,
            rig.world(),
            box(0, 64, 0, 7, 72, 7),
            500,
            null,
            false,
            true,
            false,
            false,
            null,
            null));

    assertThat(damageOfFall(ann, 10)).isZero();
    rig.answer("setblock 0 64 0 lava");
    rig.tick(20);
    assertThat(ann.player().isOnFire()).isFalse();
    assertThat(ann.player().getLastDamageSource()).isNull();

    rig.answer("tp Ann 0 -200 0");
    awaitDamage(ann, DamageType.OUT_OF_WORLD);
  }

  @Test
  void theDeadDropEverythingForOthersToPickUp() {
    PacketClient ann = join("Ann", at(9, 64, 9));
    ann.give(0, "diamond");
    ann.give(HostInventory.HEAD, "iron_helmet");

    ann.dieAndRespawn();
    assertThat(ann.slotContents()).isEmpty();

    PacketClient bob = join("Bob", at(9, 64, 9));
    await("the pickup", () -> onGround().isEmpty());
    assertThat(bob.slotContents().values())
        .containsExactlyInAnyOrder("minecraft:diamond", "minecraft:iron_helmet");
  }

  @Test
  void theDropKeyThrowsAnItemThatCanBePickedUpAgain() {
    PacketClient ann = rig.join("Ann");
    ann.give(0, "diamond");

    ann.drop();
    rig.tick(30);
    assertThat(ann.slotContents()).isEmpty();
    assertThat(onGround()).containsExactly(ItemStack.of(Material.DIAMOND));

    ann.moveTo(rig.creatures().getFirst().location());
    await("the pickup", () -> ann.slotContents().containsValue("minecraft:diamond"));
    assertThat(onGround()).isEmpty();
  }

  @Test
  void whatIsGivenAndDoesNotFitLiesThereUntilItDoes() {
    PacketClient ann = rig.join("Ann");

    rig.answer("give Ann stone " + (36 * 64 + 5));
    assertThat(onGround()).containsExactly(ItemStack.of(Material.STONE, 5));

    ann.player().getInventory().setItemStack(0, ItemStack.of(Material.STONE, 62));
    await("the pickup", () -> onGround().equals(List.of(ItemStack.of(Material.STONE, 3))));
    assertThat(ann.player().getItemInMainHand().amount()).isEqualTo(64);
  }

  @Test
  void aStashedPlayerNeitherDropsNorPicksUp() {
    PacketClient ann = rig.join("Ann");
    stash(ann, at(9, 64, 9));
    List<PickupItemEvent> offers = new ArrayList<>();
    MinecraftServer.getGlobalEventHandler()
        .addListener(
            EventListener.builder(PickupItemEvent.class)
                .ignoreCancelled(false)
                .handler(offers::add)
                .build());
    PacketClient bob = join("Bob", at(9, 64, 9));
    bob.give(0, "emerald");

    bob.dieAndRespawn();
    ann.dieAndRespawn();
    await(
        "an offer",
        () -> offers.stream().anyMatch(offer -> offer.getEntity().equals(ann.player())));

    assertThat(onGround()).containsExactly(ItemStack.of(Material.EMERALD));
    assertThat(ann.slotContents()).isEmpty();
  }

  private float damageOfFall(PacketClient client, int height) {
    client.moveTo(at(0, GROUND + height, 0));
    Damage before = client.player().getLastDamageSource();
    client.stepTo(GROUND + height / 3.0, false);
    client.stepTo(GROUND, true);
    assertThat(client.location().y()).isEqualTo(GROUND);
    Damage after = client.player().getLastDamageSource();
    return after == null || after.equals(before) ? 0 : after.getAmount();
  }

  private void awaitDamage(PacketClient client, RegistryKey<DamageType> type) {
    await(
        type.name(),
        () -> {
          Damage damage = client.player().getLastDamageSource();
          return damage != null && damage.getType().equals(type);
        });
  }

  private List<ItemStack> onGround() {
    return rig.instance().getEntities().stream()
        .filter(ItemEntity.class::isInstance)
        .map(entity -> ((ItemEntity) entity).getItemStack())
        .toList();
  }
}
