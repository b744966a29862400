package io.github.parlormc.bridge.standalone;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.HostInventory;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Text;
import io.github.parlormc.bridge.wire.Token;
import io.github.parlormc.bridge.wire.Up;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.minestom.server.MinecraftServer;
import net.minestom.server.color.Color;
import net.minestom.server.component.DataComponents;
import net.minestom.server.event.EventListener;
import net.minestom.server.event.inventory.InventoryItemChangeEvent;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.network.packet.client.play.ClientClickWindowPacket.ClickType;
import net.minestom.server.network.packet.client.play.ClientCreativeInventoryActionPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerActionPacket;
import net.minestom.server.network.packet.server.play.BlockChangePacket;
import net.minestom.server.network.packet.server.play.WindowItemsPacket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A stashed player has two logs, a helmet and bread in the hotbar, and wears red boots. */
class TokensTest extends LinkedServer {
  private static final String LOG = "minecraft:oak_log";
  private static final String HELMET = "minecraft:iron_helmet";
  private static final String BREAD = "minecraft:bread";
  private static final String BOOTS = "minecraft:leather_boots";
  private static final Map<Integer, String> GIVEN =
      Map.of(0, LOG, 1, LOG, 2, HELMET, 3, BREAD, HostInventory.FEET, BOOTS);

  private static final int GRID = 1;
  private static final int HEAD = 5;
  private static final int FEET = 8;
  private static final int BAG = 9;
  private static final int HOTBAR = 36;
  private static final int OUTSIDE = -999;
  private static final int OFF_HAND_KEY = 40;

  @Test
  void tokensMoveAmongStorageAndOffHandWithoutStacking() {
    PacketClient ann = equipped();

    ann.click(ClickType.PICKUP, HOTBAR, 0);
    ann.click(ClickType.PICKUP, HOTBAR + 1, 0);
    ann.click(ClickType.PICKUP, BAG + 5, 0);
    ann.click(ClickType.SWAP, HOTBAR + 2, OFF_HAND_KEY);
    ann.click(ClickType.QUICK_MOVE, HOTBAR + 3, 0);

    assertThat(ann.slotContents())
        .isEqualTo(
            Map.of(
                1,
                LOG,
                9,
                BREAD,
                14,
                LOG,
                HostInventory.OFF_HAND,
                HELMET,
                HostInventory.FEET,
                BOOTS));
    assertThat(ann.player().getBoots().get(DataComponents.DYED_COLOR))
        .isEqualTo(new Color(0xFF0000));
  }

  @Test
  void noClickOrKeyReachesTheGridOrTheArmour() {
    PacketClient ann = equipped();
    List<Runnable> tries =
        List.of(
            () -> ann.click(ClickType.QUICK_MOVE, HOTBAR + 2, 0),
            () -> ann.click(ClickType.SWAP, HEAD, 2),
            () -> ann.click(ClickType.SWAP, GRID, 0),
            () -> ann.click(ClickType.PICKUP, FEET, 0),
            () -> ann.click(ClickType.QUICK_MOVE, FEET, 0),
            () -> ann.click(ClickType.SWAP, FEET, OFF_HAND_KEY),
            () -> ann.click(ClickType.THROW, FEET, 1));

    for (Runnable attempt : tries) {
      assertChangesNothing(ann, attempt);
    }
  }

  @Test
  void whatIsOnTheCursorGoesNowhereButBack() {
    PacketClient ann = equipped();
    ann.click(ClickType.PICKUP, HOTBAR + 2, 0);

    assertChangesNothing(
        ann,
        () -> {
          ann.click(ClickType.PICKUP, HEAD, 0);
          ann.click(ClickType.PICKUP, GRID, 1);
          ann.click(ClickType.QUICK_CRAFT, OUTSIDE, 0);
          ann.click(ClickType.QUICK_CRAFT, GRID, 1);
          ann.click(ClickType.QUICK_CRAFT, OUTSIDE, 2);
        });
    ann.closeWindow();

    assertThat(ann.slotContents()).isEqualTo(GIVEN);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aTokenOnTheCursorStaysInTheMatchThroughALogoutOrADeath(boolean logsOut) {
    PacketClient ann = equipped();
    ann.click(ClickType.PICKUP, HOTBAR + 3, 0);
    assertThat(ann.player().getInventory().getCursorItem().material()).isEqualTo(Material.BREAD);

    if (logsOut) {
      ann.quit();
    } else {
      ann.dieAndRespawn();
    }
    sidecar.remove("visit");

    PacketClient again = logsOut ? rig.join("Ann") : ann;
    await("her own things", () -> again.slotContents().equals(Map.of(0, "minecraft:diamond")));
    assertThat(again.player().getInventory().getCursorItem().isAir()).isTrue();
    assertThat(rig.creatures()).isEmpty();
  }

  @Test
  void aThrowFromTheWindowIsRelayed() {
    PacketClient ann = equipped();
    relay("drop");

    assertChangesNothing(ann, () -> ann.click(ClickType.THROW, HOTBAR + 3, 0));
    ann.click(ClickType.PICKUP, HOTBAR, 0);
    assertChangesNothing(ann, () -> ann.click(ClickType.PICKUP, OUTSIDE, 0));

    assertThat(sidecar.next(Up.Attempt.class).token()).isEqualTo("bread");
    assertThat(sidecar.next(Up.Attempt.class).token()).isEqualTo("wood");
  }

  @Test
  void neitherAMenuNorCreativeModeTakesOrGives() {
    PacketClient ann = equipped();
    ann.setMode("creative");

    assertChangesNothing(
        ann,
        () ->
            ann.send(
                new ClientCreativeInventoryActionPacket(
                    (short) GRID, ItemStack.of(Material.DIAMOND))));
    sidecar.put("menu", new Part.Menu(ann.id(), Text.plain("Chest"), 1, List.of()));
    await("the menu", () -> ann.player().getOpenInventory() != null);
    assertChangesNothing(ann, () -> ann.click(ClickType.SWAP, 0, 0));
    assertChangesNothing(ann, () -> ann.click(ClickType.QUICK_MOVE, HOTBAR, 0));
  }

  @Test
  void nothingIsPlacedEatenOrPutOnAndTheClientIsToldSo() {
    PacketClient ann = equipped();

    for (int slot = 1; slot <= 3; slot++) {
      ann.hold(slot);
      int before = ann.connection.received(WindowItemsPacket.class).size();
      assertChangesNothing(ann, () -> ann.use(new Pos(3, 63, 3)));
      assertThat(ann.player().isUsingItem()).isFalse();
      assertThat(ann.connection.received(WindowItemsPacket.class)).hasSizeGreaterThan(before);
    }

    assertThat(rig.blockAt(new Pos(3, 64, 3))).isEqualTo(AIR);
  }

  @Test
  void wheatIsHarvestedAtATouchAndShownAgain() {
    Pos spot = new Pos(3, 64, 3);
    rig.setBlock(spot, "wheat[age=7]");
    PacketClient ann = equipped();
    relay("break");

    ann.punch(spot);

    assertThat(sidecar.next(Up.Attempt.class).pos()).isEqualTo(spot);
    assertThat(ann.connection.received(BlockChangePacket.class).getLast().blockStateId())
        .isEqualTo(Block.WHEAT.withProperty("age", "7").stateId());
  }

  @Test
  void aLogTakesItsTimeEachTimeThatItIsDug() {
    Pos spot = new Pos(3, 64, 3);
    rig.setBlock(spot, LOG);
    PacketClient ann = equipped();
    relay("break");
    List<Integer> breaks = new ArrayList<>();

    ann.punch(spot);
    ann.dig(ClientPlayerActionPacket.Status.FINISHED_DIGGING, spot);
    ann.dig(ClientPlayerActionPacket.Status.FINISHED_DIGGING, spot);
    for (int look = 0; look < 3; look++) {
      rig.tick(30);
      breaks.add(ann.connection.received(BlockChangePacket.class).size());
    }

    assertThat(breaks).containsExactly(0, 1, 2);
    sidecar.catchUp();
    assertThat(sidecar.unread(Up.Attempt.class)).hasSize(2);
  }

  /** Watches every change, since the bridge would soon undo one that got through. */
  private void assertChangesNothing(PacketClient client, Runnable attempt) {
    List<Integer> changed = new ArrayList<>();
    var watch =
        EventListener.of(InventoryItemChangeEvent.class, event -> changed.add(event.getSlot()));
    Map<Integer, String> before = client.slotContents();
    MinecraftServer.getGlobalEventHandler().addListener(watch);
    attempt.run();
    MinecraftServer.getGlobalEventHandler().removeListener(watch);
    assertThat(changed).isEmpty();
    assertThat(client.slotContents()).isEqualTo(before);
  }

  private void relay(String action) {
    sidecar.put(
        "guard",
        new Part.Guard(
            rig.world(),
            box(0, 60, 0, 7, 72, 7),
            0,
            List.of(),
            List.of(),
            List.of(action),
            List.of(),
            null,
            null));
  }

  private PacketClient equipped() {
    PacketClient ann = rig.join("Ann");
    stash(ann, at(1, 64, 1));
    List<Token> carried =
        List.of(token("wood", 2, LOG), token("helmet", 1, HELMET), token("bread", 1, BREAD));
    Token boots = new Token("boots", 1, BOOTS, Text.plain("Red"), List.of(), 0xFF0000);
    sidecar.put("hands", new Part.Hands(ann.id(), carried, null, null, null, boots));
    await("the tokens", () -> ann.slotContents().equals(GIVEN));
    return ann;
  }
}
