package io.github.parlormc.bridge.adoption;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Point;

/** A low arc to a place, a step for each tick. */
final class Glide {
  private static final int TICKS = 10;

  /** The arc's height, as a share of its length. */
  private static final double RISE = 0.125;

  private final Location to;
  private final Point back;
  private int steps;

  Glide(Location from, Location to) {
    this.to = to;
    back = from.point().minus(to.point());
  }

  boolean isOver() {
    return steps >= TICKS;
  }

  /** The last step is exactly the place. */
  Location step() {
    double time = (double) ++steps / TICKS;
    double gone = time * time * (3 - 2 * time);
    return isOver()
        ? to
        : to.plus(back.times(1 - gone))
            .plus(new Point(0, 4 * gone * (1 - gone) * RISE * back.length(), 0));
  }
}
