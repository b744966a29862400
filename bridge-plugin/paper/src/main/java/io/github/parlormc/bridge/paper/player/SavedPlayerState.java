package io.github.parlormc.bridge.paper.player;

import io.github.parlormc.bridge.host.HostInventory;
import io.github.parlormc.bridge.host.MovementState;
import io.github.parlormc.bridge.paper.item.Items;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bukkit.GameMode;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.PlayerInventory;
import org.bukkit.potion.PotionEffect;

/**
 * A player's inventory, experience, health and mode, as they are saved during a visit. Used on the
 * server thread.
 *
 * @param items the inventory, as {@link Items#write} gives it
 */
record SavedPlayerState(
    String items,
    int heldSlot,
    int level,
    float progress,
    int experience,
    Body body,
    List<Effect> effects,
    Movement motion) {
  /** A player's health, hunger and the like. Fire and air are in ticks. */
  record Body(
      double health,
      double absorption,
      int food,
      float saturation,
      float exhaustion,
      int fire,
      int air) {}

  /** A potion's effect, by its key. */
  record Effect(
      String type, int ticks, int amplifier, boolean ambient, boolean particles, boolean icon) {}

  /** A player's game mode and flight. */
  record Movement(String mode, boolean mayFly, boolean flying, float walkSpeed, float flySpeed) {}

  private static final double USUAL_HEALTH = 20;

  static SavedPlayerState of(Player player, MovementState motion) {
    PlayerInventory inventory = player.getInventory();
    List<ItemStack> contents =
        IntStream.range(0, inventory.getSize())
            .mapToObj(
                slot -> Objects.requireNonNullElseGet(inventory.getItem(slot), ItemStack::empty))
            .toList();
    return new SavedPlayerState(
        Items.write(contents),
        inventory.getHeldItemSlot(),
        player.getLevel(),
        player.getExp(),
        player.getTotalExperience(),
        new Body(
            player.getHealth(),
            player.getAbsorptionAmount(),
            player.getFoodLevel(),
            player.getSaturation(),
            player.getExhaustion(),
            player.getFireTicks(),
            player.getRemainingAir()),
        player.getActivePotionEffects().stream().map(SavedPlayerState::describe).toList(),
        new Movement(
            motion.mode().toUpperCase(Locale.ROOT),
            motion.mayFly(),
            motion.flying(),
            player.getWalkSpeed(),
            player.getFlySpeed()));
  }

  /** Empties a player's inventory, and resets their health, hunger and effects. */
  static void clear(Player player) {
    player.getInventory().clear();
    player.getInventory().setHeldItemSlot(0);
    player.setItemOnCursor(null);
    player.setLevel(0);
    player.setExp(0);
    player.setTotalExperience(0);
    giveBody(player, List.of(), new Body(Double.MAX_VALUE, 0, 20, 5, 0, 0, player.getMaximumAir()));
    player.setWalkSpeed(0.2f);
    player.setFlySpeed(0.1f);
  }

  /** Reads all that could be unreadable before it changes anything. */
  HostInventory.Unpacked giveTo(Player player) {
    PlayerInventory inventory = player.getInventory();
    ItemStack[] contents = Items.read(items);
    List<PotionEffect> potions = effects.stream().flatMap(SavedPlayerState::brew).toList();
    String mode = GameMode.valueOf(motion.mode).name().toLowerCase(Locale.ROOT);
    Map<Integer, ItemStack> fitting = new HashMap<>();
    List<String> leftOver = new ArrayList<>();
    for (int slot = 0; slot < contents.length; slot++) {
      if (contents[slot].isEmpty()) {
        continue;
      }
      if (slot < inventory.getSize() && isFree(inventory, slot)) {
        fitting.put(slot, contents[slot]);
      } else {
        leftOver.add(Items.write(List.of(contents[slot])));
      }
    }

    inventory.setHeldItemSlot(heldSlot);
    fitting.forEach(inventory::setItem);
    player.setLevel(Math.max(0, level));
    player.setExp(Math.clamp(progress, 0, 1));
    player.setTotalExperience(Math.max(0, experience));
    giveBody(player, potions, body);
    player.setWalkSpeed(Math.clamp(motion.walkSpeed, -1, 1));
    player.setFlySpeed(Math.clamp(motion.flySpeed, -1, 1));
    return new HostInventory.Unpacked(
        new MovementState(mode, motion.mayFly, motion.flying), leftOver);
  }

  private static boolean isFree(PlayerInventory inventory, int slot) {
    ItemStack item = inventory.getItem(slot);
    return item == null || item.isEmpty();
  }

  /** Effects come before health, whose limits they raise. */
  private static void giveBody(Player player, List<PotionEffect> potions, Body body) {
    player.getActivePotionEffects().forEach(effect -> player.removePotionEffect(effect.getType()));
    player.addPotionEffects(potions);
    // Setting a dead player's health would revive them behind a death screen that they can't close.
    if (!player.isDead()) {
      AttributeInstance limit = player.getAttribute(Attribute.MAX_HEALTH);
      player.setHealth(Math.min(body.health, limit == null ? USUAL_HEALTH : limit.getValue()));
    }
    player.setAbsorptionAmount(body.absorption);
    player.setFoodLevel(body.food);
    player.setSaturation(body.saturation);
    player.setExhaustion(body.exhaustion);
    player.setFireTicks(body.fire);
    player.setRemainingAir(body.air);
  }

  private static Effect describe(PotionEffect effect) {
    return new Effect(
        effect.getType().getKey().toString(),
        effect.getDuration(),
        effect.getAmplifier(),
        effect.isAmbient(),
        effect.hasParticles(),
        effect.hasIcon());
  }

  /** An effect that this server no longer has is not worth holding an inventory back for. */
  private static Stream<PotionEffect> brew(Effect effect) {
    return Stream.ofNullable(NamespacedKey.fromString(effect.type))
        .flatMap(key -> Stream.ofNullable(Registry.EFFECT.get(key)))
        .map(
            type ->
                new PotionEffect(
                    type,
                    effect.ticks,
                    effect.amplifier,
                    effect.ambient,
                    effect.particles,
                    effect.icon));
  }
}
