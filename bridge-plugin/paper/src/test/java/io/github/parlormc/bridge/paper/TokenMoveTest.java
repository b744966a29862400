package io.github.parlormc.bridge.paper;

import static io.github.parlormc.bridge.paper.PaperRig.cancels;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.bukkit.event.inventory.InventoryAction.CLONE_STACK;
import static org.bukkit.event.inventory.InventoryAction.COLLECT_TO_CURSOR;
import static org.bukkit.event.inventory.InventoryAction.DROP_ALL_CURSOR;
import static org.bukkit.event.inventory.InventoryAction.DROP_ALL_SLOT;
import static org.bukkit.event.inventory.InventoryAction.DROP_ONE_SLOT;
import static org.bukkit.event.inventory.InventoryAction.HOTBAR_SWAP;
import static org.bukkit.event.inventory.InventoryAction.MOVE_TO_OTHER_INVENTORY;
import static org.bukkit.event.inventory.InventoryAction.PICKUP_ALL;
import static org.bukkit.event.inventory.InventoryAction.PICKUP_ALL_INTO_BUNDLE;
import static org.bukkit.event.inventory.InventoryAction.PICKUP_HALF;
import static org.bukkit.event.inventory.InventoryAction.PLACE_ALL;
import static org.bukkit.event.inventory.InventoryAction.PLACE_ALL_INTO_BUNDLE;
import static org.bukkit.event.inventory.InventoryAction.PLACE_ONE;
import static org.bukkit.event.inventory.InventoryAction.SWAP_WITH_CURSOR;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.destroystokyo.paper.event.player.PlayerLaunchProjectileEvent;
import com.destroystokyo.paper.event.player.PlayerPickupExperienceEvent;
import com.destroystokyo.paper.event.player.PlayerRecipeBookClickEvent;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import io.papermc.paper.event.player.PlayerPickItemEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.block.Block;
import org.bukkit.entity.Allay;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.Entity;
import org.bukkit.entity.ExperienceOrb;
import org.bukkit.entity.Item;
import org.bukkit.entity.Player;
import org.bukkit.entity.Snowball;
import org.bukkit.event.Event;
import org.bukkit.event.block.Action;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.entity.EntityPickupItemEvent;
import org.bukkit.event.entity.FoodLevelChangeEvent;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryAction;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryCreativeEvent;
import org.bukkit.event.inventory.InventoryDragEvent;
import org.bukkit.event.inventory.InventoryOpenEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.player.PlayerDropItemEvent;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerItemConsumeEvent;
import org.bukkit.event.player.PlayerPickupArrowEvent;
import org.bukkit.event.player.PlayerSwapHandItemsEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mockbukkit.mockbukkit.inventory.PlayerInventoryViewMock;
import org.mockbukkit.mockbukkit.inventory.SimpleInventoryViewMock;

/** Every way of moving a token is tried by Ann, who is stashed, and by Bob, whom nothing stops. */
class TokenMoveTest extends StashFixture {
  // The slots of a player's own window.
  private static final int RESULT = 0;
  private static final int GRID = 1;
  private static final int HELMET = 5;
  private static final int BOOTS = 8;
  private static final int STORAGE = 9;
  private static final int HOTBAR = 36;
  private static final int OFF_HAND = 45;

  private ItemStack log;
  private ItemStack token;
  private Block ground;

  @BeforeEach
  void annHoldsALogAndACap() {
    stash(ann, LOG, token("cap", 1, "minecraft:leather_helmet"));
    bob.give(0, LOG.item());
    bob.give(1, "minecraft:leather_helmet");
    token = requireNonNull(ann.player.getInventory().getItem(0)).clone();
    log = ItemStack.of(token.getType());
    ground = rig.block(new Pos(3, 65, 2));
  }

  @TestFactory
  Stream<DynamicTest> clicksAndKeysWorkOnlyInStorageAndTheOffHand() {
    Map<ClickType, List<InventoryAction>> moves =
        Map.of(
            ClickType.LEFT, List.of(PICKUP_ALL, PLACE_ALL, SWAP_WITH_CURSOR),
            ClickType.RIGHT, List.of(PICKUP_HALF, PLACE_ONE),
            ClickType.NUMBER_KEY, List.of(HOTBAR_SWAP),
            ClickType.SWAP_OFFHAND, List.of(HOTBAR_SWAP),
            ClickType.SHIFT_LEFT, List.of(MOVE_TO_OTHER_INVENTORY),
            ClickType.DROP, List.of(DROP_ONE_SLOT),
            ClickType.CONTROL_DROP, List.of(DROP_ALL_SLOT));
    List<DynamicTest> rows = new ArrayList<>();
    for (ClickType type : moves.keySet()) {
      for (InventoryAction action : moves.getOrDefault(type, List.of())) {
        for (int slot : List.of(RESULT, GRID, HELMET, BOOTS, STORAGE, HOTBAR, OFF_HAND)) {
          rows.add(
              row(type + " " + action + " " + slot, slot < STORAGE, click(slot, type, action)));
        }
      }
    }
    return rows.stream();
  }

  @TestFactory
  List<DynamicTest> otherMovesInTheOwnWindow() {
    NamespacedKey planks = NamespacedKey.minecraft("oak_planks");
    return List.of(
        stopped(
            "shift-clicking a cap on",
            click(HOTBAR + 1, ClickType.SHIFT_LEFT, MOVE_TO_OTHER_INVENTORY)),
        stopped("gathering", click(STORAGE, ClickType.DOUBLE_CLICK, COLLECT_TO_CURSOR)),
        stopped("filling a bundle", click(STORAGE, ClickType.LEFT, PLACE_ALL_INTO_BUNDLE)),
        stopped("scooping with a bundle", click(STORAGE, ClickType.LEFT, PICKUP_ALL_INTO_BUNDLE)),
        stopped("cloning", click(HOTBAR, ClickType.MIDDLE, CLONE_STACK)),
        stopped("the recipe book", p -> new PlayerRecipeBookClickEvent(p, planks, false)),
        stopped("dragging into the grid", drag(STORAGE, GRID)),
        stopped("dragging onto the head", drag(HELMET)),
        stopped(
            "a creative client setting a slot",
            p ->
                new InventoryCreativeEvent(
                    p.getOpenInventory(), InventoryType.SlotType.CONTAINER, STORAGE, log)),
        stopped(
            "a creative client dropping",
            p ->
                new InventoryCreativeEvent(
                    p.getOpenInventory(),
                    InventoryType.SlotType.OUTSIDE,
                    InventoryView.OUTSIDE,
                    log)),
        row("dragging over storage", false, drag(STORAGE, HOTBAR, OFF_HAND)),
        row("swapping hands", false, p -> new PlayerSwapHandItemsEvent(p, log, log)),
        row("picking a block that is carried", false, p -> new PlayerPickItemEvent(p, 0, 9)),
        row(
            "clicking outside, which leads to a drop",
            false,
            click(InventoryView.OUTSIDE, ClickType.LEFT, DROP_ALL_CURSOR)));
  }

  @Test
  void aBlockCannotBeConjuredInCreativeMode() {
    ann.setMode("creative");

    assertThat(cancels(new PlayerPickItemEvent(ann.player, 0, -1))).isTrue();
  }

  @TestFactory
  Stream<DynamicTest> nothingMovesWithAnotherInventoryOpen() {
    Inventory chest = RigServer.chest(null, 27);
    Function<Player, InventoryView> view = p -> new PlayerInventoryViewMock(p, chest);
    return Stream.concat(
        Stream.of(
            stopped("opening a chest", p -> new InventoryOpenEvent(view.apply(p))),
            stopped(
                "opening the ender chest",
                p ->
                    new InventoryOpenEvent(
                        new SimpleInventoryViewMock(
                            p, chest, p.getInventory(), InventoryType.ENDER_CHEST))),
            stopped(
                "opening a hopper",
                p ->
                    new InventoryOpenEvent(
                        new SimpleInventoryViewMock(
                            p, chest, p.getInventory(), InventoryType.HOPPER))),
            stopped(
                "dragging",
                p -> new InventoryDragEvent(view.apply(p), null, log, false, Map.of(20, log)))),
        Stream.of(PLACE_ALL, HOTBAR_SWAP, MOVE_TO_OTHER_INVENTORY)
            .flatMap(
                action ->
                    Stream.of(20, 30)
                        .map(
                            slot ->
                                stopped(
                                    action + " " + slot,
                                    p -> click(view.apply(p), slot, ClickType.LEFT, action)))));
  }

  @TestFactory
  List<DynamicTest> nothingIsUsedUpGivenAwayOrGained() {
    Entity allay = spawn(Allay.class, ground);
    Item stone = rig.overworld.dropItem(ground.getLocation(), ItemStack.of(Material.STONE));
    return List.of(
        stopped("dropping", p -> new PlayerDropItemEvent(p, stone)),
        stopped("eating", p -> new PlayerItemConsumeEvent(p, log, EquipmentSlot.HAND)),
        stopped(
            "throwing",
            p -> new PlayerLaunchProjectileEvent(p, log, spawn(Snowball.class, ground))),
        stopped(
            "placing",
            p ->
                new BlockPlaceEvent(
                    ground, ground.getState(), ground, log, p, true, EquipmentSlot.HAND)),
        stopped("handing to an allay", p -> new PlayerInteractEntityEvent(p, allay)),
        stopped("dressing a stand", p -> new PlayerInteractAtEntityEvent(p, allay, new Vector())),
        stopped("picking up an item", p -> new EntityPickupItemEvent(p, stone, 0)),
        stopped(
            "picking up an arrow",
            p -> new PlayerPickupArrowEvent(p, stone, spawn(Arrow.class, ground))),
        stopped(
            "gaining experience",
            p -> new PlayerPickupExperienceEvent(p, spawn(ExperienceOrb.class, ground))),
        stopped("growing hungry", p -> new FoodLevelChangeEvent(p, 19, null)));
  }

  @ParameterizedTest
  @CsvSource({
    "AIR,DENY",
    "COMPOSTER,DENY",
    "HOPPER,DENY",
    "ENDER_CHEST,DENY",
    "OAK_TRAPDOOR,ALLOW",
    "LEVER,ALLOW"
  })
  void aRightClickNeverUsesTheTokenAndWorksOnlyDoorsAndSwitches(Material type, Event.Result block) {
    ground.setType(type);
    Action action = type.isAir() ? Action.RIGHT_CLICK_AIR : Action.RIGHT_CLICK_BLOCK;
    Block clicked = type.isAir() ? null : ground;

    PlayerInteractEvent event = ann.interact(action, clicked);

    assertThat(event.useItemInHand()).isEqualTo(Event.Result.DENY);
    assertThat(event.useInteractedBlock()).isEqualTo(block);
    assertThat(bob.interact(action, clicked).useItemInHand()).isEqualTo(Event.Result.DEFAULT);
  }

  @Test
  void aTokenNeverLiesOnTheGround() {
    rig.overworld.dropItem(ground.getLocation(), token);
    assertThat(rig.creatures()).isEmpty();

    rig.overworld.dropItem(ground.getLocation(), log);
    assertThat(rig.creatures()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"quit", "death", "shutdown"})
  void aTokenOnTheCursorIsNotThrown(String ending) {
    sidecar.put(
        "guard",
        new Part.Guard(
            rig.world(),
            box(0, 64, 0, 7, 72, 7),
            0,
            List.of(),
            List.of(),
            List.of("drop"),
            List.of(),
            null,
            null));
    ann.player.getInventory().clear(0);
    ann.player.setItemOnCursor(token);

    switch (ending) {
      case "quit" -> ann.quit();
      case "death" -> ann.dieAndRespawn();
      default -> {
        rig.stop();
        ann.quit();
        rig.start(folder);
        sidecar.handshake();
      }
    }

    sidecar.catchUp();
    assertThat(rig.creatures()).isEmpty();
    assertThat(sidecar.unread(Up.Attempt.class)).isEmpty();
    PaperClient again = ending.equals("death") ? ann : rig.join("Ann");
    sidecar.put("hands/" + ann.id(), hands(ann, LOG));
    await("the log", () -> List.copyOf(again.slotContents().values()).equals(List.of(LOG.item())));
  }

  private DynamicTest stopped(String name, Function<Player, Event> move) {
    return row(name, true, move);
  }

  private DynamicTest row(String name, boolean stopped, Function<Player, Event> move) {
    return dynamicTest(
        name,
        () -> {
          assertThat(move.apply(ann.player).callEvent()).as("%s by Ann", name).isEqualTo(!stopped);
          assertThat(move.apply(bob.player).callEvent()).as("%s by Bob", name).isTrue();
        });
  }

  private static Function<Player, Event> click(int slot, ClickType type, InventoryAction action) {
    return player -> click(player.getOpenInventory(), slot, type, action);
  }

  private static Event click(InventoryView view, int slot, ClickType type, InventoryAction action) {
    return new InventoryClickEvent(view, InventoryType.SlotType.CONTAINER, slot, type, action);
  }

  private Function<Player, Event> drag(Integer... slots) {
    Map<Integer, ItemStack> spread = Stream.of(slots).collect(Collectors.toMap(s -> s, s -> log));
    return player -> new InventoryDragEvent(player.getOpenInventory(), null, log, false, spread);
  }
}
