package io.github.parlormc.bridge.blocks;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.scene.Keeper;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/**
 * Makes the world's blocks match the described ones. Used on the server thread.
 *
 * <p>A job names only a place, and is drawn from whatever is described when its turn comes, so jobs
 * can be reordered, repeated or dropped. One in an unloaded chunk is dropped, because loading the
 * chunk queues all of it again.
 */
public final class Painter implements Keeper {
  /** Parts of up to this many cells are what a player is waiting for, and go first. */
  private static final int SMALL = 16_384;

  /** One layer of blocks within one chunk: the most that is drawn between looks at the clock. */
  private record Job(String world, Box box) {}

  private final Host host;
  private final Predicate<String> refused;
  private final Layers layers = new Layers();
  private final Clearance clearance;
  private final Materials materials;
  private final BiConsumer<String, Box> compared;
  private final SequencedSet<Job> urgent = new LinkedHashSet<>();
  private final SequencedSet<Job> bulk = new LinkedHashSet<>();

  /**
   * Changes nothing in the worlds that are {@code refused}. {@code compared} hears of each box that
   * has just been made to match.
   */
  public Painter(Host host, Predicate<String> refused, BiConsumer<String, Box> compared) {
    this.compared = compared;
    materials = new Materials(host);
    this.refused = refused;
    this.host = host;
    clearance = new Clearance(host, layers::at);
  }

  @Override
  public void add(Entry entry) {
    if (entry.part() instanceof Part.Blocks blocks) {
      layers.add(entry, blocks);
      queue(blocks);
      materials.check(blocks.volume());
    }
  }

  @Override
  public void remove(Entry entry) {
    if (entry.part() instanceof Part.Blocks blocks) {
      layers.remove(entry, blocks);
      queue(blocks);
    }
  }

  /** Has a chunk compared with what is described, since it may have been saved long ago. */
  public void chunkLoaded(Chunk chunk) {
    Box column = chunk.box(Integer.MIN_VALUE, Integer.MAX_VALUE);
    for (Part.Blocks blocks : layers.over(chunk.world(), column)) {
      queue(chunk.world(), blocks.box().intersect(column), bulk);
    }
  }

  /** Moves a player out of any described block that they stand in. */
  public void free(HostPlayer player) {
    if (!refused.test(player.location().world())) {
      clearance.free(player);
    }
  }

  public boolean isIdle() {
    return urgent.isEmpty() && bulk.isEmpty();
  }

  Layers layers() {
    return layers;
  }

  /**
   * Moves what is still to be drawn in a chunk ahead of bulk work, and returns whether there is
   * any.
   */
  boolean hurry(Chunk chunk) {
    Predicate<Job> isThere = job -> Chunk.of(job.world, job.box.min()).equals(chunk);
    bulk.stream().filter(isThere).forEach(urgent::add);
    bulk.removeIf(isThere);
    return urgent.stream().anyMatch(isThere);
  }

  /** Draws while there is time, and at least one job. */
  public void paint(BooleanSupplier hasTime) {
    Set<Chunk> changed = new HashSet<>();
    while (!isIdle()) {
      Job job = (urgent.isEmpty() ? bulk : urgent).removeFirst();
      if (draw(job)) {
        changed.add(Chunk.of(job.world, job.box.min()));
      }
      if (!hasTime.getAsBoolean()) {
        break;
      }
    }
    clearance.freeAllIn(changed);
  }

  private void queue(Part.Blocks blocks) {
    HostWorld world = host.world(blocks.world());
    Box box = blocks.box();
    for (Chunk chunk : Chunk.under(blocks.world(), box)) {
      if (world != null && world.isLoaded(chunk.x(), chunk.z())) {
        Box column = chunk.box(world.minY(), world.maxY());
        queue(blocks.world(), box.intersect(column), box.count() <= SMALL ? urgent : bulk);
      }
    }
  }

  private static void queue(String world, Box column, Set<Job> jobs) {
    for (int y = column.min().y(); y <= column.max().y(); y++) {
      jobs.add(new Job(world, column.between(y, y)));
    }
  }

  private boolean draw(Job job) {
    HostWorld world = host.world(job.world);
    Box box = job.box;
    int y = box.min().y();
    if (world == null
        || refused.test(job.world)
        || !world.isLoaded(box.min().x() >> 4, box.min().z() >> 4)
        || y < world.minY()
        || y > world.maxY()) {
      return false;
    }
    List<Part.Blocks> parts = layers.over(job.world, box);
    boolean changed = false;
    for (int z = box.min().z(); z <= box.max().z(); z++) {
      for (int x = box.min().x(); x <= box.max().x(); x++) {
        String state = Layers.topmost(parts, x, y, z);
        if (materials.has(state)) {
          changed |= world.paint(x, y, z, state);
        }
      }
    }
    compared.accept(job.world, box);
    for (int i = 0; i < parts.size(); i++) {
      Layers.fill(world, parts.get(i), box, parts.subList(0, i));
    }
    return changed;
  }
}
