package io.github.parlormc.bridge.standalone.vanilla.command;

import io.github.parlormc.bridge.standalone.vanilla.RefusedException;
import io.github.parlormc.bridge.standalone.vanilla.world.World;
import io.github.parlormc.bridge.standalone.vanilla.world.Worlds;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.instance.block.Block;

/** The commands that change blocks. They raise no event that a guard could cancel, as on Paper. */
final class BlockCommands {
  private static final int MAX_BLOCKS = 32_768;

  private final Worlds worlds;

  BlockCommands(Worlds worlds) {
    this.worlds = worlds;
  }

  List<VanillaCommand> all() {
    return List.of(
        new VanillaCommand(
            "setblock",
            "<x> <y> <z> <block>",
            (source, words) -> setblock(source.world(worlds), words)),
        new VanillaCommand(
            "fill",
            "<x1> <y1> <z1> <x2> <y2> <z2> <block> [replace [<filter>]]",
            (source, words) -> fill(source.world(worlds), words)),
        new VanillaCommand(
            "forceload",
            "add|remove <x> <z>",
            (source, words) -> forceload(source.world(worlds), words)));
  }

  private static CompletableFuture<String> forceload(World world, Arguments words) {
    words.expect(3);
    String verb = words.word();
    if (!List.of("add", "remove").contains(verb)) {
      throw words.misuse();
    }
    Point at = new Vec(words.integer(), 0, words.integer());
    if (!World.surrounds(at)) {
      throw new RefusedException("That position is out of this world!");
    }
    boolean add = verb.equals("add");
    if (!world.force(at, add)) {
      throw new RefusedException(
          add
              ? "No chunks were marked for force loading"
              : "No chunks were removed from force loading");
    }
    String answer =
        (add
                ? "Marked chunk [%d, %d] in minecraft:%s to be force loaded"
                : "Unmarked chunk [%d, %d] in minecraft:%s for force loading")
            .formatted(at.chunkX(), at.chunkZ(), world.name());
    return world.withChunks(at, at, () -> answer);
  }

  private static CompletableFuture<String> setblock(World world, Arguments words) {
    words.expect(4);
    Point at = position(world, words);
    Block block = words.block();
    return world.withChunks(
        at,
        at,
        () -> {
          if (set(world, at, at, block, _ -> true) == 0) {
            throw new RefusedException("Could not set the block");
          }
          return "Changed the block at " + at.blockX() + ", " + at.blockY() + ", " + at.blockZ();
        });
  }

  private static CompletableFuture<String> fill(World world, Arguments words) {
    words.expect(7, 8, 9);
    Vec from = position(world, words).asVec();
    Vec to = position(world, words).asVec();
    Block block = words.block();
    if (words.left() > 0 && !words.word().equals("replace")) {
      throw words.misuse();
    }
    Predicate<Block> filter = words.left() > 0 ? words.blockFilter() : _ -> true;
    Vec min = from.min(to);
    Vec max = from.max(to);
    Vec size = max.sub(min).add(1);
    long count = (long) size.blockX() * size.blockY() * size.blockZ();
    if (count > MAX_BLOCKS) {
      throw new RefusedException(
          "Too many blocks in the specified area (maximum "
              + MAX_BLOCKS
              + ", specified "
              + count
              + ")");
    }
    return world.withChunks(
        min,
        max,
        () -> {
          int changed = set(world, min, max, block, filter);
          if (changed == 0) {
            throw new RefusedException("No blocks were filled");
          }
          return "Successfully filled " + changed + " block(s)";
        });
  }

  private static Point position(World world, Arguments words) {
    Point at = words.blockPosition();
    if (!World.surrounds(at) || at.y() < world.minY() || at.y() > world.maxY()) {
      throw new RefusedException("That position is out of this world!");
    }
    return at;
  }

  private static int set(World world, Point min, Point max, Block block, Predicate<Block> filter) {
    int changed = 0;
    for (int y = min.blockY(); y <= max.blockY(); y++) {
      for (int z = min.blockZ(); z <= max.blockZ(); z++) {
        for (int x = min.blockX(); x <= max.blockX(); x++) {
          changed +=
              filter.test(world.instance().getBlock(x, y, z)) && world.set(x, y, z, block) ? 1 : 0;
        }
      }
    }
    return changed;
  }
}
