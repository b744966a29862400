package io.github.parlormc.bridge.host;

import io.github.parlormc.bridge.geometry.Extent;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Point;
import io.github.parlormc.bridge.geometry.Quaternion;

/** What the server knows of the space that an entity takes. */
public sealed interface Shape {
  /** The space in which an entity of this shape is seen, when it stands at a location. */
  Extent bodyAt(Location at);

  /**
   * Its bounding box in the world. A marker armour stand, which has none, gives the box that it
   * would have if it were no marker.
   */
  record Bounds(Extent box) implements Shape {
    /** An upright box that stands on a location. */
    public static Bounds around(Location at, double width, double height) {
      return new Bounds(
          new Extent(
              at.point().plus(new Point(-width / 2, 0, -width / 2)),
              at.point().plus(new Point(width / 2, height, width / 2))));
    }

    @Override
    public Extent bodyAt(Location at) {
      return box;
    }
  }

  /**
   * The transformation of a block display, or of an item display, which is {@code centred} on its
   * location.
   */
  record Display(boolean centred, Point translation, Quaternion left, Point scale, Quaternion right)
      implements Shape {
    @Override
    public Extent bodyAt(Location at) {
      Extent body = new Extent(corner(at, 0), corner(at, 0));
      for (int i = 1; i < 8; i++) {
        body = body.including(corner(at, i));
      }
      return body;
    }

    /** Where the corner of the unit cube goes whose x, y and z are the bits of a number. */
    private Point corner(Location at, int bits) {
      double shift = centred ? 0.5 : 0;
      Point p =
          right.turn(new Point((bits & 1) - shift, ((bits >> 1) & 1) - shift, (bits >> 2) - shift));
      Point scaled = new Point(p.x() * scale.x(), p.y() * scale.y(), p.z() * scale.z());
      return at.point().plus(at.turn(left.turn(scaled).plus(translation)));
    }
  }
}
