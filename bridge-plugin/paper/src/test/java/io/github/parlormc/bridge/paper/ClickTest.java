package io.github.parlormc.bridge.paper;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Text;
import io.github.parlormc.bridge.wire.Up;
import io.papermc.paper.event.packet.ClientTickEndEvent;
import io.papermc.paper.event.player.PlayerArmSwingEvent;
import java.util.List;
import org.bukkit.GameMode;
import org.bukkit.Material;
import org.bukkit.entity.Item;
import org.bukkit.event.Event;
import org.bukkit.event.block.Action;
import org.bukkit.event.player.PlayerDropItemEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ann looks at a guarded board from afar. */
class ClickTest extends PaperFixture {
  private static final Box BOARD = box(0, 64, 10, 7, 72, 15);
  private static final Pos PIECE = new Pos(3, 66, 12);

  @BeforeEach
  void buildBoard() {
    rig.setBlock(PIECE, GOLD);
    sidecar.put("target", new Part.Target(rig.world(), BOARD, null, 32, 0));
    sidecar.put(
        "guard",
        new Part.Guard(
            rig.world(),
            BOARD,
            0,
            List.of(),
            List.of("break", "use"),
            List.of(),
            List.of(),
            null,
            Text.plain("Hands off")));
  }

  @ParameterizedTest
  @EnumSource(names = {"LEFT_CLICK_BLOCK", "RIGHT_CLICK_BLOCK"})
  void aClickIsRelayedAndLeavesTheBlockAloneButNotTheFood(Action action) {
    PlayerInteractEvent event = ann.interact(action, rig.block(PIECE));

    assertThat(sidecar.next(Up.Click.class).pos()).isEqualTo(PIECE);
    assertThat(event.useInteractedBlock()).isEqualTo(Event.Result.DENY);
    assertThat(event.useItemInHand()).isEqualTo(Event.Result.DEFAULT);
    assertThat(ann.seen()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void aSwingAloneClicksInEveryGameMode(GameMode mode) {
    ann.player.setGameMode(mode);

    new PlayerArmSwingEvent(ann.player, EquipmentSlot.HAND).callEvent();

    assertThat(sidecar.next(Up.Click.class).pos()).isEqualTo(PIECE);
  }

  @Test
  void aChestInFrontOfTheBoardStillOpens() {
    Pos chest = new Pos(3, 66, 2);
    rig.setBlock(chest, "minecraft:chest");

    PlayerInteractEvent event = ann.interact(Action.RIGHT_CLICK_BLOCK, rig.block(chest));

    assertThat(event.useInteractedBlock()).isEqualTo(Event.Result.ALLOW);
    assertNoClick();
  }

  @ParameterizedTest
  @EnumSource(names = {"CAVE_AIR", "LIGHT", "WATER"})
  void aClickPassesThroughWhatHasNoBody(Material material) {
    rig.block(PIECE.plus(0, 0, -1)).setType(material);

    ann.swingArm();

    assertThat(sidecar.next(Up.Click.class).pos()).isEqualTo(PIECE);
  }

  @Test
  void steppingOnABlockIsNoClick() {
    ann.interact(Action.PHYSICAL, rig.block(PIECE));

    assertNoClick();
  }

  @Test
  void theSwingOfADropIsNoClick() {
    Item dropped = rig.overworld.dropItem(ann.player.getLocation(), ItemStack.of(Material.STONE));
    new PlayerDropItemEvent(ann.player, dropped).callEvent();

    ann.swingArm();
    assertNoClick();

    rig.tick();
    ann.swingArm();
    assertThat(sidecar.next(Up.Click.class).pos()).isEqualTo(PIECE);
  }

  @ParameterizedTest
  @EnumSource(names = {"HAND", "OFF_HAND"})
  void usingAnItemIsNoClickEvenIfTheArmSwings(EquipmentSlot hand) {
    PlayerInteractEvent event = ann.interact(Action.RIGHT_CLICK_AIR, null, hand);
    ann.swingArm();

    assertThat(event.useItemInHand()).isEqualTo(Event.Result.DEFAULT);
    assertNoClick();
  }

  @Test
  void usingAnItemIsNoAim() {
    sidecar.put("aim", new Part.Aim(ann.id(), 1));

    ann.interact(Action.RIGHT_CLICK_AIR, null);
    ann.swingArm();

    assertNoClick();
    assertThat(sidecar.unread(Up.Aimed.class)).isEmpty();
  }

  @Test
  void throughAWallOnlyTheLeftButtonClicks() {
    Pos glass = new Pos(3, 66, 2);
    rig.setBlock(glass, GLASS);
    sidecar.put("target", new Part.Target(rig.world(), BOARD, new Box(glass, glass), 32, 0));

    ann.interact(Action.RIGHT_CLICK_BLOCK, rig.block(glass));
    assertNoClick();

    rig.tick();
    ann.punch(glass);
    assertThat(sidecar.next(Up.Click.class).pos()).isEqualTo(PIECE);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aSwingGoesByTheLookThatFollowsIt(boolean atAnotherPiece) {
    rig.setBlock(PIECE.plus(2, 0, 0), atAnotherPiece ? GOLD : AIR);
    ann.player.setRotation(-9, 0);

    ann.swingArm();
    ann.player.setRotation(0, 0);

    assertThat(sidecar.next(Up.Click.class).pos()).isEqualTo(PIECE);
  }

  @Test
  void aSwingWaitsForTheEndOfItsClientsTickThoughTheServerTicks() {
    new ClientTickEndEvent(ann.player).callEvent();
    rig.setBlock(PIECE.plus(2, 0, 0), GOLD);
    ann.player.setRotation(-9, 0);

    ann.swingArm();
    rig.tick();
    ann.player.setRotation(0, 0);
    new ClientTickEndEvent(ann.player).callEvent();

    assertThat(sidecar.next(Up.Click.class).pos()).isEqualTo(PIECE);
  }

  @Test
  void inAdventureModeTheBlockThatTheServerGuessesIsNotClicked() {
    ann.player.setGameMode(GameMode.ADVENTURE);

    ann.punch(PIECE.plus(2, 0, 0));

    assertThat(sidecar.next(Up.Click.class).pos()).isEqualTo(PIECE);
  }

  @Test
  void anAimGoesByTheLookThatFollowsIt() {
    sidecar.put("aim", new Part.Aim(ann.id(), 1));

    ann.swingArm();
    ann.player.setRotation(-90, 0);

    assertThat(sidecar.next(Up.Aimed.class).sight().along().x()).isGreaterThan(0.99);
  }

  private void assertNoClick() {
    rig.tick();
    sidecar.catchUp();
    assertThat(sidecar.unread(Up.Click.class)).isEmpty();
  }
}
