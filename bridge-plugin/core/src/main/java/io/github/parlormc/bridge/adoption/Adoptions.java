package io.github.parlormc.bridge.adoption;

import io.github.parlormc.bridge.blocks.ChunkTickets;
import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.scene.ChunkIndex;
import io.github.parlormc.bridge.scene.PartHandler;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.OriginalEntity;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Keeps adopted entities as described, and reports a release when the world has saved it. Used on
 * the server thread.
 */
public final class Adoptions implements PartHandler {
  private static final int RETRY_TICKS = 200;

  /** A release loads all the chunks of its box at once. */
  private static final int WIDEST_BOX = 640;

  /** How many entities that are at rest are checked in a tick, or more to finish a part. */
  private static final int RESTING_CHECKS = 16;

  private static final Set<String> CUSTODIES = Set.of("hidden", "cloned", "released");

  private static final class Held {
    final AdoptedEntity adopted;

    /** For a release: whether the entities are back, after which they are their owner's again. */
    boolean returned;

    /** For a release: the last tick in which all of its chunks were loaded. */
    long loadedAt;

    @Nullable CompletableFuture<Void> saving;
    boolean done;

    /** The tick before which nothing is tried, after a failure. */
    long retryAt;

    Held(AdoptedEntity adopted) {
      this.adopted = adopted;
    }

    Box spot() {
      Pos block = adopted.place().block();
      return new Box(block, block);
    }

    boolean isRelease() {
      return "released".equals(adopted.part.custody());
    }
  }

  private final Host host;
  private final ChunkTickets tickets;
  private final Uplink uplink;
  private final Predicate<Chunk> refused;
  private final Map<String, Held> held = new HashMap<>();
  private final ChunkIndex<Held> byPlace = new ChunkIndex<>();

  /** Those that are seen to in every tick. Linked, since it is few now and was thousands once. */
  private final Map<String, Held> active = new LinkedHashMap<>();

  /** The others, which take turns, since a table has hundreds of displays that never stir. */
  private final SequencedSet<Held> resting = new LinkedHashSet<>();

  /** Removed in this tick. A change comes as a removal and an addition, and keeps a clone. */
  private final Map<String, AdoptedEntity> removed = new HashMap<>();

  private long ticks;

  /** Whether a clone has been made in this tick. */
  private boolean cloned;

  /** Changes nothing in the chunks that are {@code refused}. */
  public Adoptions(Host host, ChunkTickets tickets, Uplink uplink, Predicate<Chunk> refused) {
    this.host = host;
    this.tickets = tickets;
    this.uplink = uplink;
    this.refused = refused;
  }

  @Override
  public void add(Entry entry) {
    if (entry.part() instanceof Part.Adopted part) {
      Pos size = part.box().size();
      if (part.members().isEmpty() || Math.max(size.x(), size.z()) > WIDEST_BOX) {
        throw new IllegalArgumentException(
            "adopted entities need a member, and a box of at most "
                + WIDEST_BOX
                + " blocks across");
      }
      if (part.custody() != null && !CUSTODIES.contains(part.custody())) {
        throw new IllegalArgumentException(
            "this bridge knows no custody " + part.custody() + "; upgrade the bridge");
      }
      AdoptedEntity adopted = new AdoptedEntity(entry, part, host.entityStore());
      AdoptedEntity earlier = removed.get(entry.key());
      if (earlier != null) {
        adopted.inheritFrom(earlier);
      }
      Held added = new Held(adopted);
      held.put(entry.key(), added);
      byPlace.add(part.world(), added.spot(), added);
      activate(added);
    }
  }

  @Override
  public void remove(Entry entry) {
    Held gone = held.remove(entry.key());
    if (gone == null) {
      return;
    }
    active.remove(entry.key());
    resting.remove(gone);
    byPlace.remove(gone.adopted.part.world(), gone.spot(), gone);
    AdoptedEntity earlier = removed.put(entry.key(), gone.adopted);
    if (earlier != null) {
      earlier.removeCopies();
    }
  }

  @Override
  public void chunkLoaded(Chunk chunk) {
    for (Held each : byPlace.in(chunk)) {
      each.adopted.disturb();
      activate(each);
    }
  }

  /** Reports finished work again, because the last session may have lost the report. */
  @Override
  public void resume() {
    held.values().stream().filter(each -> each.done).forEach(this::report);
  }

  @Override
  public void tick(BooleanSupplier hasTime) {
    ticks++;
    removed.values().forEach(AdoptedEntity::removeCopies);
    removed.clear();
    cloned = false;
    for (int checks = 0; checks < RESTING_CHECKS && !resting.isEmpty(); ) {
      Held next = resting.getFirst();
      checks += next.adopted.part.members().size();
      activate(next);
    }
    forEachDue(
        each -> !each.done,
        (each, world) -> {
          if (!each.adopted.awaitsCloning() || mayClone(hasTime)) {
            keep(each, world);
          }
        });
    forEachDue(each -> each.returned && !each.done, this::save);
    for (Iterator<Held> all = active.values().iterator(); all.hasNext(); ) {
      Held each = all.next();
      if (each.done || each.adopted.isAtRest()) {
        all.remove();
        resting.add(each);
      }
    }
  }

  /** Takes every clone out of the world. */
  @Override
  public void close() {
    removed.values().forEach(AdoptedEntity::removeCopies);
    held.values().forEach(each -> each.adopted.removeCopies());
  }

  private void activate(Held each) {
    resting.remove(each);
    active.put(each.adopted.entry.key(), each);
  }

  private void forEachDue(Predicate<Held> wanted, BiConsumer<Held, HostWorld> step) {
    for (Held each : active.values()) {
      HostWorld world =
          !wanted.test(each) || ticks < each.retryAt || refused.test(Chunk.of(each.adopted.place()))
              ? null
              : host.world(each.adopted.part.world());
      try {
        if (world != null) {
          step.accept(each, world);
        }
      } catch (IllegalArgumentException | CompletionException e) {
        postpone(
            each,
            e instanceof CompletionException ? Objects.requireNonNullElse(e.getCause(), e) : e);
      }
    }
  }

  /** Hundreds may be due as a chunk loads. They are made while there is time, and at least one. */
  private boolean mayClone(BooleanSupplier hasTime) {
    boolean may = !cloned || hasTime.getAsBoolean();
    cloned = true;
    return may;
  }

  private void keep(Held each, HostWorld world) {
    if ("hidden".equals(each.adopted.part.custody())) {
      each.adopted.hide();
    } else if (!each.isRelease()) {
      each.adopted.show();
    }
    // The whole box is loaded first, so that no duplicate survives in a chunk that the save skips.
    else if (load(world, each.adopted.part)) {
      each.loadedAt = ticks;
      if (!each.returned) {
        each.adopted.remake();
        each.returned = true;
      }
    }
  }

  private boolean load(HostWorld world, Part.Adopted part) {
    boolean loaded = true;
    for (Chunk chunk : chunksOf(part)) {
      loaded &=
          tickets.ask(world, chunk) && host.entityStore().isLoaded(chunk) && !refused.test(chunk);
    }
    return loaded;
  }

  private static Set<Chunk> chunksOf(Part.Adopted part) {
    Set<Chunk> chunks = new LinkedHashSet<>(Chunk.under(part.world(), part.box()));
    for (OriginalEntity member : part.members()) {
      chunks.add(Chunk.of(part.world(), member.at().plus(part.offset()).block()));
    }
    return chunks;
  }

  /** Saving a world is slow, so all of its finished releases share one save. */
  private void save(Held release, HostWorld world) {
    if (awaitsSave(release)) {
      List<Held> sharing =
          held.values().stream()
              .filter(this::awaitsSave)
              .filter(each -> each.adopted.part.world().equals(release.adopted.part.world()))
              .toList();
      Set<Chunk> chunks = new HashSet<>();
      sharing.forEach(each -> chunks.addAll(chunksOf(each.adopted.part)));
      CompletableFuture<Void> shared = world.saveEntities(chunks);
      sharing.forEach(each -> each.saving = shared);
    }
    CompletableFuture<Void> saving = release.saving;
    if (saving != null && saving.isDone()) {
      release.saving = null;
      saving.join();
      release.done = true;
      report(release);
    }
  }

  private boolean awaitsSave(Held each) {
    return each.returned
        && !each.done
        && each.saving == null
        && each.loadedAt == ticks
        && each.retryAt <= ticks;
  }

  private void report(Held each) {
    uplink.send(new Up.Done(each.adopted.entry.key(), each.adopted.entry.hash()));
  }

  /** Reports only the first failure, since the tries go on for as long as the part is held. */
  private void postpone(Held each, Throwable cause) {
    if (each.retryAt == 0) {
      uplink.send(
          new Up.Problem(
              each.adopted.entry.key(),
              "it failed, and will be tried again: " + cause.getMessage()));
    }
    each.retryAt = ticks + RETRY_TICKS;
  }
}
