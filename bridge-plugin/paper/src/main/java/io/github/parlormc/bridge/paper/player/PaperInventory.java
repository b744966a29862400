package io.github.parlormc.bridge.paper.player;

import io.github.parlormc.bridge.host.Experience;
import io.github.parlormc.bridge.host.HostInventory;
import io.github.parlormc.bridge.host.MovementState;
import io.github.parlormc.bridge.paper.item.Items;
import io.github.parlormc.bridge.wire.Codec;
import io.github.parlormc.bridge.wire.ItemSummary;
import io.github.parlormc.bridge.wire.Token;
import java.util.List;
import java.util.stream.IntStream;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** A player's inventory, whose slots Bukkit numbers as the core does. For the server thread. */
record PaperInventory(Player player, SharedMap map) implements HostInventory {
  /**
   * The server throws what is on the cursor to the ground when a player dies or leaves. A token can
   * simply go, since the core puts back whatever is missing.
   */
  static void clearTokenFromCursor(Player player) {
    if (Items.tokenKey(player.getItemOnCursor()) != null) {
      player.setItemOnCursor(null);
    }
  }

  @Override
  public String pack(MovementState motion) {
    // The first closes any window. The second empties the player's own crafting grid behind it.
    player.closeInventory();
    player.closeInventory();
    return Codec.toJson(SavedPlayerState.of(player, motion));
  }

  @Override
  public void reset() {
    SavedPlayerState.clear(player);
  }

  @Override
  public Unpacked unpack(String packed) {
    return Codec.fromJson(packed, SavedPlayerState.class).giveTo(player);
  }

  @Override
  public String copy(int slot) {
    return Items.write(List.of(itemIn(slot)));
  }

  @Override
  public @Nullable String give(String item) {
    ItemStack whole = Items.read(item)[0];
    ItemStack rest = player.getInventory().addItem(whole.clone()).get(0);
    if (rest == null) {
      return null;
    }
    return rest.getAmount() == whole.getAmount() ? item : Items.write(List.of(rest));
  }

  /** SNBT has its keys in order, which the item's own bytes don't. */
  @Override
  public ItemSummary summary(int slot) {
    ItemStack item = itemIn(slot);
    return new ItemSummary(
        item.getType().getKey().toString(),
        item.getAmount(),
        item.isSimilar(ItemStack.of(item.getType()))
            ? 0
            : item.getItemMeta().getAsString().hashCode());
  }

  @Override
  public List<String> tokens() {
    return IntStream.rangeClosed(0, CURSOR).mapToObj(this::tokenIn).toList();
  }

  @Override
  public void put(int slot, @Nullable Token token) {
    ItemStack item = token == null ? null : Items.token(token, map::open);
    if (slot == CURSOR) {
      player.setItemOnCursor(item);
    } else {
      player.getInventory().setItem(slot, item);
    }
  }

  @Override
  public Experience experience() {
    return new Experience(player.getLevel(), player.getExp());
  }

  @Override
  public void setExperience(Experience experience) {
    player.setLevel(experience.level());
    player.setExp(experience.progress());
  }

  @Override
  public int heldSlot() {
    return player.getInventory().getHeldItemSlot();
  }

  /** Each setting sends a packet, and the core asks twice a second. */
  @Override
  public void setSpeed(float speed) {
    if (player.getWalkSpeed() != speed) {
      player.setWalkSpeed(speed);
    }
  }

  private ItemStack itemIn(int slot) {
    ItemStack item =
        slot == CURSOR ? player.getItemOnCursor() : player.getInventory().getItem(slot);
    return item == null ? ItemStack.empty() : item;
  }

  private String tokenIn(int slot) {
    ItemStack item = itemIn(slot);
    String key = Items.tokenKey(item);
    if (key == null) {
      return item.isEmpty() ? EMPTY : FOREIGN;
    }
    return item.getAmount() > 1 ? STACKED : key;
  }
}
