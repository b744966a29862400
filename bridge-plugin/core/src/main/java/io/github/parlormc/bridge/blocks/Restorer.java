package io.github.parlormc.bridge.blocks;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.scene.PartHandler;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Paints each restore once, and reports it done when the world has saved it. Used on the server
 * thread.
 *
 * <p>A finished chunk is stamped. The stamp is saved with the blocks, so after a crash a chunk has
 * either both, along with whatever players built since, or no stamp, and is then painted again.
 */
public final class Restorer implements PartHandler {
  private static final int CHUNKS_AT_ONCE = 4;
  private static final int RETRY_TICKS = 200;

  private static final Comparator<Restore> LATEST_FIRST =
      Comparator.<Restore>comparingLong(restore -> restore.since)
          .thenComparing(restore -> restore.entry.key())
          .reversed();

  private static final class Restore {
    final Entry entry;
    final Part.Blocks blocks;
    final long since;
    @Nullable CompletableFuture<Void> saving;
    boolean done;

    /** The tick before which nothing is tried, after a failure. */
    long retryAt;

    Restore(Entry entry, Part.Restore part) {
      this.entry = entry;
      blocks = BlockParts.of(part);
      since = part.since();
    }

    List<Chunk> chunks() {
      return Chunk.under(blocks.world(), BlockParts.box(blocks));
    }

    String stamp() {
      return since + " " + entry.key().replaceAll("\\R", " ");
    }
  }

  /** The part of a restore that is in one chunk, which is painted from the bottom up. */
  private static final class Column {
    final Restore restore;
    final Chunk chunk;
    Box left;

    Column(Restore restore, Chunk chunk) {
      this.restore = restore;
      this.chunk = chunk;
      left =
          BlockParts.box(restore.blocks).intersect(chunk.box(Integer.MIN_VALUE, Integer.MAX_VALUE));
    }
  }

  private final Host host;
  private final Predicate<Chunk> refused;
  private final Layers layers;
  private final ChunkTickets tickets;
  private final Uplink uplink;
  private final Materials materials;
  private final Displacer displacer;
  private final List<Restore> restores = new ArrayList<>();
  private final SequencedSet<Column> columns = new LinkedHashSet<>();
  private long ticks;

  /**
   * Leaves alone the blocks that {@code painter} draws, and the chunks that are {@code refused}.
   */
  public Restorer(
      Host host, Predicate<Chunk> refused, Painter painter, ChunkTickets tickets, Uplink uplink) {
    this.host = host;
    this.refused = refused;
    this.tickets = tickets;
    this.uplink = uplink;
    layers = painter.layers();
    materials = new Materials(host);
    displacer = painter.displacer().of(this::wantedAt);
  }

  @Override
  public void add(Entry entry) {
    if (entry.part() instanceof Part.Restore part) {
      Restore restore = new Restore(entry, part);
      restores.add(restore);
      restores.sort(LATEST_FIRST);
      for (Chunk chunk : restore.chunks()) {
        columns.add(new Column(restore, chunk));
      }
      materials.check(part.volume());
    }
  }

  @Override
  public void remove(Entry entry) {
    if (entry.part() instanceof Part.Restore) {
      restores.removeIf(restore -> restore.entry.equals(entry));
      columns.removeIf(column -> column.restore.entry.equals(entry));
    }
  }

  /** Reports finished work again, because the last session may have lost the report. */
  @Override
  public void resume() {
    restores.stream().filter(restore -> restore.done).forEach(this::report);
  }

  /**
   * Whether nothing is left to paint, other than in worlds that are away and chunks that are
   * refused.
   */
  @Override
  public boolean isIdle() {
    return columns.stream().noneMatch(this::isPaintable);
  }

  private boolean isPaintable(Column column) {
    return worldOf(column.restore) != null && !refused.test(column.chunk);
  }

  /**
   * Moves what is still to be painted in a chunk to the front, and returns whether there is any.
   */
  boolean hurry(Chunk chunk) {
    List<Column> there = columns.stream().filter(column -> column.chunk.equals(chunk)).toList();
    there.forEach(columns::addFirst);
    return !there.isEmpty() && !refused.test(chunk);
  }

  /** Paints while there is time, and at least one layer of a chunk if one is loaded. */
  @Override
  public void tick(BooleanSupplier hasTime) {
    ticks++;
    if (restores.isEmpty()) {
      return;
    }
    Set<Chunk> changed = new HashSet<>();
    boolean mayPaint = true;
    for (Column column :
        columns.stream().filter(this::isPaintable).limit(CHUNKS_AT_ONCE).toList()) {
      HostWorld world = worldOf(column.restore);
      if (world != null && isLoaded(world, column) && mayPaint && !refused.test(column.chunk)) {
        mayPaint = advance(world, column, changed, hasTime);
      }
    }
    displacer.freeAllIn(changed);
    restores.forEach(this::save);
  }

  private @Nullable HostWorld worldOf(Restore restore) {
    return ticks < restore.retryAt ? null : host.world(restore.blocks.world());
  }

  private boolean isLoaded(HostWorld world, Column column) {
    try {
      return tickets.ask(world, column.chunk);
    } catch (CompletionException e) {
      postpone(column.restore, "a chunk could not be loaded", e);
      return false;
    }
  }

  /** Returns whether there is time left. */
  private boolean advance(
      HostWorld world, Column column, Set<Chunk> changed, BooleanSupplier hasTime) {
    if (!Stamps.of(world, column.chunk).contains(column.restore.stamp())) {
      column.left = column.left.between(world.minY(), world.maxY());
      while (!column.left.isEmpty()) {
        int y = column.left.min().y();
        if (paint(world, column.restore, column.left.between(y, y))) {
          changed.add(column.chunk);
        }
        column.left = column.left.between(y + 1, world.maxY());
        if (!column.left.isEmpty() && !hasTime.getAsBoolean()) {
          return false;
        }
      }
      Stamps.add(world, column.chunk, column.restore.stamp());
    }
    columns.remove(column);
    return hasTime.getAsBoolean();
  }

  private boolean paint(HostWorld world, Restore restore, Box layer) {
    String name = restore.blocks.world();
    List<Part.Blocks> above = new ArrayList<>(layers.over(name, layer));
    above.addAll(in(name, restores.subList(0, restores.indexOf(restore))));
    int y = layer.min().y();
    boolean changed = false;
    for (int z = layer.min().z(); z <= layer.max().z(); z++) {
      for (int x = layer.min().x(); x <= layer.max().x(); x++) {
        String state = BlockParts.at(restore.blocks, x, y, z);
        if (materials.has(state) && Layers.topmost(above, x, y, z).isEmpty()) {
          changed |= world.paint(x, y, z, state);
        }
      }
    }
    try {
      Layers.fill(world, restore.blocks, layer, above);
    } catch (IllegalArgumentException e) {
      uplink.send(new Up.Problem(restore.entry.key(), String.valueOf(e.getMessage())));
    }
    return changed;
  }

  private String wantedAt(String world, Pos pos) {
    String drawn = layers.at(world, pos);
    return drawn.isEmpty() ? Layers.topmost(in(world, restores), pos.x(), pos.y(), pos.z()) : drawn;
  }

  private static List<Part.Blocks> in(String world, List<Restore> restores) {
    return restores.stream()
        .map(each -> each.blocks)
        .filter(each -> each.world().equals(world))
        .toList();
  }

  /**
   * Saving a world is slow, so all of its restores share one save, once nothing is left to paint.
   */
  private void save(Restore restore) {
    HostWorld world = worldOf(restore);
    CompletableFuture<Void> saving = restore.saving;
    if (saving == null && world != null && isPainted(restore) && isIdle()) {
      List<Restore> sharing =
          restores.stream()
              .filter(each -> each.saving == null && isPainted(each))
              .filter(each -> each.blocks.world().equals(restore.blocks.world()))
              .toList();
      Map<Chunk, List<String>> stamps = new HashMap<>();
      for (Restore each : sharing) {
        for (Chunk chunk : each.chunks()) {
          stamps.computeIfAbsent(chunk, unused -> new ArrayList<>()).add(each.stamp());
        }
      }
      CompletableFuture<Void> shared = world.saveBlocks(stamps);
      sharing.forEach(each -> each.saving = shared);
    } else if (saving != null && saving.isDone() && !restore.done) {
      try {
        saving.join();
        restore.done = true;
        report(restore);
      } catch (CompletionException e) {
        restore.saving = null;
        postpone(restore, "the world could not be saved", e);
      }
    }
  }

  private boolean isPainted(Restore restore) {
    return columns.stream().noneMatch(column -> column.restore.equals(restore));
  }

  private void report(Restore restore) {
    uplink.send(new Up.Done(restore.entry.key(), restore.entry.hash()));
  }

  /** Reports only the first failure, since the tries go on for as long as the part is held. */
  private void postpone(Restore restore, String what, CompletionException failure) {
    if (restore.retryAt == 0) {
      String cause = Objects.requireNonNullElse(failure.getCause(), failure).getMessage();
      uplink.send(
          new Up.Problem(restore.entry.key(), what + ", and it will be tried again: " + cause));
    }
    restore.retryAt = ticks + RETRY_TICKS;
  }
}
