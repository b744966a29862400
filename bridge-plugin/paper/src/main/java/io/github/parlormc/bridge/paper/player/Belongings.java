package io.github.parlormc.bridge.paper.player;

import java.util.Base64;
import java.util.List;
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
 * What is a player's own, as it is saved during a visit. Used on the server thread.
 *
 * @param items the inventory in base64, in the server's own form, which later versions upgrade
 */
record Belongings(
    String items,
    int heldSlot,
    int level,
    float progress,
    int experience,
    Body body,
    List<Effect> effects,
    Motion motion) {
  /** How a player fares. Fire and air are in ticks. */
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

  /** How a player gets about. */
  record Motion(String mode, boolean mayFly, boolean flying, float walkSpeed, float flySpeed) {}

  private static final double USUAL_HEALTH = 20;

  static Belongings of(Player player) {
    PlayerInventory inventory = player.getInventory();
    List<ItemStack> contents =
        IntStream.range(0, inventory.getSize())
            .mapToObj(
                slot -> Objects.requireNonNullElseGet(inventory.getItem(slot), ItemStack::empty))
            .toList();
    return new Belongings(
        Base64.getEncoder().encodeToString(ItemStack.serializeItemsAsBytes(contents)),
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
        player.getActivePotionEffects().stream().map(Belongings::describe).toList(),
        new Motion(
            player.getGameMode().name(),
            player.getAllowFlight(),
            player.isFlying(),
            player.getWalkSpeed(),
            player.getFlySpeed()));
  }

  /** What somebody has who has nothing, and wants for nothing. */
  static Belongings none(Player player, boolean spectator) {
    GameMode mode = spectator ? GameMode.SPECTATOR : GameMode.SURVIVAL;
    return new Belongings(
        "",
        0,
        0,
        0,
        0,
        new Body(Double.MAX_VALUE, 0, 20, 5, 0, 0, player.getMaximumAir()),
        List.of(),
        new Motion(mode.name(), spectator, spectator, 0.2f, 0.1f));
  }

  /** Reads all that could be unreadable before it changes anything. */
  void giveTo(Player player) {
    ItemStack[] contents =
        items.isEmpty()
            ? new ItemStack[0]
            : ItemStack.deserializeItemsFromBytes(Base64.getDecoder().decode(items));
    List<PotionEffect> potions = effects.stream().flatMap(Belongings::brew).toList();
    GameMode mode = GameMode.valueOf(motion.mode);

    // This empties the slots beyond the array's end, and throws at once if it is too long.
    player.getInventory().setContents(contents);
    player.getInventory().setHeldItemSlot(heldSlot);
    player.setItemOnCursor(null);
    player.setLevel(level);
    player.setExp(Math.clamp(progress, 0, 1));
    player.setTotalExperience(Math.max(0, experience));
    // Effects come before health, whose limits they raise, and the mode before flight.
    player.getActivePotionEffects().forEach(effect -> player.removePotionEffect(effect.getType()));
    player.addPotionEffects(potions);
    giveBody(player);
    player.setGameMode(mode);
    player.setAllowFlight(motion.mayFly);
    player.setFlying(motion.mayFly && motion.flying);
    player.setWalkSpeed(Math.clamp(motion.walkSpeed, -1, 1));
    player.setFlySpeed(Math.clamp(motion.flySpeed, -1, 1));
  }

  private void giveBody(Player player) {
    // Health would leave somebody who has died alive behind a screen that they can't close.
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
