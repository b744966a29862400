package io.github.parlormc.bridge;

import io.github.parlormc.bridge.adoption.Adoptions;
import io.github.parlormc.bridge.blocks.ChunkTickets;
import io.github.parlormc.bridge.blocks.Grounds;
import io.github.parlormc.bridge.blocks.Painter;
import io.github.parlormc.bridge.blocks.RegionReader;
import io.github.parlormc.bridge.blocks.Restorer;
import io.github.parlormc.bridge.blocks.Signs;
import io.github.parlormc.bridge.errand.Errands;
import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.guard.Attempts;
import io.github.parlormc.bridge.guard.Guards;
import io.github.parlormc.bridge.guard.Permissions;
import io.github.parlormc.bridge.guard.Policies;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.input.Aims;
import io.github.parlormc.bridge.input.Clicks;
import io.github.parlormc.bridge.input.Commands;
import io.github.parlormc.bridge.input.IdleWatches;
import io.github.parlormc.bridge.input.Marks;
import io.github.parlormc.bridge.input.Targets;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.player.LentMaps;
import io.github.parlormc.bridge.player.Locales;
import io.github.parlormc.bridge.player.MatchChat;
import io.github.parlormc.bridge.player.MatchRules;
import io.github.parlormc.bridge.player.Menus;
import io.github.parlormc.bridge.player.Notices;
import io.github.parlormc.bridge.player.Outlines;
import io.github.parlormc.bridge.player.PendingReturns;
import io.github.parlormc.bridge.player.Placeholders;
import io.github.parlormc.bridge.player.PlayerSaves;
import io.github.parlormc.bridge.player.Probes;
import io.github.parlormc.bridge.player.RateLimiter;
import io.github.parlormc.bridge.player.Screens;
import io.github.parlormc.bridge.player.Seats;
import io.github.parlormc.bridge.player.Teleports;
import io.github.parlormc.bridge.player.Tokens;
import io.github.parlormc.bridge.player.VanishedPlayers;
import io.github.parlormc.bridge.player.Visits;
import io.github.parlormc.bridge.scene.Countdowns;
import io.github.parlormc.bridge.scene.HeldFile;
import io.github.parlormc.bridge.scene.Lifecycle;
import io.github.parlormc.bridge.scene.PartHandler;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.world.Entities;
import io.github.parlormc.bridge.world.Worlds;
import io.github.parlormc.bridge.world.Zones;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/**
 * Builds the bridge's handlers and calls them in order. A new kind of part is registered here, by
 * one line in {@link #ordered}. Used on the server thread.
 */
final class Handlers {
  /** The kinds that are saved, because they must hold when the server starts without a sidecar. */
  private static final Set<Class<? extends Part>> HELD_KINDS =
      Set.of(
          Part.Guard.class,
          Part.Ground.class,
          Part.Visit.class,
          Part.Policy.class,
          Part.Notices.class,
          Part.Command.class,
          Part.Permission.class);

  /** These are saved in a file of their own, because blueprints are large and seldom change. */
  private static final Set<Class<? extends Part>> WORLD_KINDS =
      Set.of(Part.World.class, Part.Blueprint.class);

  final Notices notices;
  final Locales locales;
  final Permissions permissions;
  final Teleports teleports;
  final Visits visits;
  final MatchRules matchRules;
  final MatchChat chat;
  final LentMaps lentMaps;
  final IdleWatches idleWatches;
  final VanishedPlayers vanished;
  final Menus menus;
  final Guards guards;
  final Attempts attempts;
  final Clicks clicks;
  final Aims aims;
  final Commands commands;
  final Marks marks;
  final Worlds worlds;
  final Entities entities;
  final Placeholders placeholders = new Placeholders();
  final RegionReader reader;
  final Probes probes;
  final List<HeldFile> heldFiles;
  private final List<Lifecycle> ordered;
  private final Logger log;

  /** Writes files in {@code folder} on {@code worker}, which must run one task at a time. */
  Handlers(Host host, Uplink uplink, Path folder, Executor worker, Logger log) {
    this.log = log;
    MainThreadTasks mainThreadTasks = new MainThreadTasks();
    notices = new Notices();
    locales = new Locales(host, uplink);
    RateLimiter rateLimiter = new RateLimiter(System::nanoTime, notices);
    Countdowns countdowns = new Countdowns(System::currentTimeMillis);

    // Nothing is changed in a world that turns out to be the owner's, or in an unstamped chunk.
    Set<String> refusedWorlds = new HashSet<>();
    Predicate<String> refused = refusedWorlds::contains;
    Grounds grounds = new Grounds(host, uplink);
    Predicate<Chunk> barred = chunk -> refused.test(chunk.world()) || grounds.bars(chunk);

    ChunkTickets tickets = new ChunkTickets(host);
    Signs signs = new Signs(host, barred, countdowns);
    Painter painter = new Painter(host, barred, this::isGuarded, signs::redrawn);
    grounds.onUnbarred(painter::chunkLoaded);
    grounds.onUnbarred(signs::chunkLoaded);
    Restorer restorer = new Restorer(host, barred, painter, tickets, uplink);
    reader = new RegionReader(host, painter, restorer, grounds, tickets, uplink, worker);

    permissions = new Permissions(host, this::hindrance);
    Policies policies = new Policies(permissions, refused);
    PlayerSaves saves = new PlayerSaves(host, notices, log);
    teleports = new Teleports(host, saves, painter::free);
    PendingReturns pendingReturns = new PendingReturns(host, uplink, folder, worker, log);
    visits = new Visits(host, teleports, saves, tickets, policies, pendingReturns, notices, log);
    probes = new Probes(host, visits, pendingReturns, tickets, uplink);
    matchRules = new MatchRules(host, visits, policies, teleports, notices);
    chat = new MatchChat(host, visits, policies);
    lentMaps = new LentMaps(host, visits);
    idleWatches = new IdleWatches(host, uplink);
    vanished = new VanishedPlayers(host, uplink);
    menus = new Menus(host, permissions, uplink, rateLimiter, visits, notices);

    guards = new Guards(permissions, visits::isRestrained, notices);
    attempts =
        new Attempts(
            guards, permissions, visits::isFrozen, uplink, rateLimiter, System::nanoTime, notices);
    Targets targets = new Targets(host);
    clicks = new Clicks(targets, permissions, uplink, System::nanoTime);
    aims = new Aims(permissions, uplink, System::nanoTime);
    commands = new Commands(host, uplink, rateLimiter, permissions, System::nanoTime, notices);
    marks = new Marks(host, commands);

    worlds =
        new Worlds(
            host, refusedWorlds, painter, teleports, uplink, folder, worker, mainThreadTasks, log);
    entities = new Entities(host, visits, attempts, uplink, refused, System::currentTimeMillis);

    HeldFile held = new HeldFile(folder.resolve("held.json"), HELD_KINDS, worker, log);
    HeldFile heldWorlds =
        new HeldFile(folder.resolve("held-worlds.json"), WORLD_KINDS, worker, log);
    heldFiles = List.of(held, heldWorlds);

    ordered =
        List.of(
            held,
            heldWorlds,
            permissions,
            policies,
            guards,
            attempts,
            targets,
            clicks,
            aims,
            grounds,
            saves,
            // A teleport ends before a visit stashes its player, and the player's own items are
            // stashed before tokens fill their slots. Any other order can lose items.
            teleports,
            visits,
            matchRules,
            chat,
            idleWatches,
            vanished,
            new Seats(host, teleports, visits, uplink),
            lentMaps,
            new Tokens(host, visits, lentMaps),
            menus,
            new Screens(host, countdowns, lentMaps),
            new Outlines(host),
            placeholders,
            worlds,
            mainThreadTasks,
            new Errands(
                host, visits::isAway, uplink, folder, worker, mainThreadTasks, log, notices),
            new Zones(host, permissions, uplink),
            entities,
            new Adoptions(host, tickets, uplink, barred),
            marks,
            commands,
            notices,
            locales,
            rateLimiter,
            countdowns,
            // Drawing comes late, because it uses up the rest of the tick's time.
            signs,
            painter,
            restorer,
            reader,
            probes,
            // This releases every chunk that no handler above has asked for.
            tickets);
  }

  /** The handlers that carry out parts. */
  List<PartHandler> ofParts() {
    return ordered.stream()
        .filter(PartHandler.class::isInstance)
        .map(PartHandler.class::cast)
        .toList();
  }

  /** Passes an event to each handler. A failure is logged, and doesn't stop the others. */
  void dispatch(Consumer<Lifecycle> event) {
    for (Lifecycle handler : ordered) {
      try {
        event.accept(handler);
      } catch (RuntimeException e) {
        log.error(
            "A handler failed ({}), and the others go on", handler.getClass().getSimpleName(), e);
      }
    }
  }

  boolean areIdle() {
    return ordered.stream().allMatch(Lifecycle::isIdle);
  }

  private boolean isGuarded(UUID entity) {
    return guards.protects(entity);
  }

  private @Nullable String hindrance(HostPlayer player) {
    return visits.hindrance(player);
  }
}
