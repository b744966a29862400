package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.blocks.Pins;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.guard.Policies;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.scene.Keeper;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/** Knows who is on which visit, and what that lends and forbids them. Used on the server thread. */
public final class Visits implements Keeper {
  /** How often waiting items are offered. */
  private static final int SWEEP_TICKS = 10;

  private final Host host;
  private final Teleports teleports;
  private final Policies policies;
  private final Debts debts;
  private final Notices notices;
  private final Logger log;
  private final Dangers dangers = new Dangers();
  private final Stashes stashes;
  private final Loans loans;
  private final Stays stays;
  private final Map<UUID, List<Part.Visit>> visits = new HashMap<>();
  private final Set<UUID> paused = new HashSet<>();

  /** Players who have a visit, or may have notes of one. */
  private final Set<UUID> watched = new LinkedHashSet<>();

  private long ticks;

  /** Whether anybody has been taken in or out in this tick. */
  private boolean stepped;

  public Visits(
      Host host,
      Teleports teleports,
      Pins pins,
      Policies policies,
      Debts debts,
      Notices notices,
      Logger log) {
    this.host = host;
    this.teleports = teleports;
    this.policies = policies;
    this.debts = debts;
    this.notices = notices;
    this.log = log;
    Origins origins = new Origins(host, pins);
    stashes = new Stashes(debts, notices, log);
    loans = new Loans(teleports, origins, dangers);
    stays = new Stays(host, teleports, policies, stashes, origins, loans, notices, this::hindrance);
  }

  @Override
  public void add(Entry entry) {
    if (entry.part() instanceof Part.Visit visit) {
      visits.computeIfAbsent(visit.player(), unused -> new ArrayList<>()).add(visit);
      watched.add(visit.player());
    }
  }

  @Override
  public void remove(Entry entry) {
    if (entry.part() instanceof Part.Visit visit) {
      List<Part.Visit> own = visits.get(visit.player());
      if (own != null && own.remove(visit) && own.isEmpty()) {
        visits.remove(visit.player());
      }
    }
  }

  /** Stashes at once a player who logs in at their match, so that they never act without it. */
  @Override
  public void joined(HostPlayer player) {
    watched.add(player.id());
    paused.remove(player.id());
    loans.joined(player);
    stashes.review(player);
    Part.Visit visit = latest(player.id());
    guarded(
        player,
        () -> {
          changedWorld(player);
          restoreMode(player);
          if (visit != null && visit.stash() && !player.hasNote(Loans.FLIGHT_NOTE)) {
            stays.resume(player, visit);
          }
          limitFlight(player);
        });
  }

  /**
   * Gives a player their own things back before they are saved for the last time, so that they are
   * not stranded if the bridge never meets the player again.
   */
  public void release(HostPlayer player) {
    guarded(
        player,
        () -> {
          Stay stay = Stay.of(player);
          if (stay != null && stay.stash()) {
            restoreMode(player);
            stashes.unpackForLogout(player);
          }
          loans.quit(player);
        });
    stays.forget(player.id());
    stashes.forget(player.id());
  }

  /** A plugin may just have swapped the player's inventory, and written that to its own files. */
  public void changedWorld(HostPlayer player) {
    if (Stay.of(player) != null) {
      player.save();
    }
  }

  /** A player took or dealt damage. */
  public void fought(HostPlayer player) {
    if (!isInMatch(player)) {
      dangers.fought(player);
    }
  }

  public void died(HostPlayer player) {
    dangers.died(player);
  }

  /** Takes players in or out while there is time, and at least one. */
  @Override
  public void tick(BooleanSupplier hasTime) {
    dangers.tick();
    loans.tick();
    stays.tick();
    stashes.tick();

    watched.removeIf(id -> host.player(id) == null);
    stepped = false;
    online(watched).forEach(player -> guarded(player, () -> advance(player, hasTime)));
    if (ticks++ % SWEEP_TICKS == 0) {
      host.players().forEach(player -> guarded(player, () -> deliver(player)));
      debts.report();
    }
  }

  /** Why a player may not be teleported to a game now, as the wire names it. */
  public @Nullable String hindrance(HostPlayer player) {
    if (isInMatch(player)) {
      return null;
    }
    String danger = shields(player) ? null : dangers.of(player);
    if (danger != null || policies.allowsJoiningFrom(player.location().world())) {
      return danger;
    }
    Stay stay = Stay.of(player);
    return stay != null && stays.isAt(player, stay) ? null : "world";
  }

  /** Whether a player can neither be hurt nor hurt others, which no visitor can while paused. */
  public boolean shields(HostPlayer player) {
    Part.Visit visit = latest(player.id());
    boolean wanted = visit != null && (visit.shield() || paused.contains(player.id()));
    if (isStashed(player)) {
      return wanted || visit == null || !visit.stash() || !Stay.on(visit).hasInWorld(player);
    }
    return isFrozen(player) || (wanted && loans.covers(player, visit));
  }

  /** Whether two players are on one team, and so can't hurt each other. */
  public boolean areTeammates(HostPlayer one, HostPlayer other) {
    Part.Visit first = present(one);
    Part.Visit second = present(other);
    return first != null
        && second != null
        && first.team() != null
        && first.team().equals(second.team());
  }

  /** Whether a player's own things are put away. */
  public boolean isStashed(HostPlayer player) {
    return Stashes.holds(player);
  }

  /** Whether a player is at a match with their own things, and so may do nothing at all. */
  public boolean isFrozen(HostPlayer player) {
    if (isStashed(player)) {
      return false;
    }
    Stay stay = Stay.of(player);
    Part.Visit visit = latest(player.id());
    return (stay != null && stay.stash() && stays.isAt(player, stay))
        || (visit != null
            && visit.stash()
            && policies.isTemporary(visit.world())
            && Stay.on(visit).hasInWorld(player));
  }

  /**
   * Whether a player is stashed or frozen. Such a player does not starve, keeps everything and
   * drops nothing at death, gains no experience or items, and can at most move items among their
   * own storage slots and off hand.
   */
  public boolean isInMatch(HostPlayer player) {
    return isStashed(player) || isFrozen(player);
  }

  /** Whether a player is in a match or on their way to or from one, where no reward should go. */
  public boolean isAway(HostPlayer player) {
    return Stay.isAway(player) || isFrozen(player);
  }

  /**
   * Whether a player with their own things is frozen, has been brought somewhere, or has been lent
   * flight or a shield, and so may not alter, use, open, pick up, drop or hurt anything anywhere.
   */
  public boolean isRestrained(HostPlayer player) {
    Part.Visit visit = latest(player.id());
    return isFrozen(player)
        || (Origins.has(player) && !isStashed(player) && Stay.of(player) != null)
        || (visit != null
            && (visit.fly() || visit.shield() || paused.contains(player.id()))
            && loans.covers(player, visit));
  }

  /** Whether the bridge is teleporting a player, or is about to, which closes their windows. */
  public boolean isInTransit(HostPlayer player) {
    return teleports.isMoving(player.id()) || isFrozen(player);
  }

  /**
   * Whether a player has a visit that has not yet taken them in, or that they have strayed from.
   */
  public boolean isAbsent(HostPlayer player) {
    Part.Visit visit = latest(player.id());
    Stay stay = Stay.of(player);
    return visit != null && (stay == null || !stay.isOn(visit) || present(player) == null);
  }

  /** Whether a game may teleport a player, for whom that must be no other way into their visit. */
  public boolean admits(HostPlayer player, Location to) {
    Part.Visit visit = latest(player.id());
    return visit == null
        || !isAbsent(player)
        || !to.isIn(visit.world(), visit.area())
        || stays.readmit(player, visit);
  }

  /** Has an item that is nowhere else, in the form of {@link Pockets#copy}, wait for a player. */
  public void keep(HostPlayer player, String item) {
    stashes.keep(player, List.of(item));
  }

  /** Where a player must respawn, if a visit decides that. */
  public @Nullable Location respawnPoint(HostPlayer player) {
    Part.Visit visit = latest(player.id());
    return visit != null
            && visit.stash()
            && stays.isOpen(visit)
            && isInMatch(player)
            && Stay.on(visit).hasInWorld(player)
        ? visit.entrance()
        : null;
  }

  /** Whether a fall is harmless because flight was just taken back. It is so for one landing. */
  public boolean cushionsFall(HostPlayer player) {
    return loans.land(player);
  }

  @Override
  public void pause() {
    host.players().forEach(this::announcePause);
  }

  @Override
  public void close() {
    host.players().forEach(this::release);
  }

  /** Tells a player, if they are on a visit and don't know yet, that the sidecar is away. */
  public void announcePause(HostPlayer player) {
    if (visits.containsKey(player.id()) && paused.add(player.id())) {
      player.send(notices.say(Notice.PAUSED));
    }
  }

  /** Tells those who were told of the pause that it is over. */
  @Override
  public void resume() {
    online(paused).forEach(player -> player.send(notices.say(Notice.RESUMED)));
    paused.clear();
    debts.resume();
  }

  /** Whether a world was made for stashed visits, and a player has none there. */
  public boolean isOutsider(HostPlayer player, String world) {
    Part.Visit own = latest(player.id());
    return (own == null || !own.world().equals(world)) && hasMatch(world);
  }

  /** Whether a world will be deleted, with whatever lies in it. */
  public boolean isTemporary(String world) {
    return policies.isTemporary(world);
  }

  boolean hasMatch(String world) {
    return policies.isTemporary(world)
        && visits.values().stream()
            .flatMap(List::stream)
            .anyMatch(visit -> visit.stash() && visit.world().equals(world));
  }

  /** Clears a stashed player's slots for tokens, and returns whether they should hold any. */
  boolean makeRoomForTokens(HostPlayer player) {
    Stay stay = Stay.of(player);
    if (stay == null || !stay.stash() || !stay.hasInWorld(player)) {
      return false;
    }
    // In another mode, a plugin may have swapped in that mode's inventory.
    restoreMode(player);
    stashes.keepGifts(player);
    return true;
  }

  private void advance(HostPlayer player, BooleanSupplier hasTime) {
    Part.Visit visit = latest(player.id());
    // Lent flight is taken back first, or it would be packed as the player's own.
    loans.update(player, visit);
    if (!stepped || hasTime.getAsBoolean()) {
      stepped |= stays.step(player, visit);
    }
    limitFlight(player);
    if (visit == null && Stay.of(player) == null && !isStashed(player)) {
      watched.remove(player.id());
      stays.forget(player.id());
    }
  }

  private void restoreMode(HostPlayer player) {
    Stay stay = isStashed(player) ? Stay.of(player) : null;
    if (stay != null && stay.stash()) {
      Stashes.setMode(player, stay.mode());
    }
  }

  private void limitFlight(HostPlayer player) {
    if (isStashed(player) && !player.isSpectator()) {
      Part.Visit visit = present(player);
      boolean lent = visit != null && visit.stash() && visit.fly();
      if (player.mayFly() != lent) {
        player.setMayFly(lent);
      }
    }
  }

  private void deliver(HostPlayer player) {
    if (!player.isDead() && !teleports.isMoving(player.id()) && !isAway(player)) {
      stashes.deliver(player);
    }
  }

  /** One player's damaged note must not hold up the others. */
  private void guarded(HostPlayer player, Runnable work) {
    try {
      work.run();
    } catch (RuntimeException e) {
      log.error("Could not take {} to or from their game", player.name(), e);
    }
  }

  private List<HostPlayer> online(Set<UUID> players) {
    return players.stream().map(host::player).filter(Objects::nonNull).toList();
  }

  /** A player's visit, if they are within its range. */
  private Part.@Nullable Visit present(HostPlayer player) {
    Part.Visit visit = latest(player.id());
    return visit != null && player.location().isIn(visit.world(), visit.area()) ? visit : null;
  }

  private Part.@Nullable Visit latest(UUID player) {
    return visits.getOrDefault(player, List.of()).stream()
        .max(Comparator.comparingLong(Part.Visit::since))
        .orElse(null);
  }
}
