package io.github.parlormc.bridge.standalone.vanilla.command;

import io.github.parlormc.bridge.standalone.vanilla.player.OnlinePlayers;
import io.github.parlormc.bridge.standalone.vanilla.world.World;
import io.github.parlormc.bridge.standalone.vanilla.world.Worlds;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import net.minestom.server.entity.Player;

/** The selectors that find players, without their arguments in brackets. */
public record Selectors(Worlds worlds, OnlinePlayers onlinePlayers) {
  /** Finds nobody for a selector that is unknown, or for a source that is no operator. */
  public List<Player> select(CommandSource source, String selector) {
    List<Player> all = onlinePlayers.all();
    if (!source.isOperator() || all.isEmpty()) {
      return List.of();
    }
    return switch (selector) {
      case "@a" -> all;
      case "@p" -> List.of(Collections.min(all, byDistanceFrom(source)));
      case "@r" -> List.of(all.get(ThreadLocalRandom.current().nextInt(all.size())));
      case "@s" -> Stream.ofNullable(source.player()).toList();
      default -> List.of();
    };
  }

  private Comparator<Player> byDistanceFrom(CommandSource source) {
    return Comparator.comparing((Player player) -> !World.of(player).equals(source.world(worlds)))
        .thenComparingDouble(player -> player.getDistance(source.position()));
  }
}
