package io.github.parlormc.bridge.input;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.host.Solidity;
import io.github.parlormc.bridge.scene.ChunkIndex;
import io.github.parlormc.bridge.scene.PartHandler;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import org.jspecify.annotations.Nullable;

/** Finds which block of which target a player means. Used on the server thread. */
public final class Targets implements PartHandler {
  private static final int MAX_REACH = 512;

  record Hit(Entry target, Pos pos) {}

  private record Indexed(Entry entry, Part.Target target) {}

  private final Host host;
  private final ChunkIndex<Indexed> index = new ChunkIndex<>();

  public Targets(Host host) {
    this.host = host;
  }

  @Override
  public void add(Entry entry) {
    if (entry.part() instanceof Part.Target target) {
      index.add(target.world(), surroundings(target), new Indexed(entry, target));
    }
  }

  @Override
  public void remove(Entry entry) {
    if (entry.part() instanceof Part.Target target) {
      index.remove(target.world(), surroundings(target), new Indexed(entry, target));
    }
  }

  /**
   * Trusts the client's word for a block within arm's reach, since it knows the block's true shape,
   * and otherwise follows the player's line of sight.
   */
  @Nullable Hit find(HostPlayer player, @Nullable Pos touched) {
    Location at = player.location();
    HostWorld world = host.world(at.world());
    if (world == null) {
      return null;
    }
    for (Indexed each : index.in(Chunk.of(at.world(), at.block()))) {
      Pos pos =
          touched != null && each.target.box().contains(touched)
              ? touched
              : trace(world, new Ray(at, player.eyeHeight()), each.target);
      if (pos != null) {
        return new Hit(each.entry, pos);
      }
    }
    return null;
  }

  private static @Nullable Pos trace(HostWorld world, Ray ray, Part.Target target) {
    if (!ray.meets(target.box())) {
      return null;
    }
    Box through = target.through();
    for (Pos pos = ray.advance(); ray.distance() <= reach(target); pos = ray.advance()) {
      if (!world.isLoaded(pos.x() >> 4, pos.z() >> 4) || pos.y() < world.minY()) {
        return null;
      }
      if (pos.y() > world.maxY() || world.solidityAt(pos) == Solidity.EMPTY) {
        continue;
      }
      if (target.box().contains(pos)) {
        return behind(world, ray, target.box(), pos);
      }
      if (through == null || !through.contains(pos)) {
        return null;
      }
    }
    return null;
  }

  /**
   * A sign lies flat against its wall, so a slanting line of sight crosses its neighbours' blocks
   * first. Of thin things in a row that ends at a solid block, the last is the one that is seen.
   */
  private static Pos behind(HostWorld world, Ray ray, Box box, Pos first) {
    Pos last = first;
    for (Pos pos = first; ; pos = ray.advance()) {
      Solidity solidity = world.has(pos) ? world.solidityAt(pos) : Solidity.EMPTY;
      if (solidity == Solidity.SOLID) {
        return last;
      }
      if (solidity == Solidity.EMPTY || !box.contains(pos)) {
        return first;
      }
      last = pos;
    }
  }

  /** Everywhere that a target can be clicked from. */
  private static Box surroundings(Part.Target target) {
    return target.box().grow(reach(target));
  }

  private static int reach(Part.Target target) {
    return Math.clamp(target.reach(), 0, MAX_REACH);
  }
}
