package io.github.parlormc.bridge.adoption;

import io.github.parlormc.bridge.blocks.ChunkTickets;
import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.scene.PartHandler;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.OriginalEntity;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps adopted entities as described, and reports a release when the world has saved it. Used on
 * the server thread.
 */
public final class Adoptions implements PartHandler {
  private static final int RETRY_TICKS = 200;

  /** A release loads all the chunks of its box at once. */
  private static final int WIDEST_BOX = 640;

  private static final Set<String> CUSTODIES = Set.of("hidden", "cloned", "released");

  private static final class Held {
    final AdoptedEntity adopted;

    /** For a release: whether the entities are back, after which they are their owner's again. */
    boolean returned;

    @Nullable CompletableFuture<Void> saving;
    boolean done;

    /** The tick before which nothing is tried, after a failure. */
    long retryAt;

    Held(AdoptedEntity adopted) {
      this.adopted = adopted;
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
      held.put(entry.key(), new Held(adopted));
    }
  }

  @Override
  public void remove(Entry entry) {
    Held gone = held.remove(entry.key());
    AdoptedEntity earlier = gone == null ? null : removed.put(entry.key(), gone.adopted);
    if (earlier != null) {
      earlier.removeCopies();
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
    forEachDue(
        (each, world) -> {
          if (!each.adopted.awaitsCloning() || mayClone(hasTime)) {
            keep(each, world);
          }
        });
    // Saving a world is slow, so all of its finished releases share one save.
    Map<String, CompletableFuture<Void>> saves = new HashMap<>();
    forEachDue(
        (each, world) -> {
          if (each.returned && !each.done) {
            save(
                each,
                () -> saves.computeIfAbsent(each.adopted.part.world(), unused -> world.save()));
          }
        });
  }

  /** Takes every clone out of the world. */
  @Override
  public void close() {
    removed.values().forEach(AdoptedEntity::removeCopies);
    held.values().forEach(each -> each.adopted.removeCopies());
  }

  private void forEachDue(BiConsumer<Held, HostWorld> step) {
    for (Held each : held.values()) {
      HostWorld world =
          ticks < each.retryAt || refused.test(Chunk.of(each.adopted.place()))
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
    else if (!each.done && load(world, each.adopted.part) && !each.returned) {
      each.adopted.remake();
      each.returned = true;
    }
  }

  private boolean load(HostWorld world, Part.Adopted part) {
    boolean loaded = true;
    Set<Chunk> chunks = new LinkedHashSet<>(Chunk.under(part.world(), part.box()));
    for (OriginalEntity member : part.members()) {
      chunks.add(Chunk.of(part.world(), member.at().plus(part.offset()).block()));
    }
    for (Chunk chunk : chunks) {
      loaded &=
          tickets.ask(world, chunk) && host.entityStore().isLoaded(chunk) && !refused.test(chunk);
    }
    return loaded;
  }

  private void save(Held each, Supplier<CompletableFuture<Void>> begin) {
    CompletableFuture<Void> saving = each.saving == null ? begin.get() : each.saving;
    each.saving = saving.isDone() ? null : saving;
    if (saving.isDone()) {
      saving.join();
      each.done = true;
      report(each);
    }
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
