package io.github.parlormc.bridge.blocks;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.host.Resident;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Moves creatures off ground that is about to be built on, which might shut them in. */
record Evictions(Host host, Clearance clearance, Pins pins) {
  /** Far enough from a wall for a horse. */
  private static final int MARGIN = 2;

  /**
   * Clears a loaded chunk's share of a box, and returns false while it waits for anything to load.
   */
  boolean clear(HostWorld world, Chunk chunk, Box box) {
    if (!host.population().isLoaded(chunk)) {
      return false;
    }
    boolean done = true;
    for (Resident each : clearance.movableIn(chunk)) {
      if (box.contains(each.location().block())) {
        done &= evict(world, each, box);
      }
    }
    return done;
  }

  /** One for which no side has a place stays, and is moved out of the blocks as they arrive. */
  private boolean evict(HostWorld world, Resident creature, Box box) {
    for (Pos side : sides(creature.location().block(), box.grow(MARGIN))) {
      Chunk chunk = Chunk.of(creature.location().world(), side);
      if (!pins.ask(world, chunk) || !host.population().isLoaded(chunk)) {
        return false;
      }
      Pos feet = Footing.inColumn(world, side);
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
