package io.github.parlormc.bridge.standalone.vanilla.player;

import static java.util.Objects.requireNonNull;

import com.google.gson.GsonBuilder;
import io.github.parlormc.bridge.standalone.vanilla.item.ItemText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.inventory.PlayerInventory;
import net.minestom.server.item.ItemStack;
import net.minestom.server.potion.Potion;
import net.minestom.server.potion.PotionEffect;
import net.minestom.server.potion.TimedPotion;

/**
 * A player's inventory, experience, health and mode. Making one checks it, so giving it can't fail
 * halfway.
 *
 * @param items by Minestom's slots
 */
public record SavedPlayerState(
    Map<Integer, ItemStack> items,
    ItemStack cursor,
    byte heldSlot,
    int level,
    float experience,
    float health,
    int food,
    float saturation,
    List<Effect> effects,
    GameMode mode,
    boolean mayFly,
    boolean flying,
    float speed) {
  private static final int FULL = 20;
  private static final float USUAL_SATURATION = 5;
  private static final float USUAL_SPEED = 0.2f;
  private static final int HOTBAR = 9;

  /** A potion's effect, with the ticks that it has left. */
  public record Effect(String type, int amplifier, int ticks, byte flags) {
    public Effect {
      requireNonNull(PotionEffect.fromKey(type), type);
    }

    static Effect of(TimedPotion timed, long now) {
      Potion potion = timed.potion();
      long left =
          potion.duration() == Potion.INFINITE_DURATION
              ? Potion.INFINITE_DURATION
              : Math.max(0, timed.startingTicks() + potion.duration() - now);
      return new Effect(potion.effect().name(), potion.amplifier(), (int) left, potion.flags());
    }

    Potion potion() {
      return new Potion(requireNonNull(PotionEffect.fromKey(type)), amplifier, ticks, flags);
    }
  }

  public SavedPlayerState {
    items = Map.copyOf(items);
    items.keySet().forEach(slot -> Objects.checkIndex(slot, PlayerInventory.INVENTORY_SIZE));
    requireNonNull(cursor);
    Objects.checkIndex(heldSlot, HOTBAR);
    experience = Math.clamp(experience, 0, 1);
    // The dead are kept as they would respawn.
    health = health > 0 ? health : FULL;
    food = Math.clamp(food, 0, FULL);
    saturation = Math.clamp(saturation, 0, FULL);
    effects = List.copyOf(effects);
    requireNonNull(mode);
  }

  /** No items, in full health and fed. */
  public static SavedPlayerState none(GameMode mode) {
    boolean flies = mode == GameMode.SPECTATOR;
    return new SavedPlayerState(
        Map.of(),
        ItemStack.AIR,
        (byte) 0,
        0,
        0,
        FULL,
        FULL,
        USUAL_SATURATION,
        List.of(),
        mode,
        flies,
        flies,
        USUAL_SPEED);
  }

  public static SavedPlayerState of(Player player) {
    PlayerInventory inventory = player.getInventory();
    Map<Integer, ItemStack> items = new HashMap<>();
    for (int slot = 0; slot < inventory.getSize(); slot++) {
      items.put(slot, inventory.getItemStack(slot));
    }
    items.values().removeIf(ItemStack::isAir);
    return new SavedPlayerState(
        items,
        inventory.getCursorItem(),
        player.getHeldSlot(),
        player.getLevel(),
        player.getExp(),
        player.getHealth(),
        player.getFood(),
        player.getFoodSaturation(),
        player.getActiveEffects().stream()
            .map(effect -> Effect.of(effect, player.getAliveTicks()))
            .toList(),
        player.getGameMode(),
        player.isAllowFlying(),
        player.isFlying(),
        speedOf(player));
  }

  /** Reads and writes JSON that contains a saved state. */
  public static GsonBuilder json() {
    return new GsonBuilder()
        .disableHtmlEscaping()
        .registerTypeHierarchyAdapter(ItemStack.class, new ItemText());
  }

  /** A copy with another game mode and flight. */
  public SavedPlayerState moving(GameMode otherMode, boolean otherMayFly, boolean otherFlying) {
    return new SavedPlayerState(
        items,
        cursor,
        heldSlot,
        level,
        experience,
        health,
        food,
        saturation,
        effects,
        otherMode,
        otherMayFly,
        otherFlying,
        speed);
  }

  /** Replaces all that a player who is in the world has. */
  public void giveTo(Player player) {
    PlayerInventory inventory = player.getInventory();
    for (int slot = 0; slot < inventory.getSize(); slot++) {
      inventory.setItemStack(slot, items.getOrDefault(slot, ItemStack.AIR));
    }
    inventory.setCursorItem(cursor);
    player.setLevel(level);
    player.setExp(experience);
    giveCondition(player);
    if (player.getGameMode() != mode) {
      player.setGameMode(mode);
    }
    player.setAllowFlying(mayFly);
    player.setFlying(flying);
  }

  /** Replaces a player's held slot, health, hunger, effects and speed. */
  public void giveCondition(Player player) {
    player.setHeldItemSlot(heldSlot);
    player.setFood(food);
    player.setFoodSaturation(saturation);
    // A client that is told of health leaves the screen from which it could respawn.
    if (!player.isDead()) {
      player.setHealth(health);
    }
    player.clearEffects();
    effects.forEach(effect -> player.addEffect(effect.potion()));
    setSpeed(player, speed);
  }

  /**
   * Sets a walking speed on Paper's scale, which is twice Minecraft's, without zooming the view.
   */
  public static void setSpeed(Player player, float speed) {
    if (speed != speedOf(player)) {
      player.getAttribute(Attribute.MOVEMENT_SPEED).setBaseValue(speed / 2);
      player.setFieldViewModifier(speed / 2);
    }
  }

  private static float speedOf(Player player) {
    return player.getFieldViewModifier() * 2;
  }
}
