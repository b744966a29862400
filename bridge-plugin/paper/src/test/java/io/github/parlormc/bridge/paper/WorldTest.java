package io.github.parlormc.bridge.paper;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Up;
import org.bukkit.Material;
import org.bukkit.block.Container;
import org.bukkit.entity.Chicken;
import org.bukkit.entity.Pig;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class WorldTest extends PaperFixture {
  private static final Pos SPOT = new Pos(8, 65, 8);

  @ParameterizedTest
  @EnumSource(names = {"CHEST", "HOPPER", "BLAST_FURNACE"})
  void aContainerIsEmptiedBeforeItIsPaintedOver(Material type) {
    Inventory contents = fill(type);

    sidecar.put("piece", blocks(new Box(SPOT, SPOT), 0, GOLD));

    awaitBlock(SPOT, GOLD);
    assertThat(contents.isEmpty()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"World, 0, no loaded world", "world, 40000000, edge of the world"})
  void aPlaceThatDoesNotExistIsNeitherReadNorTeleportedTo(String world, int x, String reason) {
    sidecar.send(new Down.Teleport(ann.id(), new Location(world, x, 65, 0, 0, 0), false));
    sidecar.send(new Down.Read(1, world, box(x, 64, 0, x, 64, 0), false, false, null));

    assertThat(sidecar.next(Up.Region.class).error()).contains(reason);
    assertThat(ann.location()).isEqualTo(at(3, 65, 0));
  }

  @Test
  void aReadLoadsAFarChunk() {
    Pos far = new Pos(163, 65, 165);
    rig.setBlock(far, GOLD);

    sidecar.send(new Down.Read(1, rig.world(), new Box(far, far), false, false, null));

    assertThat(requireNonNull(sidecar.next(Up.Region.class).volume()).at(0, 0, 0)).isEqualTo(GOLD);
  }

  @Test
  void aTeleportLeavesMountAndPassengerBehind() {
    Pig mount = spawn(Pig.class, rig.block(SPOT));
    mount.addPassenger(ann.player);
    ann.player.addPassenger(spawn(Chicken.class, rig.block(SPOT)));

    sidecar.send(new Down.Teleport(ann.id(), at(9, 70, 9), false));

    await("Ann to arrive", () -> ann.location().equals(at(9, 70, 9)));
    assertThat(mount.getPassengers()).isEmpty();
    assertThat(ann.player.getPassengers()).isEmpty();
  }

  @Test
  void aRestoreIsNotSavedWhileSavingIsOffAndLeavesNoTicket() {
    Pos far = new Pos(163, 65, 165);
    rig.overworld.setAutoSave(false);

    sidecar.put("terrain", restore(new Box(far, far), 1, GOLD));

    assertThat(sidecar.next(Up.Problem.class).reason()).contains("/save-on");
    assertThat(rig.overworld.saves).isZero();
    rig.overworld.setAutoSave(true);
    sidecar.next(Up.Done.class);
    assertThat(rig.overworld.saves).isOne();
    assertThat(rig.overworld.flushes).isZero();
    assertThat(rig.overworld.tickets).isEmpty();
  }

  private Inventory fill(Material type) {
    rig.block(SPOT).setType(type);
    Inventory contents = ((Container) rig.block(SPOT).getState()).getInventory();
    contents.setItem(0, ItemStack.of(Material.DIAMOND));
    return contents;
  }
}
