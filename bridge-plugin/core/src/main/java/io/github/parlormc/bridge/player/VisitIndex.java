package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.wire.Part;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The visits that the scene describes, by player. Used on the server thread. */
final class VisitIndex {
  private final Map<UUID, List<Part.Visit>> visits = new HashMap<>();

  void add(Part.Visit visit) {
    visits.computeIfAbsent(visit.player(), unused -> new ArrayList<>()).add(visit);
  }

  void remove(Part.Visit visit) {
    List<Part.Visit> own = visits.get(visit.player());
    if (own != null && own.remove(visit) && own.isEmpty()) {
      visits.remove(visit.player());
    }
  }

  /** The visit that counts for a player: the one that began last. */
  Part.@Nullable Visit latest(UUID player) {
    return visits.getOrDefault(player, List.of()).stream()
        .max(Comparator.comparingLong(Part.Visit::since))
        .orElse(null);
  }

  /** Whether any visit to a world stashes its player. */
  boolean hasStashIn(String world) {
    return visits.values().stream()
        .flatMap(List::stream)
        .anyMatch(visit -> visit.stash() && visit.world().equals(world));
  }
}
