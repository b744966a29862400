package io.github.parlormc.bridge.world;

import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.host.Terrain;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.player.Teleports;
import io.github.parlormc.bridge.scene.DurableFile;
import io.github.parlormc.bridge.scene.PartHandler;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/**
 * Opens the described worlds and deletes those that no longer are. A world's name goes into a file
 * before the world is made, and only a name in that file is ever deleted. Used on the server
 * thread.
 */
public final class Worlds implements PartHandler {
  private static final Pattern NAME = Pattern.compile("[a-z0-9_-]{1,40}");
  private static final int SWEEP_TICKS = 20;

  /** An attempt to open a world can hold up a tick, so one that failed waits a few sweeps. */
  private static final int RETRY_TICKS = 3 * SWEEP_TICKS;

  private record Made(int format, List<String> worlds) {}

  private record Wanted(String key, Part.World world) {}

  private final Host host;
  private final Teleports teleports;
  private final Uplink uplink;
  private final Executor serverThread;
  private final Logger log;
  private final DurableFile<Made> file;
  private final Set<String> made = new TreeSet<>();
  private final Map<String, Wanted> wanted = new HashMap<>();
  private final Blueprints blueprints;
  private final Set<String> refused;

  /** Worlds whose failure to open was reported in this session, and the tick of their next try. */
  private final Map<String, Long> failed = new HashMap<>();

  private final Set<String> unopened = new HashSet<>();

  /** Worlds that opened without the sidecar, where blueprints alone would erase what was built. */
  private final Set<String> unpainted = new HashSet<>();

  private final Set<String> busy = new HashSet<>();
  private final Set<String> undeletable = new HashSet<>();

  /** The ids of the loaded worlds, as the sidecar was last told them. */
  private Map<String, String> declared = Map.of();

  private long ticks;
  private boolean synced;

  /** Keeps in {@code refused} the names of owners' worlds that the scene takes for its own. */
  public Worlds(
      Host host,
      Set<String> refused,
      PartHandler painter,
      Teleports teleports,
      Uplink uplink,
      Path folder,
      Executor worker,
      Executor serverThread,
      Logger log) {
    this.host = host;
    this.refused = refused;
    this.teleports = teleports;
    this.uplink = uplink;
    this.serverThread = serverThread;
    this.log = log;
    blueprints = new Blueprints(painter, this::report);
    file = new DurableFile<>(folder.resolve("made-worlds.json"), Made.class, worker, log);
    file.read()
        .ifPresent(
            saved -> saved.worlds.stream().filter(NAME.asMatchPredicate()).forEach(made::add));
  }

  @Override
  public void add(Entry entry) {
    blueprints.add(entry);
    if (entry.part() instanceof Part.World world) {
      String template = world.template();
      if (!NAME.matcher(world.name()).matches()
          || (template != null && !NAME.matcher(template).matches())) {
        throw new IllegalArgumentException("a world's name must be of a-z, 0-9, '-' and '_'");
      }
      wanted.put(world.name(), new Wanted(entry.key(), world));
      unopened.add(world.name());
      noteRefusal(world);
    }
  }

  @Override
  public void remove(Entry entry) {
    blueprints.remove(entry);
    if (entry.part() instanceof Part.World world) {
      wanted.remove(world.name());
      unopened.remove(world.name());
      failed.remove(world.name());
    }
  }

  /** Tells the sidecar which worlds there are. */
  public void declare() {
    declared = host.worldIds();
    uplink.send(new Up.Server(host.mainWorld(), host.worldNames(), declared));
  }

  /** A described world, and what its new chunks are made of. */
  public record Generation(Part.World world, Terrain terrain) {}

  /** How to generate a described world, for when another plugin loads it. */
  public @Nullable Generation terrainOf(String name) {
    Wanted each = wanted.get(name);
    return each == null || refused.contains(name)
        ? null
        : new Generation(each.world, new BlueprintTerrain(each.world, blueprints.of(name)));
  }

  /** Tries again the worlds that did not open, which also tells a new sidecar why. */
  @Override
  public void resume() {
    synced = true;
    unpainted.forEach(blueprints::startPainting);
    unpainted.clear();
    unopened.addAll(failed.keySet());
    failed.clear();
  }

  @Override
  public void pause() {
    synced = false;
  }

  /** Deletes nothing without the sidecar, since only it can say that a world is unwanted. */
  @Override
  public void tick(BooleanSupplier hasTime) {
    for (String name : List.copyOf(unopened)) {
      Wanted each = wanted.get(name);
      List<Part.Blocks> own = blueprints.of(name);
      if (each != null && !busy.contains(name) && own.size() >= each.world.blueprints()) {
        unopened.remove(name);
        unpainted.remove(name);
        open(each, new BlueprintTerrain(each.world, own));
      }
    }
    if (synced && ticks++ % SWEEP_TICKS == 0) {
      if (!host.worldIds().equals(declared)) {
        declare();
      }
      refused.retainAll(wanted.keySet());
      failed.forEach(
          (name, due) -> {
            if (due <= ticks && !busy.contains(name) && !refused.contains(name)) {
              unopened.add(name);
            }
          });
      if (!made.isEmpty()) {
        made.stream()
            .filter(name -> !wanted.containsKey(name) && !busy.contains(name))
            .toList()
            .forEach(this::delete);
      }
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The last stage reports every failure.
  private void open(Wanted each, BlueprintTerrain terrain) {
    String name = each.world.name();
    CompletableFuture<Void> noted = CompletableFuture.completedFuture(null);
    if (noteRefusal(each.world)) {
      failed.put(name, ticks);
      report(each.key, "the server already has a world named " + name + "; rename or remove it");
      return;
    }
    if (!each.world.keep()) {
      made.add(name);
      noted = save();
    } else if (made.remove(name)) {
      blueprints.stopPainting(name);
      noted = save();
    }
    busy.add(name);
    CompletableFuture<Void> noting = noted;
    noting
        .thenComposeAsync(unused -> host.openWorld(each.world, terrain), serverThread)
        .whenCompleteAsync(
            (unused, failure) -> {
              busy.remove(name);
              if (failure == null) {
                failed.remove(name);
                if (!each.world.keep()) {
                  paint(each.world);
                }
              } else if (noting.isCompletedExceptionally()) {
                made.add(name);
                // Writing the file holds up no tick, so it need not wait.
                retry(each, ticks, failure);
              } else {
                retry(each, ticks + RETRY_TICKS, failure);
              }
            },
            serverThread);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The last stage reports every failure.
  private void delete(String name) {
    List<? extends HostPlayer> inside =
        host.players().stream().filter(player -> player.location().world().equals(name)).toList();
    for (HostPlayer player : inside) {
      if (!player.isDead() && !teleports.isMoving(player.id())) {
        teleports.toSpawn(player, host.mainWorld(), moved -> {});
      }
    }
    if (!inside.isEmpty() || teleports.isBoundFor(name) || name.equals(host.mainWorld())) {
      return;
    }
    busy.add(name);
    blueprints.stopPainting(name);
    CompletableFuture.completedFuture(name)
        .thenCompose(host::deleteWorld)
        .whenCompleteAsync(
            (unused, failure) -> {
              busy.remove(name);
              if (failure == null) {
                made.remove(name);
                undeletable.remove(name);
                save();
              } else if (undeletable.add(name)) {
                log.warn("The world {} can't be deleted yet: {}", name, failure.getMessage());
              }
            },
            serverThread);
  }

  /**
   * Painting waits for the sidecar, except in a copy of a template, whose chunks lack the
   * blueprints.
   */
  private void paint(Part.World world) {
    if (synced || world.template() != null) {
      blueprints.startPainting(world.name());
    } else {
      unpainted.add(world.name());
    }
  }

  private CompletableFuture<Void> save() {
    return file.write(new Made(DurableFile.FORMAT, List.copyOf(made)));
  }

  /**
   * Returns whether a world's name is that of one of the owner's. A backup of a running server may
   * have a world that is newer than its list of them, so the world is asked too.
   */
  private boolean noteRefusal(Part.World world) {
    String name = world.name();
    refused.remove(name);
    return !world.keep()
        && !made.contains(name)
        && host.worldNames().stream().anyMatch(name::equalsIgnoreCase)
        && !host.isTemporaryWorld(name)
        && refused.add(name);
  }

  /** Has the first sweep from the tick {@code due} try again. Only a first failure is reported. */
  private void retry(Wanted each, long due, Throwable failure) {
    String name = each.world.name();
    if (!wanted.containsKey(name) || failed.put(name, due) == null) {
      report(each.key, "the world could not be opened: " + failure.getMessage());
    }
  }

  private void report(String key, String reason) {
    log.error("Could not carry out {}: {}", key, reason);
    uplink.send(new Up.Problem(key, reason));
  }
}
