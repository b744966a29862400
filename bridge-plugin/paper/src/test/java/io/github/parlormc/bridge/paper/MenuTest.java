package io.github.parlormc.bridge.paper;

import static io.github.parlormc.bridge.paper.PaperRig.cancels;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.parlormc.bridge.wire.Button;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Text;
import io.github.parlormc.bridge.wire.Up;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.bukkit.Material;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryCloseEvent;
import org.bukkit.event.inventory.InventoryDragEvent;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mockbukkit.mockbukkit.inventory.ChestInventoryMock;

/** Ann has a menu of one row open, with a button in slot 4. */
class MenuTest extends PaperFixture {
  private static final int BUTTON = 4;
  private static final int EMPTY = 0;
  private static final int OWN = 9 + BUTTON;

  @BeforeEach
  void openMenu() {
    show("minecraft:diamond");
    await("the menu", () -> !ann.menu().isEmpty());
  }

  @TestFactory
  Stream<DynamicTest> noClickMovesAnItemAndOnlyMouseButtonsChoose() {
    Set<ClickType> choosing =
        Set.of(ClickType.LEFT, ClickType.RIGHT, ClickType.SHIFT_LEFT, ClickType.SHIFT_RIGHT);
    return Arrays.stream(ClickType.values())
        .map(
            type ->
                dynamicTest(
                    type.name(),
                    () -> {
                      int before = sidecar.unread(Up.Choice.class).size();

                      assertThat(List.of(BUTTON, EMPTY, OWN, InventoryView.OUTSIDE))
                          .allMatch(slot -> ann.click(slot, type));

                      sidecar.catchUp();
                      assertThat(sidecar.unread(Up.Choice.class))
                          .as("%s", type)
                          .hasSize(before + (choosing.contains(type) ? 1 : 0));
                    }));
  }

  @Test
  void noDragMovesAnItem() {
    assertThat(List.of(EMPTY, OWN)).allMatch(this::cancelsDrag);
  }

  @Test
  void anOrdinaryChestWorksAndStaysOpenWhenTheMenuGoes() {
    Inventory chest = RigServer.chest(null, 27);
    ann.player.openInventory(chest);

    assertThat(sidecar.next(Up.Dismiss.class).key()).isEqualTo("menu");
    sidecar.remove("menu");
    assertThat(ann.player.getOpenInventory().getTopInventory()).isSameAs(chest);
    assertThat(ann.click(BUTTON, ClickType.LEFT)).isFalse();
    assertThat(cancelsDrag(EMPTY)).isFalse();
  }

  /** Paper finds a chest's holder by loading its chunk, and throws if that is unloading. */
  @Test
  void aChestThatClosesAsItsChunkUnloadsIsNotAskedForItsHolder() {
    AtomicInteger asked = new AtomicInteger();
    ann.player.openInventory(
        new ChestInventoryMock(null, 27) {
          @Override
          public @Nullable InventoryHolder getHolder(boolean useSnapshot) {
            asked.incrementAndGet();
            return null;
          }
        });
    asked.set(0);

    new InventoryCloseEvent(ann.player.getOpenInventory(), InventoryCloseEvent.Reason.UNLOADED)
        .callEvent();

    assertThat(asked).hasValue(0);
  }

  @Test
  void replacingAMenuIsNoDismissal() {
    show("minecraft:emerald");

    await("the new menu", () -> ann.menu().containsValue("minecraft:emerald"));
    sidecar.catchUp();
    assertThat(sidecar.unread(Up.Dismiss.class)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"Choose, 1, true", "Choose, 2, false", "Trade, 1, false"})
  void aMenuOfTheSameTitleAndSizeIsRefilledInPlace(String title, int rows, boolean inPlace) {
    InventoryView window = ann.player.getOpenInventory();
    Button axes =
        new Button(1, "minecraft:iron_axe", Text.plain("Axes"), List.of(Text.plain("Sharp")), 3);

    sidecar.put("menu", new Part.Menu(ann.id(), Text.plain(title), rows, List.of(axes)));

    await("the axes alone", () -> ann.menu().equals(Map.of(1, "minecraft:iron_axe")));
    assertThat(window.equals(ann.player.getOpenInventory())).isEqualTo(inPlace);
    ItemStack icon = requireNonNull(ann.player.getOpenInventory().getItem(1));
    assertThat(icon.getAmount()).isEqualTo(3);
    assertThat(icon.getItemMeta().getMaxStackSize()).isEqualTo(3);
    assertThat(icon.lore()).map(RigServer::plain).containsExactly("Sharp");
  }

  @ParameterizedTest
  @ValueSource(strings = {"minecraft:cheese", "minecraft:water", "minecraft:air"})
  void whatIsNoItemIsShownAsPaperWithItsName(String key) {
    show(key);

    await("paper", () -> ann.menu().containsValue("minecraft:paper"));
    ItemStack icon = requireNonNull(ann.player.getOpenInventory().getItem(BUTTON));
    assertThat(RigServer.plain(requireNonNull(icon.getItemMeta().displayName()))).isEqualTo("Take");
  }

  @Test
  void disablingThePluginClosesTheMenu() {
    rig.stop();

    assertThat(ann.menu()).isEmpty();
  }

  private void show(String item) {
    Button button = new Button(BUTTON, item, Text.plain("Take"), List.of(), 1);
    sidecar.put("menu", new Part.Menu(ann.id(), Text.plain("Choose"), 1, List.of(button)));
  }

  private boolean cancelsDrag(int slot) {
    ItemStack stone = ItemStack.of(Material.STONE);
    return cancels(
        new InventoryDragEvent(
            ann.player.getOpenInventory(), null, stone, false, Map.of(slot, stone)));
  }
}
