package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.blocks.ChunkTickets;
import io.github.parlormc.bridge.blocks.SafeSpots;
import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.host.Solidity;
import io.github.parlormc.bridge.wire.Codec;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Notes where players came from, and finds safe ground there later. Used on the server thread. */
final class ReturnPoints {
  private static final String PLACE_NOTE = "origin";

  /**
   * The blocks that the player stood on and in, so that a doorway or a ladder is not taken for a
   * wall.
   */
  private static final String BLOCKS_NOTE = "origin_blocks";

  private static final double EYES = 1.62;
  private static final double HALF_WIDTH = 0.29;

  /** The longest drop that does no harm, in blocks. */
  private static final int HARMLESS_DROP = 3;

  private final Host host;
  private final ChunkTickets tickets;

  ReturnPoints(Host host, ChunkTickets tickets) {
    this.host = host;
    this.tickets = tickets;
  }

  static boolean has(HostPlayer player) {
    return player.hasNote(PLACE_NOTE);
  }

  static void forget(HostPlayer player) {
    player.setNote(PLACE_NOTE, null);
    player.setNote(BLOCKS_NOTE, null);
  }

  void note(HostPlayer player) {
    Location at = player.location();
    HostWorld world = host.world(at.world());
    player.setNote(PLACE_NOTE, Codec.toJson(at));
    player.setNote(BLOCKS_NOTE, world == null ? null : blocksAt(world, at));
  }

  /** Loads the chunks at a player's origin, and returns whether there is nothing to wait for. */
  boolean load(HostPlayer player) {
    Location origin = of(player);
    HostWorld world = origin == null ? null : host.world(origin.world());
    if (origin == null || world == null) {
      return true;
    }
    try {
      boolean loaded = true;
      for (Pos corner : corners(origin)) {
        loaded &= tickets.ask(world, Chunk.of(origin.world(), corner));
      }
      return loaded;
    } catch (CompletionException e) {
      // A chunk that can't be loaded has no safe place.
      return true;
    }
  }

  /**
   * A player's origin, or safe ground a step above or straight below it, or else its world's spawn.
   * Null if they have no origin, or its world is gone.
   */
  @Nullable Location safePlace(HostPlayer player) {
    Location origin = of(player);
    HostWorld world = origin == null ? null : host.world(origin.world());
    if (origin == null || world == null) {
      return null;
    }
    boolean unchanged = blocksAt(world, origin).equals(player.note(BLOCKS_NOTE));
    boolean supported = player.mayFly() || !isAloft(origin);
    if (player.isSpectator()
        || (unchanged && (supported || isFilled(world, underfoot(origin))))
        || (supported
            && hasRoom(world, origin)
            && !SafeSpots.isHarmful(world, origin.block())
            && !SafeSpots.isHarmful(world, eyes(origin)))) {
      return origin;
    }
    Pos feet = nearby(world, origin.block());
    return feet == null ? world.spawn() : origin.movedTo(feet);
  }

  /**
   * Tries one block up, or where a fall would end. It never passes through a block, which could
   * lead into somebody's house.
   */
  private static @Nullable Pos nearby(HostWorld world, Pos feet) {
    Pos pos = isFilled(world, feet) ? feet.plus(0, 1, 0) : feet;
    while (world.has(pos) && !isFilled(world, pos) && !isFilled(world, pos.plus(0, -1, 0))) {
      pos = pos.plus(0, -1, 0);
    }
    return SafeSpots.isSafe(world, pos) ? pos : null;
  }

  /** Whether somebody who can't fly would be hurt by dropping from a place. */
  boolean isAloft(Location at) {
    HostWorld world = host.world(at.world());
    return world == null || corners(at).stream().noneMatch(feet -> landsSoftly(world, feet));
  }

  private static boolean landsSoftly(HostWorld world, Pos feet) {
    for (int down = 0; down <= HARMLESS_DROP + 1; down++) {
      Pos pos = feet.plus(0, -down, 0);
      if (SafeSpots.isHarmful(world, pos)) {
        return false;
      }
      if (isFilled(world, pos)) {
        return true;
      }
    }
    return false;
  }

  /** Feet that are above a block's floor stand on something low in it, such as a slab. */
  private static boolean hasRoom(HostWorld world, Location at) {
    Pos legs = Pos.of(at.x(), Math.ceil(at.y()), at.z());
    return !isFilled(world, eyes(at))
        && !(world.has(legs) && world.solidityAt(legs) == Solidity.SOLID);
  }

  private static boolean isFilled(HostWorld world, Pos pos) {
    return world.has(pos)
        && (world.solidityAt(pos) == Solidity.SOLID
            || world.blockAt(pos).equals("minecraft:water"));
  }

  private static String blocksAt(HostWorld world, Location at) {
    return Stream.of(underfoot(at), at.block(), eyes(at))
        .map(pos -> world.has(pos) ? world.blockAt(pos) : "")
        .collect(Collectors.joining(" "));
  }

  private static Pos underfoot(Location at) {
    return Pos.of(at.x(), at.y() - 0.1, at.z());
  }

  private static Pos eyes(Location at) {
    return Pos.of(at.x(), at.y() + EYES, at.z());
  }

  private static List<Pos> corners(Location at) {
    return Stream.of(-HALF_WIDTH, HALF_WIDTH)
        .flatMap(
            dx ->
                Stream.of(-HALF_WIDTH, HALF_WIDTH)
                    .map(dz -> Pos.of(at.x() + dx, at.y(), at.z() + dz)))
        .toList();
  }

  private static @Nullable Location of(HostPlayer player) {
    String json = player.note(PLACE_NOTE);
    return json == null ? null : Codec.fromJson(json, Location.class);
  }
}
