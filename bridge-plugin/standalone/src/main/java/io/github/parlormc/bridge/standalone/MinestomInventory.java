package io.github.parlormc.bridge.standalone;

import com.google.gson.Gson;
import com.google.gson.JsonParser;
import io.github.parlormc.bridge.host.Experience;
import io.github.parlormc.bridge.host.HostInventory;
import io.github.parlormc.bridge.host.MovementState;
import io.github.parlormc.bridge.standalone.vanilla.item.Inventories;
import io.github.parlormc.bridge.standalone.vanilla.player.SavedPlayerState;
import io.github.parlormc.bridge.wire.ItemSummary;
import io.github.parlormc.bridge.wire.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.Player;
import net.minestom.server.inventory.PlayerInventory;
import net.minestom.server.inventory.TransactionOption;
import net.minestom.server.item.ItemStack;
import net.minestom.server.utils.inventory.PlayerInventoryUtils;
import org.jspecify.annotations.Nullable;

/** A player's inventory, as the bridge sees it. */
record MinestomInventory(Player player) implements HostInventory {
  private static final Gson JSON = SavedPlayerState.json().create();

  @Override
  public String pack(MovementState motion) {
    Inventories.tidy(player);
    GameMode mode = GameMode.valueOf(motion.mode().toUpperCase(Locale.ROOT));
    return JSON.toJson(SavedPlayerState.of(player).moving(mode, motion.mayFly(), motion.flying()));
  }

  @Override
  public void reset() {
    SavedPlayerState.none(player.getGameMode()).giveTo(player);
  }

  @Override
  public Unpacked unpack(String packed) {
    SavedPlayerState own = JSON.fromJson(packed, SavedPlayerState.class);
    PlayerInventory inventory = player.getInventory();
    List<String> leftOver = new ArrayList<>();
    own.items()
        .forEach(
            (slot, item) -> {
              if (inventory.getItemStack(slot).isAir()) {
                inventory.setItemStack(slot, item);
              } else {
                leftOver.add(write(item));
              }
            });
    if (!own.cursor().isAir()) {
      leftOver.add(write(own.cursor()));
    }
    setExperience(new Experience(own.level(), own.experience()));
    own.giveCondition(player);
    String mode = own.mode().name().toLowerCase(Locale.ROOT);
    return new Unpacked(new MovementState(mode, own.mayFly(), own.flying()), leftOver);
  }

  @Override
  public String copy(int slot) {
    return write(get(slot));
  }

  @Override
  public @Nullable String give(String item) {
    ItemStack whole = JSON.fromJson(item, ItemStack.class);
    ItemStack rest = player.getInventory().addItemStack(whole, TransactionOption.ALL);
    if (rest.isAir()) {
      return null;
    }
    return rest.amount() == whole.amount() ? item : write(rest);
  }

  /** A tree's hash does not depend on the order of its keys. */
  @Override
  public ItemSummary summary(int slot) {
    ItemStack item = get(slot);
    return new ItemSummary(
        item.material().name(),
        item.amount(),
        JsonParser.parseString(write(item.withAmount(1))).hashCode());
  }

  @Override
  public List<String> tokens() {
    return IntStream.rangeClosed(0, CURSOR)
        .mapToObj(this::get)
        .map(MinestomInventory::keyOf)
        .toList();
  }

  @Override
  public void put(int slot, @Nullable Token token) {
    set(slot, token == null ? ItemStack.AIR : ItemIcons.of(token));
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
    return player.getHeldSlot();
  }

  @Override
  public void setSpeed(float speed) {
    SavedPlayerState.setSpeed(player, speed);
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

  static String write(ItemStack item) {
    return JSON.toJson(item, ItemStack.class);
  }

  private static String keyOf(ItemStack item) {
    String key = ItemIcons.tokenOf(item);
    if (key == null) {
      return item.isAir() ? EMPTY : FOREIGN;
    }
    return item.amount() > 1 ? STACKED : key;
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
