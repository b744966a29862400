package io.github.parlormc.bridge.adoption;

import io.github.parlormc.bridge.blocks.Pins;
import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.scene.Keeper;
import io.github.parlormc.bridge.wire.Entry;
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
public final class Adoptions implements Keeper {
  private static final int RETRY_TICKS = 200;

  /** A release loads all the chunks of its box at once. */
  private static final int WIDEST_BOX = 640;

  private static final Set<String> CUSTODIES = Set.of("hidden", "cloned", "released");

  private static final class Held {
    final Ward ward;

    /** For a release: whether the entities are back, after which they are their owner's again. */
    boolean returned;

    @Nullable CompletableFuture<Void> saving;
    boolean done;

    /** The tick before which nothing is tried, after a failure. */
    long retryAt;

    Held(Ward ward) {
      this.ward = ward;
    }

    boolean isRelease() {
      return "released".equals(ward.part.custody());
    }
  }

  private final Host host;
  private final Pins pins;
  private final Uplink uplink;
  private final Predicate<Chunk> refused;
  private final Map<String, Held> held = new HashMap<>();

  /** Removed in this tick. A change comes as a removal and an addition, and keeps a clone. */
  private final Map<String, Ward> departed = new HashMap<>();

  private long ticks;

  /** Changes nothing in the chunks that are {@code refused}. */
  public Adoptions(Host host, Pins pins, Uplink uplink, Predicate<Chunk> refused) {
    this.host = host;
    this.pins = pins;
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
      Ward ward = new Ward(entry, part, host.population());
      Ward earlier = departed.get(entry.key());
      if (earlier != null) {
        ward.takeOver(earlier);
      }
      held.put(entry.key(), new Held(ward));
    }
  }

  @Override
  public void remove(Entry entry) {
    Held gone = held.remove(entry.key());
    Ward earlier = gone == null ? null : departed.put(entry.key(), gone.ward);
    if (earlier != null) {
      earlier.dismissCopies();
    }
  }

  /** Says again what is done, since the sidecar may not have heard. */
  @Override
  public void resume() {
    held.values().stream().filter(each -> each.done).forEach(this::report);
  }

  @Override
  public void tick(BooleanSupplier hasTime) {
    ticks++;
    departed.values().forEach(Ward::dismissCopies);
    departed.clear();
    forEachDue(this::keep);
    // A save is costly, so one serves all that a world has had back by now.
    Map<String, CompletableFuture<Void>> saves = new HashMap<>();
    forEachDue(
        (each, world) -> {
          if (each.returned && !each.done) {
            save(each, () -> saves.computeIfAbsent(each.ward.part.world(), unused -> world.save()));
          }
        });
  }

  /** Takes every clone out of the world. */
  @Override
  public void close() {
    departed.values().forEach(Ward::dismissCopies);
    held.values().forEach(each -> each.ward.dismissCopies());
  }

  private void forEachDue(BiConsumer<Held, HostWorld> step) {
    for (Held each : held.values()) {
      HostWorld world =
          ticks < each.retryAt || refused.test(Chunk.of(each.ward.place()))
              ? null
              : host.world(each.ward.part.world());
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

  private void keep(Held each, HostWorld world) {
    if ("hidden".equals(each.ward.part.custody())) {
      each.ward.hide();
    } else if (!each.isRelease()) {
      each.ward.show();
    }
    // With the whole box loaded, no older self is left in any chunk that the save will skip.
    else if (!each.done && load(world, each.ward.part) && !each.returned) {
      each.ward.remake();
      each.returned = true;
    }
  }

  private boolean load(HostWorld world, Part.Adopted part) {
    boolean loaded = true;
    Set<Chunk> chunks = new LinkedHashSet<>(Chunk.under(part.world(), part.box()));
    for (Part.Adopted.Member member : part.members()) {
      chunks.add(Chunk.of(part.world(), member.at().plus(part.offset()).block()));
    }
    for (Chunk chunk : chunks) {
      loaded &= pins.ask(world, chunk) && host.population().isLoaded(chunk) && !refused.test(chunk);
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
    uplink.send(new Up.Done(each.ward.entry.key(), each.ward.entry.hash()));
  }

  /** Reports only the first failure, since the tries go on for as long as the part is held. */
  private void postpone(Held each, Throwable cause) {
    if (each.retryAt == 0) {
      uplink.send(
          new Up.Problem(
              each.ward.entry.key(), "it failed, and will be tried again: " + cause.getMessage()));
    }
    each.retryAt = ticks + RETRY_TICKS;
  }
}
