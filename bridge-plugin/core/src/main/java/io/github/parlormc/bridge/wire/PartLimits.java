package io.github.parlormc.bridge.wire;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Pos;

/** Refuses a decoded part whose numbers would make the bridge loop or allocate without end. */
final class PartLimits {
  /** Larger than any world, and small enough that counting up from any position in it ends. */
  private static final Box ANY_WORLD =
      new Box(new Pos(-1 << 25, -4096, -1 << 25), new Pos(1 << 25, 4096, 1 << 25));

  private PartLimits() {}

  /** Returns the part, or throws an IllegalArgumentException that says what is wrong with it. */
  static Part check(Part part) {
    switch (part) {
      case Part.Blocks blocks -> requireInWorld(blocks.origin());
      case Part.Restore restore -> requireInWorld(restore.origin());
      case Part.Blueprint blueprint -> requireInWorld(blueprint.origin());
      case Part.Ground ground -> checkGround(ground);
      case Part.World world -> checkWorld(world);
      case Part.Adopted adopted -> checkAdopted(adopted);
      default -> {}
    }
    return part;
  }

  private static void checkGround(Part.Ground ground) {
    requireInWorld(ground.box().min());
    requireInWorld(ground.box().max());
    Pos size = ground.box().size();
    if (Math.max(size.x(), size.z()) > Volume.MAX_SIDE || !ground.stamp().matches("[\\w-]{1,64}")) {
      throw new IllegalArgumentException("a ground is too wide, or its stamp is not one word");
    }
  }

  private static void checkWorld(Part.World world) {
    requireInWorld(new Pos(0, world.bottom(), 0));
    requireInWorld(new Pos(0, world.bottom() + world.layers().size(), 0));
    requireInWorld(world.spawn());
  }

  private static void checkAdopted(Part.Adopted adopted) {
    requireInWorld(adopted.box().min());
    requireInWorld(adopted.box().max());
    adopted.members().forEach(member -> requireInWorld(member.at().plus(adopted.offset()).block()));
    for (Keyframe frame : adopted.keyframes()) {
      if (!(frame.along() >= 0 && frame.along() <= 1 && Math.abs(frame.lift()) <= 1)) {
        throw new IllegalArgumentException(
            "a keyframe needs an along from 0 to 1, and a lift from -1 to 1");
      }
    }
  }

  private static void requireInWorld(Pos pos) {
    if (!ANY_WORLD.contains(pos)) {
      throw new IllegalArgumentException(pos + " is beyond any world");
    }
  }
}
