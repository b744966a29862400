package io.github.parlormc.bridge.adoption;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Point;
import io.github.parlormc.bridge.wire.Keyframe;
import java.util.List;

/** Plays the sidecar's keyframes between two places, one in each tick. */
final class Animation {
  private final List<Keyframe> keyframes;
  private final Location to;
  private final Point back;
  private int played;

  Animation(List<Keyframe> keyframes, Location from, Location to) {
    this.keyframes = keyframes;
    this.to = to;
    back = from.point().minus(to.point());
  }

  boolean isOver() {
    return played > keyframes.size();
  }

  /** The next tick's location. After the keyframes, that is exactly the destination. */
  Location step() {
    played++;
    if (isOver()) {
      return to;
    }
    Keyframe frame = keyframes.get(played - 1);
    return to.plus(back.times(1 - frame.along()))
        .plus(new Point(0, frame.lift() * back.length(), 0));
  }
}
