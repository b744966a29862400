package io.github.parlormc.bridge.paper;

import static io.github.parlormc.bridge.paper.PaperRig.cancels;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.destroystokyo.paper.event.player.PlayerLaunchProjectileEvent;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Text;
import io.papermc.paper.event.player.PrePlayerAttackEntityEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.entity.Entity;
import org.bukkit.entity.ItemFrame;
import org.bukkit.entity.Player;
import org.bukkit.entity.Snowball;
import org.bukkit.event.Event;
import org.bukkit.event.block.Action;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.block.BlockCookEvent;
import org.bukkit.event.block.BlockDispenseEvent;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.FurnaceBurnEvent;
import org.bukkit.event.inventory.InventoryAction;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryDragEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.inventory.PrepareItemCraftEvent;
import org.bukkit.event.player.PlayerChangedWorldEvent;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerItemConsumeEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.mockbukkit.mockbukkit.inventory.WorkbenchInventoryMock;

/** Bob is in no match, and tries everything with a token and with a log that is none. */
class StrayTokenTest extends StashFixture {
  private static final int STORAGE = 9;
  private static final int HOTBAR = 36;

  private ItemStack token;
  private Block ground;

  @BeforeEach
  void aTokenGetsOut() {
    stash(ann, LOG);
    token = requireNonNull(ann.player.getInventory().getItem(0)).clone();
    ground = rig.block(new Pos(3, 65, 2));
  }

  @TestFactory
  List<DynamicTest> itIsGoodForNothing() {
    Player p = bob.player;
    Entity frame = spawn(ItemFrame.class, ground);
    return List.of(
        row(
            "placing",
            item ->
                cancels(
                    new BlockPlaceEvent(
                        ground, ground.getState(), ground, item, p, true, EquipmentSlot.HAND))),
        row("eating", item -> cancels(new PlayerItemConsumeEvent(p, item, EquipmentSlot.HAND))),
        row(
            "throwing",
            item ->
                cancels(new PlayerLaunchProjectileEvent(p, item, spawn(Snowball.class, ground)))),
        row("digging", item -> cancels(new BlockBreakEvent(ground, p))),
        row("striking", item -> cancels(new PrePlayerAttackEntityEvent(p, frame, true))),
        row("framing", item -> cancels(new PlayerInteractEntityEvent(p, frame))),
        row(
            "dressing a stand",
            item -> cancels(new PlayerInteractAtEntityEvent(p, frame, new Vector()))),
        row(
            "wearing or composting",
            item -> {
              PlayerInteractEvent use =
                  new PlayerInteractEvent(p, Action.RIGHT_CLICK_BLOCK, item, ground, BlockFace.UP);
              use.callEvent();
              return use.useItemInHand() == Event.Result.DENY
                  && use.useInteractedBlock() == Event.Result.DENY;
            }),
        row(
            "shift-clicking",
            item ->
                cancels(
                    click(
                        HOTBAR,
                        ClickType.SHIFT_LEFT,
                        InventoryAction.MOVE_TO_OTHER_INVENTORY,
                        -1))),
        row(
            "scooping with a bundle",
            item ->
                cancels(click(HOTBAR, ClickType.LEFT, InventoryAction.PICKUP_ALL_INTO_BUNDLE, -1))),
        row(
            "a number key",
            item -> cancels(click(STORAGE, ClickType.NUMBER_KEY, InventoryAction.HOTBAR_SWAP, 0))),
        row(
            "putting down from the cursor",
            item -> {
              p.setItemOnCursor(item);
              boolean cancelled =
                  cancels(click(STORAGE, ClickType.LEFT, InventoryAction.PLACE_ALL, -1));
              p.setItemOnCursor(null);
              return cancelled;
            }),
        row(
            "dragging",
            item ->
                cancels(
                    new InventoryDragEvent(
                        p.getOpenInventory(), null, item, false, Map.of(1, item)))),
        row("a dispenser", item -> cancels(new BlockDispenseEvent(ground, item, new Vector()))),
        row("burning", item -> cancels(new FurnaceBurnEvent(ground, item, 300))),
        row(
            "smelting",
            item ->
                cancels(new BlockCookEvent(ground, item, ItemStack.of(Material.CHARCOAL), null))),
        row("crafting", this::yieldsNothing));
  }

  @Test
  void aLentMapMovesOnlyAmongItsHoldersOwnSlots() {
    lendMap("Map");
    int grid = 1;

    assertThat(cancels(click(STORAGE, ClickType.NUMBER_KEY, InventoryAction.HOTBAR_SWAP, 0)))
        .isFalse();
    assertThat(cancels(click(grid, ClickType.NUMBER_KEY, InventoryAction.HOTBAR_SWAP, 0))).isTrue();
    assertThat(cancels(click(HOTBAR, ClickType.LEFT, InventoryAction.PICKUP_ALL_INTO_BUNDLE, -1)))
        .isTrue();
    bob.player.openInventory(RigServer.chest(null, 27));
    assertThat(cancels(click(STORAGE, ClickType.NUMBER_KEY, InventoryAction.HOTBAR_SWAP, 0)))
        .isTrue();
  }

  @Test
  void aPluginThatSavesInventoriesAtALogoutOrAChangeOfWorldFindsNoLentMap() {
    List<Boolean> found = new ArrayList<>();
    for (var type : List.of(PlayerChangedWorldEvent.class, PlayerQuitEvent.class)) {
      rig.listen(
          type, event -> found.add(event.getPlayer().getInventory().contains(Material.FILLED_MAP)));
    }

    lendMap("Before the journey");
    new PlayerChangedWorldEvent(bob.player, rig.overworld).callEvent();
    lendMap("Before the logout");
    bob.quit();

    assertThat(found).containsExactly(false, false);
  }

  private void lendMap(String lent) {
    Text words = Text.plain(lent);
    sidecar.send(new Down.LendMap(bob.id(), 1, words, words, words));
    awaitText(bob, lent);
    assertThat(bob.player.getInventory().contains(Material.FILLED_MAP)).isTrue();
  }

  private boolean yieldsNothing(ItemStack item) {
    WorkbenchInventoryMock bench = new WorkbenchInventoryMock(null);
    bench.setMatrix(new ItemStack[] {item});
    bench.setResult(ItemStack.of(Material.OAK_PLANKS));
    new PrepareItemCraftEvent(bench, bob.player.getOpenInventory(), false).callEvent();
    return bench.getResult() == null;
  }

  private InventoryClickEvent click(int slot, ClickType type, InventoryAction action, int key) {
    return new InventoryClickEvent(
        bob.player.getOpenInventory(), InventoryType.SlotType.CONTAINER, slot, type, action, key);
  }

  private DynamicTest row(String name, Predicate<ItemStack> isStopped) {
    return dynamicTest(
        name,
        () -> {
          for (ItemStack item : List.of(token, ItemStack.of(token.getType()))) {
            bob.player.getInventory().setItem(0, item);
            assertThat(isStopped.test(item))
                .as("%s with %s", name, item)
                .isEqualTo(item.equals(token));
          }
        });
  }
}
