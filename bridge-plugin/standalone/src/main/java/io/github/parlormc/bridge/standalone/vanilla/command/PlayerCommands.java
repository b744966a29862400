package io.github.parlormc.bridge.standalone.vanilla.command;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.parlormc.bridge.standalone.vanilla.RefusedException;
import io.github.parlormc.bridge.standalone.vanilla.entity.Drops;
import io.github.parlormc.bridge.standalone.vanilla.item.Items;
import io.github.parlormc.bridge.standalone.vanilla.world.World;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;

/** The commands that do something to a player. */
final class PlayerCommands {
  private static final int MAX_STACKS = 100;
  static final int MAX_HEIGHT = 20_000_000;

  private PlayerCommands() {}

  static List<VanillaCommand> all() {
    return List.of(
        new VanillaCommand(
            "tp", "[<player>] (<x> <y> <z> [<yaw> <pitch>] | <player>)", PlayerCommands::tp),
        new VanillaCommand(
            "gamemode",
            "<survival|creative|adventure|spectator> [<player>]",
            PlayerCommands::gamemode),
        new VanillaCommand("give", "<player> <item> [<count>]", (_, words) -> give(words)),
        new VanillaCommand("damage", "<player> <amount>", (_, words) -> damage(words)));
  }

  private static CompletableFuture<String> tp(CommandSource source, Arguments words) {
    words.expect(1, 2, 3, 4, 5, 6);
    Player player = words.left() % 2 == 0 ? words.player() : source.self();
    if (words.left() == 1) {
      Player other = words.player();
      return move(player, World.of(other), other.getPosition(), other.getUsername());
    }
    Pos to = player.getPosition().withCoord(words.point());
    if (words.left() > 0) {
      float yaw = (float) words.relative(source.position().yaw());
      float pitch = (float) words.relative(source.position().pitch());
      to = to.withView(yaw, Math.clamp(pitch, -90, 90));
    }
    if (!World.surrounds(to) || Math.abs(to.y()) > MAX_HEIGHT) {
      throw new RefusedException("Invalid position for teleport");
    }
    return move(
        player,
        World.of(player),
        to,
        String.format(Locale.ROOT, "%f, %f, %f", to.x(), to.y(), to.z()));
  }

  private static CompletableFuture<String> move(Player player, World world, Pos to, String place) {
    return world
        .teleportFalling(player, to)
        .thenApply(
            moved -> {
              if (!moved) {
                throw new RefusedException(player.getUsername() + " could not be teleported");
              }
              return "Teleported " + player.getUsername() + " to " + place;
            });
  }

  private static CompletableFuture<String> gamemode(CommandSource source, Arguments words) {
    words.expect(1, 2);
    String name = words.word();
    GameMode mode =
        Arrays.stream(GameMode.values())
            .filter(each -> each.name().equalsIgnoreCase(name))
            .findFirst()
            .orElseThrow(() -> new RefusedException("Unknown game mode: " + name));
    Player player = words.left() > 0 ? words.player() : source.self();
    // Setting the same mode again would take away flight that was lent.
    if (player.getGameMode() != mode) {
      player.setGameMode(mode);
    }
    String whose = player.equals(source.player()) ? "own" : player.getUsername() + "'s";
    return completedFuture("Set %s game mode to %s Mode".formatted(whose, title(mode.name())));
  }

  private static CompletableFuture<String> give(Arguments words) {
    words.expect(2, 3);
    Player player = words.player();
    String key = words.word();
    Material item = Items.find(key);
    if (item == null || item.equals(Material.AIR)) {
      throw new RefusedException("Unknown item '" + key + "'");
    }
    int count = words.left() > 0 ? words.integer() : 1;
    int stack = item.maxStackSize();
    if (count < 1 || count > MAX_STACKS * stack) {
      throw new RefusedException("The count must be from 1 to " + MAX_STACKS * stack);
    }
    for (int left = count; left > 0; left -= stack) {
      Drops.give(player, ItemStack.of(item, Math.min(left, stack)));
    }
    return completedFuture(
        "Gave %d [%s] to %s".formatted(count, title(item.key().value()), player.getUsername()));
  }

  private static CompletableFuture<String> damage(Arguments words) {
    words.expect(2);
    Player player = words.player();
    float amount = (float) words.number();
    if (amount < 0) {
      throw new RefusedException("The amount must not be less than 0");
    }
    if (!player.damage(DamageType.GENERIC, amount)) {
      throw new RefusedException("Target is invulnerable to the given damage type");
    }
    return completedFuture("Applied " + amount + " damage to " + player.getUsername());
  }

  /** Stands in for Minecraft's translations, which a server without Mojang's files lacks. */
  static String title(String key) {
    return Pattern.compile("\\b[a-z]")
        .matcher(key.toLowerCase(Locale.ROOT).replace('_', ' '))
        .replaceAll(initial -> initial.group().toUpperCase(Locale.ROOT));
  }
}
