package io.github.parlormc.bridge.blocks;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.scene.PartHandler;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Volume;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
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
public final class Painter implements PartHandler {
  /** Parts of up to this many cells are what a player is waiting for, and go first. */
  private static final int SMALL = 16_384;

  /** How many layers of {@link #background} work a tick does while they need no change. */
  private static final int BACKGROUND_LAYERS = 256;

  /** A box within one chunk. It is drawn upward, with a look at the clock after each layer. */
  private record Job(String world, Box box) {}

  private final Host host;
  private final Predicate<Chunk> refused;
  private final Layers layers = new Layers();
  private final Displacer displacer;
  private final Materials materials;
  private final BiConsumer<String, Box> compared;

  /** Each job's next height. */
  private final SequencedMap<Job, Integer> urgent = new LinkedHashMap<>();

  private final SequencedMap<Job, Integer> bulk = new LinkedHashMap<>();

  /**
   * The blueprints of {@link #generated} worlds, which are nearly always right already. They come
   * in view just as the server is busiest with generating and sending their chunks.
   */
  private final SequencedMap<Job, Integer> background = new LinkedHashMap<>();

  /** The worlds whose new chunks are made from their blueprints, and not copied from a template. */
  private final Set<String> generated = new HashSet<>();

  /** Whether a chunk of a blueprint has loaded since the last tick, so that more are likely to. */
  private boolean loading;

  /**
   * Changes nothing in the chunks that are {@code refused}, and moves no entity that is {@code
   * guarded}. {@code compared} hears of each box that has just been made to match.
   */
  public Painter(
      Host host,
      Predicate<Chunk> refused,
      Predicate<UUID> guarded,
      BiConsumer<String, Box> compared) {
    this.compared = compared;
    materials = new Materials(host);
    this.refused = refused;
    this.host = host;
    displacer = new Displacer(host, layers::at, guarded);
  }

  @Override
  public void add(Entry entry) {
    if (entry.part() instanceof Part.Blocks blocks) {
      layers.add(entry, blocks);
      queue(blocks);
      materials.check(blocks.volume());
    } else if (entry.part() instanceof Part.World world && world.template() == null) {
      generated.add(world.name());
    }
  }

  @Override
  public void remove(Entry entry) {
    if (entry.part() instanceof Part.Blocks blocks) {
      layers.remove(entry, blocks);
      queue(blocks);
    } else if (entry.part() instanceof Part.World world) {
      generated.remove(world.name());
    }
  }

  /** Has a chunk compared with what is described, since it may have been saved long ago. */
  @Override
  public void chunkLoaded(Chunk chunk) {
    Box column = chunk.box(Integer.MIN_VALUE, Integer.MAX_VALUE);
    int before = background.size();
    for (Part.Blocks blocks : layers.over(chunk.world(), column)) {
      queue(chunk.world(), BlockParts.box(blocks).intersect(column), slowQueue(blocks));
    }
    loading |= background.size() > before;
  }

  @Override
  public void joined(HostPlayer player) {
    free(player);
  }

  /** Moves a player out of any described block that they stand in. */
  public void free(HostPlayer player) {
    if (!refused.test(Chunk.of(player.location()))) {
      displacer.free(player);
    }
  }

  @Override
  public boolean isIdle() {
    return urgent.isEmpty() && bulk.isEmpty() && background.isEmpty();
  }

  Displacer displacer() {
    return displacer;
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
    for (SequencedMap<Job, Integer> jobs : List.of(bulk, background)) {
      for (Job job : jobs.keySet().stream().filter(isThere).toList()) {
        urgent.merge(job, jobs.remove(job), Math::min);
      }
    }
    return urgent.keySet().stream().anyMatch(isThere);
  }

  /** Draws while there is time, and at least one layer. */
  @Override
  public void tick(BooleanSupplier hasTime) {
    Set<Chunk> changed = new HashSet<>();
    boolean more = true;
    while (more && !(urgent.isEmpty() && bulk.isEmpty())) {
      more = advance(urgent.isEmpty() ? bulk : urgent, changed, hasTime);
    }
    if (more && !loading && !background.isEmpty()) {
      changed.addAll(advanceBackground(hasTime));
    }
    loading = false;
    displacer.freeAllIn(changed);
  }

  /** Returns the chunks that it has changed. Once there is one, it takes all the time there is. */
  private Set<Chunk> advanceBackground(BooleanSupplier hasTime) {
    Set<Chunk> changed = new HashSet<>();
    AtomicInteger looks = new AtomicInteger();
    BooleanSupplier mayGoOn =
        () ->
            (looks.incrementAndGet() < BACKGROUND_LAYERS || !changed.isEmpty())
                && hasTime.getAsBoolean();
    boolean more = true;
    while (more && !background.isEmpty()) {
      more = advance(background, changed, mayGoOn);
    }
    return changed;
  }

  private SequencedMap<Job, Integer> slowQueue(Part.Blocks blocks) {
    return BlockParts.isBottom(blocks) && generated.contains(blocks.world()) ? background : bulk;
  }

  private void queue(Part.Blocks blocks) {
    HostWorld world = host.world(blocks.world());
    Box box = BlockParts.box(blocks);
    for (Chunk chunk : Chunk.under(blocks.world(), box)) {
      if (world != null && world.isLoaded(chunk.x(), chunk.z())) {
        Box column = chunk.box(world.minY(), world.maxY());
        queue(
            blocks.world(),
            box.intersect(column),
            box.count() <= SMALL ? urgent : slowQueue(blocks));
      }
    }
  }

  /**
   * A job that is under way starts again, since what it has drawn may have changed. It goes last,
   * so that one which keeps changing holds up no other.
   */
  private static void queue(String world, Box column, SequencedMap<Job, Integer> jobs) {
    Job job = new Job(world, column);
    int foot = column.min().y();
    Integer reached = column.isEmpty() ? null : jobs.put(job, foot);
    if (reached != null && reached > foot) {
      jobs.putLast(job, foot);
    }
  }

  /** Continues the first job of a queue, and returns whether there is time left. */
  private boolean advance(
      SequencedMap<Job, Integer> jobs, Set<Chunk> changed, BooleanSupplier hasTime) {
    Map.Entry<Job, Integer> first = jobs.firstEntry();
    Job job = first.getKey();
    Chunk chunk = Chunk.of(job.world, job.box.min());
    HostWorld world = host.world(job.world);
    Box left =
        world == null
            ? job.box
            : job.box.between(Math.max(first.getValue(), world.minY()), world.maxY());
    if (world == null
        || left.isEmpty()
        || refused.test(chunk)
        || !world.isLoaded(chunk.x(), chunk.z())) {
      jobs.remove(job);
      return hasTime.getAsBoolean();
    }
    List<Part.Blocks> parts = layers.over(job.world, left);
    int top = left.max().y();
    for (int y = left.min().y(); y <= top; y++) {
      // Noted first, so that a layer which throws is not tried for ever.
      if (y < top) {
        jobs.put(job, y + 1);
      } else {
        jobs.remove(job);
      }
      if (draw(world, job.world, job.box.between(y, y), parts)) {
        changed.add(chunk);
      }
      if (!hasTime.getAsBoolean()) {
        return false;
      }
    }
    return true;
  }

  private boolean draw(HostWorld world, String name, Box layer, List<Part.Blocks> parts) {
    String[] row = new String[layer.size().x()];
    int west = layer.min().x();
    int y = layer.min().y();
    boolean changed = false;
    for (int z = layer.min().z(); z <= layer.max().z(); z++) {
      BlockParts.read(parts, row, west, y, z, Volume.NONE);
      for (int i = 0; i < row.length; i++) {
        if (materials.has(row[i])) {
          changed |= world.paint(west + i, y, z, row[i]);
        }
      }
    }
    compared.accept(name, layer);
    for (int i = 0; i < parts.size(); i++) {
      Layers.fill(world, parts.get(i), layer, parts.subList(0, i));
    }
    return changed;
  }
}
