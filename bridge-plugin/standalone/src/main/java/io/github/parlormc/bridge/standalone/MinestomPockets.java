package io.github.parlormc.bridge.standalone;

import static java.util.Objects.requireNonNullElse;

import io.github.parlormc.bridge.host.Pockets;
import io.github.parlormc.bridge.standalone.vanilla.Belongings;
import io.github.parlormc.bridge.standalone.vanilla.Inventories;
import io.github.parlormc.bridge.wire.Token;
import java.util.List;
import java.util.stream.IntStream;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.Player;
import net.minestom.server.inventory.PlayerInventory;
import net.minestom.server.item.ItemStack;
import net.minestom.server.utils.inventory.PlayerInventoryUtils;
import org.jspecify.annotations.Nullable;

/** A player's inventory, as the bridge sees it. */
record MinestomPockets(Player player) implements Pockets {
  @Override
  public String pack() {
    Inventories.tidy(player);
    return Belongings.json().create().toJson(Belongings.of(player));
  }

  @Override
  public void reset(boolean spectator) {
    Belongings.none(spectator ? GameMode.SPECTATOR : GameMode.SURVIVAL).giveTo(player);
  }

  @Override
  public void unpack(String packed) {
    Belongings.json().create().fromJson(packed, Belongings.class).giveTo(player);
  }

  @Override
  public List<String> tokens() {
    return IntStream.rangeClosed(0, CURSOR)
        .mapToObj(this::get)
        .map(item -> item.isAir() ? EMPTY : requireNonNullElse(Icons.tokenOf(item), FOREIGN))
        .toList();
  }

  @Override
  public void put(int slot, @Nullable Token token) {
    set(slot, token == null ? ItemStack.AIR : Icons.of(token));
  }

  @Override
  public int heldSlot() {
    return player.getHeldSlot();
  }

  @Override
  public void setSpeed(float speed) {
    Belongings.setSpeed(player, speed);
  }

  ItemStack get(int slot) {
    PlayerInventory inventory = player.getInventory();
    return slot == CURSOR ? inventory.getCursorItem() : inventory.getItemStack(minestomSlot(slot));
  }

  void set(int slot, ItemStack item) {
    if (slot == CURSOR) {
      player.getInventory().setCursorItem(item);
    } else {
      player.getInventory().setItemStack(minestomSlot(slot), item);
    }
  }

  private static int minestomSlot(int slot) {
    return switch (slot) {
      case FEET -> PlayerInventoryUtils.BOOTS_SLOT;
      case LEGS -> PlayerInventoryUtils.LEGGINGS_SLOT;
      case CHEST -> PlayerInventoryUtils.CHESTPLATE_SLOT;
      case HEAD -> PlayerInventoryUtils.HELMET_SLOT;
      case OFF_HAND -> PlayerInventoryUtils.OFFHAND_SLOT;
      default -> slot;
    };
  }
}
