package io.github.parlormc.bridge.standalone.vanilla.command;

import io.github.parlormc.bridge.standalone.vanilla.RefusedException;
import io.github.parlormc.bridge.standalone.vanilla.entity.Seating;
import io.github.parlormc.bridge.standalone.vanilla.player.Chat;
import io.github.parlormc.bridge.standalone.vanilla.player.Operators;
import io.github.parlormc.bridge.standalone.vanilla.world.FlatTerrain;
import io.github.parlormc.bridge.standalone.vanilla.world.World;
import io.github.parlormc.bridge.standalone.vanilla.world.Worlds;
import java.util.function.Consumer;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Player;
import org.jspecify.annotations.Nullable;

/**
 * Whoever gives a command.
 *
 * @param player null for the console
 * @param dimension the world that {@code /execute in} has named, if it has
 */
public record CommandSource(
    @Nullable Player player, Consumer<Component> output, @Nullable World dimension) {
  boolean isOperator() {
    return player == null || Operators.includes(player);
  }

  World world(Worlds worlds) {
    if (dimension != null) {
      return dimension;
    }
    return player == null ? worlds.main() : World.of(player);
  }

  Pos position() {
    return player == null ? FlatTerrain.SPAWN : Seating.feetOf(player);
  }

  Player self() {
    if (player == null) {
      throw new RefusedException("A player is required to run this command here");
    }
    return player;
  }

  void tell(String line) {
    output.accept(Component.text(Chat.plain(line)));
  }

  public void refuse(String reason) {
    output.accept(Component.text(Chat.plain(reason), NamedTextColor.RED));
  }
}
