package io.github.parlormc.bridge.world;

import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.player.Teleports;
import io.github.parlormc.bridge.scene.DurableFile;
import io.github.parlormc.bridge.scene.Keeper;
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
import java.util.regex.Pattern;
import org.slf4j.Logger;

/**
 * Opens the described worlds and deletes those that no longer are. A world's name goes into a file
 * before the world is made, and only a name in that file is ever deleted. Used on the server
 * thread.
 */
public final class Worlds implements Keeper {
  private static final Pattern NAME = Pattern.compile("[a-z0-9_-]{1,40}");
  private static final int SWEEP_TICKS = 20;

  private record Made(List<String> worlds) {}

  private record Wanted(String key, Part.World world) {}

  private final Host host;
  private final Teleports teleports;
  private final Uplink uplink;
  private final Executor serverThread;
  private final Logger log;
  private final DurableFile<Made> file;
  private final Set<String> made = new TreeSet<>();
  private final Map<String, Wanted> wanted = new HashMap<>();
  private final Map<String, Part.Blocks> blueprints = new HashMap<>();
  private final Set<String> unopened = new HashSet<>();
  private final Set<String> busy = new HashSet<>();
  private final Set<String> undeletable = new HashSet<>();
  private long ticks;

  public Worlds(
      Host host,
      Teleports teleports,
      Uplink uplink,
      Path folder,
      Executor worker,
      Executor serverThread,
      Logger log) {
    this.host = host;
    this.teleports = teleports;
    this.uplink = uplink;
    this.serverThread = serverThread;
    this.log = log;
    file = new DurableFile<>(folder.resolve("made-worlds.json"), Made.class, worker, log);
    file.read()
        .ifPresent(
            saved -> saved.worlds.stream().filter(NAME.asMatchPredicate()).forEach(made::add));
  }

  @Override
  public void add(Entry entry) {
    if (entry.part() instanceof Part.Blueprint blueprint) {
      blueprints.put(entry.key(), blueprint.blocks());
    } else if (entry.part() instanceof Part.World world) {
      String template = world.template();
      if (!NAME.matcher(world.name()).matches()
          || (template != null && !NAME.matcher(template).matches())) {
        throw new IllegalArgumentException("a world's name must be of a-z, 0-9, '-' and '_'");
      }
      wanted.put(world.name(), new Wanted(entry.key(), world));
      unopened.add(world.name());
    }
  }

  @Override
  public void remove(Entry entry) {
    blueprints.remove(entry.key());
    if (entry.part() instanceof Part.World world) {
      wanted.remove(world.name());
      unopened.remove(world.name());
    }
  }

  /** Deletes nothing unless {@code synced}, since only then is a world known to be unwanted. */
  public void tick(boolean synced) {
    for (String name : List.copyOf(unopened)) {
      Wanted each = wanted.get(name);
      List<Part.Blocks> own =
          blueprints.values().stream().filter(part -> part.world().equals(name)).toList();
      if (each != null && !busy.contains(name) && own.size() >= each.world.blueprints()) {
        unopened.remove(name);
        open(each, new BlueprintTerrain(each.world, own));
      }
    }
    if (synced && ticks++ % SWEEP_TICKS == 0) {
      made.stream()
          .filter(name -> !wanted.containsKey(name) && !busy.contains(name))
          .toList()
          .forEach(this::delete);
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The last stage reports every failure.
  private void open(Wanted each, BlueprintTerrain terrain) {
    String name = each.world.name();
    CompletableFuture<Void> noted = CompletableFuture.completedFuture(null);
    if (!each.world.keep() && !made.contains(name)) {
      if (host.worldNames().stream().anyMatch(name::equalsIgnoreCase)) {
        report(each, "the server already has a world named " + name + "; rename or remove it");
        return;
      }
      made.add(name);
      noted = save();
    }
    busy.add(name);
    noted
        .thenComposeAsync(unused -> host.openWorld(each.world, terrain), serverThread)
        .whenCompleteAsync(
            (unused, failure) -> {
              busy.remove(name);
              if (failure != null) {
                report(each, "the world could not be opened: " + failure.getMessage());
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
    if (!inside.isEmpty() || name.equals(host.mainWorld())) {
      return;
    }
    busy.add(name);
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

  private CompletableFuture<Void> save() {
    return file.write(new Made(List.copyOf(made)));
  }

  private void report(Wanted each, String reason) {
    log.error("Could not carry out {}: {}", each.key, reason);
    uplink.send(new Up.Problem(each.key, reason));
  }
}
