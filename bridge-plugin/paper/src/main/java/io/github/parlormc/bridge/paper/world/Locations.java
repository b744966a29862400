package io.github.parlormc.bridge.paper.world;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.jspecify.annotations.Nullable;

/** Translates places between Bukkit and the core. Used on the server thread. */
public final class Locations {
  /** How far a world reaches from its middle, in blocks. */
  private static final int EDGE = 30_000_000;

  private Locations() {}

  /**
   * Matches the name's case, as guards do. Bukkit ignores case, which could leave drawn blocks
   * unguarded.
   */
  public static @Nullable World world(Server server, String name) {
    World world = server.getWorld(name);
    return world != null && world.getName().equals(name) ? world : null;
  }

  /** Whether there can be a chunk here. Paper tries to generate whichever one it is asked for. */
  static boolean exists(double x, double z) {
    return Math.abs(x) < EDGE && Math.abs(z) < EDGE;
  }

  public static Location of(org.bukkit.Location at) {
    return new Location(
        at.getWorld().getName(), at.getX(), at.getY(), at.getZ(), at.getYaw(), at.getPitch());
  }

  public static Pos of(Block block) {
    return new Pos(block.getX(), block.getY(), block.getZ());
  }

  /** Returns null for a place that this server does not have. */
  public static org.bukkit.@Nullable Location find(Server server, Location at) {
    World world = world(server, at.world());
    return world == null || !exists(at.x(), at.z())
        ? null
        : new org.bukkit.Location(world, at.x(), at.y(), at.z(), at.yaw(), at.pitch());
  }
}
