package io.github.parlormc.bridge.blocks;

import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.host.Matter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Moves players out of described blocks, to the nearest place where they fit. */
final class Clearance {
  private static final double HALF_WIDTH = 0.29;

  /** How many places nearby are tried before looking straight up. */
  private static final int SEARCH_LIMIT = 2000;

  private final Host host;
  private final BiFunction<String, Pos, String> wanted;

  /** {@code wanted} gives the described state at a position in a world, or an empty one. */
  Clearance(Host host, BiFunction<String, Pos, String> wanted) {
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
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A refused teleport leaves nothing to undo.
  void free(HostPlayer player) {
    Location at = player.location();
    HostWorld world = host.world(at.world());
    if (world == null
        || player.isSpectator()
        || body(player).stream().noneMatch(cell -> describedSolid(at.world(), cell))) {
      return;
    }
    Pos spot = nearestRoom(world, at);
    if (spot != null) {
      player.teleport(at.movedTo(spot));
    }
  }

  /** The blocks that a player is in, from just above a slab's height to the eyes. */
  private static List<Pos> body(HostPlayer player) {
    Location at = player.location();
    List<Pos> cells = new ArrayList<>();
    for (double dx : new double[] {-HALF_WIDTH, HALF_WIDTH}) {
      for (double dz : new double[] {-HALF_WIDTH, HALF_WIDTH}) {
        cells.add(Pos.of(at.x() + dx, at.y() + 0.51, at.z() + dz));
        cells.add(Pos.of(at.x() + dx, at.y() + player.eyeHeight(), at.z() + dz));
      }
    }
    return cells;
  }

  /** Searches sideways before upward, and never downward, where there may be a cave or nothing. */
  private @Nullable Pos nearestRoom(HostWorld world, Location from) {
    Queue<Pos> frontier = new ArrayDeque<>(List.of(from.block()));
    Set<Pos> seen = new HashSet<>(frontier);
    for (int tried = 0; tried < SEARCH_LIMIT; tried++) {
      Pos pos = frontier.remove();
      if (hasRoom(world, from.world(), pos)) {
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
      if (hasRoom(world, from.world(), pos)) {
        return pos;
      }
    }
    return null;
  }

  private boolean hasRoom(HostWorld world, String name, Pos feet) {
    return isOpen(world, name, feet) && isOpen(world, name, feet.plus(0, 1, 0));
  }

  /** Goes by what is described where anything is, since that may not all be drawn yet. */
  private boolean isOpen(HostWorld world, String name, Pos pos) {
    String described = wanted.apply(name, pos);
    if (!described.isEmpty()) {
      return host.matterOf(described) != Matter.SOLID;
    }
    return pos.y() > world.maxY()
        || (pos.y() >= world.minY()
            && world.isLoaded(pos.x() >> 4, pos.z() >> 4)
            && world.matterAt(pos) != Matter.SOLID);
  }

  private boolean describedSolid(String world, Pos pos) {
    String described = wanted.apply(world, pos);
    return !described.isEmpty() && host.matterOf(described) == Matter.SOLID;
  }
}
