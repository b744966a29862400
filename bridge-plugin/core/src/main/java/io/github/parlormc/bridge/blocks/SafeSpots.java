package io.github.parlormc.bridge.blocks;

import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.host.Solidity;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds where a body can stand unharmed, in loaded chunks. Used on the server thread. */
public final class SafeSpots {
  private static final Pattern HARMFUL =
      Pattern.compile(
          "minecraft:(lava|fire|soul_fire|(soul_)?campfire|magma_block|cactus|powder_snow|sweet_berry_bush|wither_rose|pointed_dripstone)");

  private SafeSpots() {}

  /**
   * Whether feet in this block have ground or water under them, air to breathe, and nothing that
   * hurts.
   */
  public static boolean isSafe(HostWorld world, Pos feet) {
    Pos ground = feet.plus(0, -1, 0);
    Pos head = feet.plus(0, 1, 0);
    return world.has(ground)
        && (world.solidityAt(ground) == Solidity.SOLID || isWater(world, ground))
        && !isHarmful(world, ground)
        && isClear(world, feet)
        && isClear(world, head)
        && !isWater(world, head);
  }

  /** The safe place for feet that is nearest to a block, straight above or below it. */
  public static @Nullable Pos inColumn(HostWorld world, Pos near) {
    Pos start = new Pos(near.x(), Math.clamp(near.y(), world.minY(), world.maxY()), near.z());
    for (int distance = 0; distance <= world.maxY() - world.minY(); distance++) {
      for (Pos feet : new Pos[] {start.plus(0, -distance, 0), start.plus(0, distance, 0)}) {
        if (isSafe(world, feet)) {
          return feet;
        }
      }
    }
    return null;
  }

  public static boolean isHarmful(HostWorld world, Pos pos) {
    return world.has(pos) && HARMFUL.matcher(world.blockAt(pos)).matches();
  }

  private static boolean isClear(HostWorld world, Pos pos) {
    return !world.has(pos) || (world.solidityAt(pos) != Solidity.SOLID && !isHarmful(world, pos));
  }

  private static boolean isWater(HostWorld world, Pos pos) {
    return world.has(pos) && world.blockAt(pos).equals("minecraft:water");
  }
}
