package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.standalone.vanilla.world.World;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleConsumer;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;

/**
 * Builds a million blocks, through the game in {@code sidecar/benchmark} or by a plain loop. Every
 * block changes in each round. Used on the server thread.
 */
final class BenchCube {
  private static final int SIDE = 100;
  private static final int RUN = 5;
  private static final int WEST = -2000;
  private static final int BOTTOM = 64;
  private static final int CHUNKS = Math.ceilDiv(SIDE, 16);
  private static final int LAYERS = CHUNKS * CHUNKS * SIDE;
  private static final long BUDGET_NANOS = TimeUnit.MILLISECONDS.toNanos(5);
  private static final Block[] MATERIALS = {
    Block.STONE, Block.OAK_PLANKS, Block.BRICKS, Block.SANDSTONE
  };

  /** Who places the blocks: Parlor, or a loop over the write that its adapter makes. */
  enum Builder {
    PARLOR,
    LOOP
  }

  private final Server server;
  private final Instance world;
  private final DoubleConsumer done;
  private int round;
  private long began;
  private Builder builder = Builder.PARLOR;

  /** The next layer of a chunk that the loop is to place. */
  private int layer;

  private boolean building;

  /** Tells {@code done} how many blocks a second each round came to. */
  BenchCube(Server server, Instance world, DoubleConsumer done) {
    this.done = done;
    this.server = server;
    this.world = world;
  }

  /** Either builder gets the command now, at the end of a tick, and can start in the next. */
  void build(Builder builder) {
    for (int chunk = 0; chunk < CHUNKS * CHUNKS; chunk++) {
      world.loadChunk(WEST / 16 + chunk / CHUNKS, chunk % CHUNKS).join();
    }
    this.builder = builder;
    building = true;
    round++;
    layer = 0;
    began = System.nanoTime();
    if (builder == Builder.PARLOR) {
      server.run("cube " + round);
    }
  }

  void tick() {
    if (!building) {
      return;
    }
    boolean inProcess = builder != Builder.PARLOR;
    long deadline = System.nanoTime() + BUDGET_NANOS;
    while (inProcess && layer < LAYERS && System.nanoTime() - deadline < 0) {
      place(layer / SIDE, layer % SIDE);
      layer++;
    }
    if (inProcess ? layer == LAYERS : server.isSettled() && isRight(0, 0, 0)) {
      done.accept(Math.pow(SIDE, 3) * 1e9 / (System.nanoTime() - began));
      building = false;
    }
  }

  int countWrong() {
    int wrong = 0;
    for (int i = 0; i < SIDE * SIDE * SIDE; i++) {
      wrong += isRight(i % SIDE, i / SIDE / SIDE, i / SIDE % SIDE) ? 0 : 1;
    }
    return wrong;
  }

  private void place(int chunk, int y) {
    World adapted = World.of(world);
    int west = chunk / CHUNKS * 16;
    int north = chunk % CHUNKS * 16;
    for (int z = north; z < Math.min(north + 16, SIDE); z++) {
      for (int x = west; x < Math.min(west + 16, SIDE); x++) {
        adapted.set(WEST + x, BOTTOM + y, z, material(x, y, z));
      }
    }
  }

  private boolean isRight(int x, int y, int z) {
    return world.getBlock(WEST + x, BOTTOM + y, z).compare(material(x, y, z));
  }

  private Block material(int x, int y, int z) {
    return MATERIALS[(x / RUN + y + z + round) % MATERIALS.length];
  }
}
