package io.github.parlormc.bridge.blocks;

import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Extent;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Point;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.host.Solidity;
import io.github.parlormc.bridge.host.WorldEntity;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Moves players, creatures and vehicles out of described blocks, to the nearest place where they
 * fit.
 */
final class Displacer {
  private static final double HALF_WIDTH = 0.29;

  /** A body that only touches a block is not in it. */
  private static final double SKIN = 0.01;

  /** How many places nearby are tried before looking straight up. */
  private static final int SEARCH_LIMIT = 2000;

  private final Host host;
  private final BiFunction<String, Pos, String> wanted;

  private final Predicate<UUID> guarded;

  /**
   * {@code wanted} gives the described state at a position in a world, or an empty one. The {@code
   * guarded} entities are a game's own, and stay.
   */
  Displacer(Host host, BiFunction<String, Pos, String> wanted, Predicate<UUID> guarded) {
    this.guarded = guarded;
    this.host = host;
    this.wanted = wanted;
  }

  void freeAllIn(Set<Chunk> chunks) {
    if (chunks.isEmpty()) {
      return;
    }
    for (HostPlayer player : host.players()) {
      String world = player.location().world();
      if (body(player).stream().anyMatch(cell -> chunks.contains(Chunk.of(world, cell)))) {
        free(player);
      }
    }
    chunks.stream()
        .filter(host.entityStore()::isLoaded)
        .flatMap(chunk -> movableIn(chunk).stream())
        .toList()
        .forEach(this::free);
  }

  /** A copy that looks up the described blocks in another way. */
  Displacer of(BiFunction<String, Pos, String> other) {
    return new Displacer(host, other, guarded);
  }

  /** The creatures and vehicles of a chunk whose entities have loaded. Passengers go with them. */
  List<? extends WorldEntity> movableIn(Chunk chunk) {
    return host.entityStore().in(chunk).stream()
        .filter(
            each ->
                each.vehicle() == null && !guarded.test(each.id()) && !each.traits().isFurniture())
        .toList();
  }

  private void free(WorldEntity creature) {
    Location at = creature.location();
    HostWorld world = host.world(at.world());
    Extent bounds = creature.traits().shape().bodyAt(at);
    Point size = bounds.max().minus(bounds.min());
    if (world != null && isStuck(at, body(at, size.x() / 2 - SKIN, size.y() - SKIN))) {
      Pos spot = nearestRoom(world, at, (int) Math.ceil(size.x() / 2 - 0.5));
      if (spot != null && host.entityStore().isLoaded(Chunk.of(at.world(), spot))) {
        creature.moveTo(at.movedTo(spot));
      }
    }
  }

  private boolean isStuck(Location at, List<Pos> body) {
    return body.stream().anyMatch(cell -> describedSolid(at.world(), cell));
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A refused teleport leaves nothing to undo.
  void free(HostPlayer player) {
    Location at = player.location();
    HostWorld world = host.world(at.world());
    if (world == null || player.isSpectator() || !isStuck(at, body(player))) {
      return;
    }
    Pos spot = nearestRoom(world, at, 0);
    if (spot != null) {
      player.teleport(at.movedTo(spot));
    }
  }

  private static List<Pos> body(HostPlayer player) {
    return body(player.location(), HALF_WIDTH, player.eyeHeight());
  }

  /** The blocks that a body is in, from just above a slab's height to its top. */
  private static List<Pos> body(Location at, double halfWidth, double top) {
    List<Pos> cells = new ArrayList<>();
    for (double dx : new double[] {-halfWidth, halfWidth}) {
      for (double dz : new double[] {-halfWidth, halfWidth}) {
        cells.add(Pos.of(at.x() + dx, at.y() + 0.51, at.z() + dz));
        cells.add(Pos.of(at.x() + dx, at.y() + top, at.z() + dz));
      }
    }
    return cells;
  }

  /** Searches sideways before upward, and never downward, where there may be a cave or nothing. */
  private @Nullable Pos nearestRoom(HostWorld world, Location from, int radius) {
    Queue<Pos> frontier = new ArrayDeque<>(List.of(from.block()));
    Set<Pos> seen = new HashSet<>(frontier);
    for (int tried = 0; tried < SEARCH_LIMIT; tried++) {
      Pos pos = frontier.remove();
      if (hasRoom(world, from.world(), pos, radius)) {
        return pos;
      }
      for (Pos next :
          List.of(
              pos.plus(1, 0, 0),
              pos.plus(-1, 0, 0),
              pos.plus(0, 0, 1),
              pos.plus(0, 0, -1),
              pos.plus(0, 1, 0))) {
        if (seen.add(next)) {
          frontier.add(next);
        }
      }
    }
    for (Pos pos = from.block(); pos.y() <= world.maxY() + 1; pos = pos.plus(0, 1, 0)) {
      if (hasRoom(world, from.world(), pos, radius)) {
        return pos;
      }
    }
    return null;
  }

  /** {@code radius} is how many blocks a wide body reaches beyond its own, to each side. */
  private boolean hasRoom(HostWorld world, String name, Pos feet, int radius) {
    for (int dx = -radius; dx <= radius; dx++) {
      for (int dz = -radius; dz <= radius; dz++) {
        if (!isOpen(world, name, feet.plus(dx, 0, dz))
            || !isOpen(world, name, feet.plus(dx, 1, dz))) {
          return false;
        }
      }
    }
    return true;
  }

  /** Goes by what is described where anything is, since that may not all be drawn yet. */
  private boolean isOpen(HostWorld world, String name, Pos pos) {
    String described = wanted.apply(name, pos);
    if (!described.isEmpty()) {
      return host.matterOf(described) != Solidity.SOLID;
    }
    return pos.y() > world.maxY()
        || (pos.y() >= world.minY()
            && world.isLoaded(pos.x() >> 4, pos.z() >> 4)
            && world.solidityAt(pos) != Solidity.SOLID);
  }

  private boolean describedSolid(String world, Pos pos) {
    String described = wanted.apply(world, pos);
    return !described.isEmpty() && host.matterOf(described) == Solidity.SOLID;
  }
}
