package io.github.parlormc.bridge.blocks;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.host.WorldEntity;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Moves creatures off ground that is about to be built on, which might shut them in. */
record Evictions(Host host, Displacer displacer, ChunkTickets tickets) {
  /** Far enough from a wall for a horse. */
  private static final int MARGIN = 2;

  /**
   * Clears the part of a box that is in a loaded chunk, and returns false while it waits for
   * anything to load.
   */
  boolean clear(HostWorld world, Chunk chunk, Box box) {
    if (!host.entityStore().isLoaded(chunk)) {
      return false;
    }
    boolean done = true;
    for (WorldEntity each : displacer.movableIn(chunk)) {
      if (box.contains(each.location().block())) {
        done &= evict(world, each, box);
      }
    }
    return done;
  }

  /**
   * A creature with no safe place on any side stays, and is moved later, when blocks are drawn on
   * it.
   */
  private boolean evict(HostWorld world, WorldEntity creature, Box box) {
    for (Pos side : sides(creature.location().block(), box.grow(MARGIN))) {
      Chunk chunk = Chunk.of(creature.location().world(), side);
      if (!tickets.ask(world, chunk) || !host.entityStore().isLoaded(chunk)) {
        return false;
      }
      Pos feet = SafeSpots.inColumn(world, side);
      if (feet != null) {
        creature.moveTo(creature.location().movedTo(feet));
        break;
      }
    }
    return true;
  }

  /** Where a box's four sides are nearest to a place in it, the nearest first. */
  private static List<Pos> sides(Pos at, Box box) {
    return Stream.of(
            new Pos(box.min().x(), at.y(), at.z()),
            new Pos(box.max().x(), at.y(), at.z()),
            new Pos(at.x(), at.y(), box.min().z()),
            new Pos(at.x(), at.y(), box.max().z()))
        .sorted(Comparator.comparingInt(side -> Math.abs(side.x() - at.x() + side.z() - at.z())))
        .toList();
  }
}
