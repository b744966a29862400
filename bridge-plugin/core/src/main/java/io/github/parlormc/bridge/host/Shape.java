package io.github.parlormc.bridge.host;

import io.github.parlormc.bridge.geometry.Extent;
import io.github.parlormc.bridge.geometry.Point;
import io.github.parlormc.bridge.geometry.Quaternion;

/** What the server knows of the space that an entity takes. */
public sealed interface Shape {
  /**
   * Its bounding box in the world. A marker armour stand, which has none, gives the box that it
   * would have if it were no marker.
   */
  record Bounds(Extent box) implements Shape {}

  /**
   * The transformation of a block display, or of an item display, which is {@code centred} on its
   * location.
   */
  record Display(boolean centred, Point translation, Quaternion left, Point scale, Quaternion right)
      implements Shape {}
}
