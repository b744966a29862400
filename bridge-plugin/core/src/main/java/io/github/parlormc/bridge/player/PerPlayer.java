package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.scene.PartHandler;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Indexes the parts of one kind by player. When several name a player, the latest counts. */
final class PerPlayer<P extends Part> implements PartHandler {
  private final Class<P> kind;
  private final Function<P, List<UUID>> players;
  private final Map<UUID, List<Entry>> entries = new HashMap<>();

  PerPlayer(Class<P> kind, Function<P, List<UUID>> players) {
    this.kind = kind;
    this.players = players;
  }

  @Override
  public void add(Entry entry) {
    if (kind.isInstance(entry.part())) {
      players
          .apply(kind.cast(entry.part()))
          .forEach(id -> entries.computeIfAbsent(id, unused -> new ArrayList<>()).add(entry));
    }
  }

  @Override
  public void remove(Entry entry) {
    if (kind.isInstance(entry.part())) {
      for (UUID id : players.apply(kind.cast(entry.part()))) {
        List<Entry> own = entries.get(id);
        if (own != null && own.remove(entry) && own.isEmpty()) {
          entries.remove(id);
        }
      }
    }
  }

  @Nullable P of(UUID player) {
    List<Entry> own = entries.get(player);
    return own == null ? null : kind.cast(own.getLast().part());
  }
}
