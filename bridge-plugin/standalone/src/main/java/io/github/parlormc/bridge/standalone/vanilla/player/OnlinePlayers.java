package io.github.parlormc.bridge.standalone.vanilla.player;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import net.minestom.server.entity.Player;
import org.jspecify.annotations.Nullable;

/** The players who are in the world. Minestom's own list changes on other threads. */
public final class OnlinePlayers {
  private final Map<UUID, Player> players = new LinkedHashMap<>();

  public List<Player> all() {
    return List.copyOf(players.values());
  }

  public @Nullable Player find(UUID id) {
    return players.get(id);
  }

  /** Names that differ only in case are different players offline, so an exact match goes first. */
  public @Nullable Player find(String name) {
    Player exact = find(Logins.idOf(name));
    return exact != null
        ? exact
        : players.values().stream()
            .filter(player -> player.getUsername().equalsIgnoreCase(name))
            .findFirst()
            .orElse(null);
  }

  void add(Player player) {
    players.put(player.getUuid(), player);
  }

  void remove(Player player) {
    players.remove(player.getUuid(), player);
  }
}
