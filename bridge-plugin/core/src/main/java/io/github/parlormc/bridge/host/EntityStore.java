package io.github.parlormc.bridge.host;

import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Location;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The entities that are the worlds' own and are saved with them. That leaves out players, loose
 * items, orbs, projectiles, the dying, and all that the bridge has summoned, copied or seated
 * somebody on. Called on the server thread.
 *
 * <p>When a chunk loads an entity whose UUID is in its world already, the server must drop the
 * newcomer for good.
 */
public interface EntityStore {
  /** Whether a chunk's entities have loaded, which may be later than its blocks. Loads nothing. */
  boolean isLoaded(Chunk chunk);

  /** Those whose location is in a chunk that {@link #isLoaded}, passengers included. */
  List<? extends WorldEntity> in(Chunk chunk);

  /** The loaded one with this UUID, in any world. Asked many times in every tick. */
  @Nullable WorldEntity find(UUID id);

  /**
   * Searches the next share of the loaded ones, in every world, for those that have a wanted
   * scoreboard tag. All of them are searched in {@code calls} calls, or as a {@link RoundRobin}
   * allows. Asked in every tick.
   */
  List<? extends WorldEntity> nextTagged(Predicate<String> wanted, int calls);

  /** For {@link #nextTagged}, in which a stream for each entity would cost most of an idle tick. */
  static boolean hasAny(Set<String> tags, Predicate<String> wanted) {
    if (!tags.isEmpty()) {
      for (String tag : tags) {
        if (wanted.test(tag)) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Makes an entity from its {@link WorldEntity#snapshot}, with the UUID and the team that it had,
   * in a chunk that {@link #isLoaded}. No guard stops it, and nothing is added to it. Any entity
   * that has the UUID is removed, once the snapshot has been read.
   *
   * @throws IllegalArgumentException if the snapshot can't be read, or the server refuses the
   *     entity
   */
  WorldEntity restore(String snapshot, Location at);

  /**
   * As {@link #restore}, but with a new UUID. The copy is never saved, drops nothing, and can't be
   * harmed or used.
   */
  WorldEntity copy(String snapshot, Location at);
}
