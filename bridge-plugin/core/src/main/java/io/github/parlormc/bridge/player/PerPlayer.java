package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.scene.Keeper;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The part of one kind that was last described for each player. */
final class PerPlayer<P extends Part> implements Keeper {
  private final Class<P> kind;
  private final Function<P, List<UUID>> players;
  private final Map<UUID, Entry> entries = new HashMap<>();

  PerPlayer(Class<P> kind, Function<P, List<UUID>> players) {
    this.kind = kind;
    this.players = players;
  }

  @Override
  public void add(Entry entry) {
    if (kind.isInstance(entry.part())) {
      players.apply(kind.cast(entry.part())).forEach(id -> entries.put(id, entry));
    }
  }

  @Override
  public void remove(Entry entry) {
    if (kind.isInstance(entry.part())) {
      players.apply(kind.cast(entry.part())).forEach(id -> entries.remove(id, entry));
    }
  }

  @Nullable P of(UUID player) {
    Entry entry = entries.get(player);
    return entry == null ? null : kind.cast(entry.part());
  }
}
