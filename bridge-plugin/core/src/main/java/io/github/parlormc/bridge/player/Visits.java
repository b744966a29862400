package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.blocks.ChunkTickets;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.guard.Policies;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.scene.PartHandler;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/** Knows who is on which visit, and what that lends and forbids them. Used on the server thread. */
public final class Visits implements PartHandler {
  /** How often waiting items are offered. */
  private static final int SWEEP_TICKS = 10;

  private final Host host;
  private final Teleports teleports;
  private final PlayerSaves saves;
  private final Policies policies;
  private final PendingReturns pendingReturns;
  private final Notices notices;
  private final Logger log;
  private final DangerTracker dangers = new DangerTracker();
  private final Stashes stashes;
  private final TemporaryAbilities abilities;
  private final VisitTransfers transfers;
  private final VisitIndex visits = new VisitIndex();
  private final Set<UUID> paused = new HashSet<>();

  /** Players who have a visit, or may have notes of one. */
  private final Set<UUID> watched = new LinkedHashSet<>();

  private long ticks;

  /** Whether anybody has been taken in or out in this tick. */
  private boolean stepped;

  public Visits(
      Host host,
      Teleports teleports,
      PlayerSaves saves,
      ChunkTickets tickets,
      Policies policies,
      PendingReturns pendingReturns,
      Notices notices,
      Logger log) {
    this.host = host;
    this.teleports = teleports;
    this.saves = saves;
    this.policies = policies;
    this.pendingReturns = pendingReturns;
    this.notices = notices;
    this.log = log;
    ReturnPoints returnPoints = new ReturnPoints(host, tickets);
    stashes = new Stashes(saves, pendingReturns, notices, log);
    abilities = new TemporaryAbilities(teleports, returnPoints, dangers);
    transfers =
        new VisitTransfers(
            host,
            teleports,
            saves,
            policies,
            stashes,
            returnPoints,
            abilities,
            notices,
            this::hindrance);
  }

  @Override
  public void add(Entry entry) {
    if (entry.part() instanceof Part.Visit visit) {
      visits.add(visit);
      watched.add(visit.player());
    }
  }

  @Override
  public void remove(Entry entry) {
    if (entry.part() instanceof Part.Visit visit) {
      visits.remove(visit);
    }
  }

  /** Stashes at once a player who logs in at their match, so that they never act without it. */
  @Override
  public void joined(HostPlayer player) {
    watched.add(player.id());
    paused.remove(player.id());
    abilities.joined(player);
    stashes.review(player);
    Part.Visit visit = visits.latest(player.id());
    guarded(
        player,
        () -> {
          changedWorld(player);
          restoreMode(player);
          if (visit != null && visit.stash() && !player.hasNote(TemporaryAbilities.FLIGHT_NOTE)) {
            transfers.resume(player, visit);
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
          SavedVisit savedVisit = SavedVisit.of(player);
          if (savedVisit != null && savedVisit.stash()) {
            restoreMode(player);
            stashes.unpackForLogout(player);
          }
          abilities.quit(player);
        });
    transfers.forget(player.id());
    stashes.forget(player.id());
  }

  /** A plugin may just have swapped the player's inventory, and written that to its own files. */
  public void changedWorld(HostPlayer player) {
    if (SavedVisit.of(player) != null) {
      saves.save(player);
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
    abilities.tick();
    transfers.tick();
    stashes.tick();

    stepped = false;
    if (!watched.isEmpty()) {
      watched.removeIf(id -> host.player(id) == null);
      online(watched).forEach(player -> guarded(player, () -> advance(player, hasTime)));
    }
    if (ticks++ % SWEEP_TICKS == 0) {
      host.players().forEach(player -> guarded(player, () -> deliver(player)));
      pendingReturns.report();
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
    SavedVisit savedVisit = SavedVisit.of(player);
    return savedVisit != null && transfers.isAt(player, savedVisit) ? null : "world";
  }

  /** Whether a player can neither be hurt nor hurt others, which no visitor can while paused. */
  public boolean shields(HostPlayer player) {
    Part.Visit visit = visits.latest(player.id());
    boolean wanted = visit != null && (visit.shield() || paused.contains(player.id()));
    if (isStashed(player)) {
      return wanted || visit == null || !visit.stash() || !SavedVisit.on(visit).hasInWorld(player);
    }
    return isFrozen(player) || (wanted && abilities.covers(player, visit));
  }

  /**
   * Whether a summoned mob may attack a player. It may not attack one who is vanished, since the
   * chase would reveal them.
   */
  public boolean isAttackable(HostPlayer player) {
    String world = player.location().world();
    return !player.isDead()
        && !player.isSpectator()
        && !shields(player)
        && !isOutsider(player, world)
        && host.players().stream()
            .allMatch(other -> other.canSee(player) || !other.location().world().equals(world));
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
    SavedVisit savedVisit = SavedVisit.of(player);
    Part.Visit visit = visits.latest(player.id());
    return (savedVisit != null && savedVisit.stash() && transfers.isAt(player, savedVisit))
        || (visit != null
            && visit.stash()
            && policies.isTemporary(visit.world())
            && SavedVisit.on(visit).hasInWorld(player));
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
    return SavedVisit.isAway(player) || isFrozen(player);
  }

  /**
   * Whether a player with their own things is frozen, has been brought somewhere, or has been lent
   * flight or a shield, and so may not alter, use, open, pick up, drop or hurt anything anywhere.
   */
  public boolean isRestrained(HostPlayer player) {
    Part.Visit visit = visits.latest(player.id());
    return isFrozen(player)
        || (ReturnPoints.has(player) && !isStashed(player) && SavedVisit.of(player) != null)
        || (visit != null
            && (visit.fly() || visit.shield() || paused.contains(player.id()))
            && abilities.covers(player, visit));
  }

  /** Whether the bridge is teleporting a player, or is about to, which closes their windows. */
  public boolean isInTransit(HostPlayer player) {
    return teleports.isMoving(player.id()) || isFrozen(player);
  }

  /**
   * Whether a player has a visit that has not yet taken them in, or that they have strayed from.
   */
  public boolean isAbsent(HostPlayer player) {
    Part.Visit visit = visits.latest(player.id());
    SavedVisit savedVisit = SavedVisit.of(player);
    return visit != null
        && (savedVisit == null || !savedVisit.isOn(visit) || present(player) == null);
  }

  /** Whether a game may teleport a player, for whom that must be no other way into their visit. */
  public boolean admits(HostPlayer player, Location to) {
    Part.Visit visit = visits.latest(player.id());
    return visit == null
        || !isAbsent(player)
        || !to.isIn(visit.world(), SavedVisit.areaOf(visit))
        || transfers.readmit(player, visit);
  }

  /**
   * Saves an item, in the form of {@link HostInventory#copy}, for later delivery to a player. The
   * caller must remove the original.
   */
  public void keep(HostPlayer player, String item) {
    stashes.keep(player, List.of(item));
  }

  /** Where a player must respawn, if a visit decides that. */
  public @Nullable Location respawnPoint(HostPlayer player) {
    Part.Visit visit = visits.latest(player.id());
    return visit != null
            && visit.stash()
            && transfers.isOpen(visit)
            && isInMatch(player)
            && SavedVisit.on(visit).hasInWorld(player)
        ? visit.entrance()
        : null;
  }

  /** Whether a fall is harmless because flight was just taken back. It is so for one landing. */
  public boolean cushionsFall(HostPlayer player) {
    return abilities.land(player);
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
    if (visits.latest(player.id()) != null && paused.add(player.id())) {
      player.send(notices.say(Notice.PAUSED));
    }
  }

  /** Tells those who were told of the pause that it is over. */
  @Override
  public void resume() {
    online(paused).forEach(player -> player.send(notices.say(Notice.RESUMED)));
    paused.clear();
    pendingReturns.resume();
  }

  /** Whether a world was made for stashed visits, and a player has none there. */
  public boolean isOutsider(HostPlayer player, String world) {
    Part.Visit own = visits.latest(player.id());
    return (own == null || !own.world().equals(world)) && hasMatch(world);
  }

  /** Whether a world will be deleted, with whatever lies in it. */
  public boolean isTemporary(String world) {
    return policies.isTemporary(world);
  }

  boolean hasMatch(String world) {
    return policies.isTemporary(world) && visits.hasStashIn(world);
  }

  /** Clears a stashed player's slots for tokens, and returns whether they should hold any. */
  boolean makeRoomForTokens(HostPlayer player) {
    SavedVisit savedVisit = SavedVisit.of(player);
    if (savedVisit == null || !savedVisit.stash() || !savedVisit.hasInWorld(player)) {
      return false;
    }
    // In another mode, a plugin may have swapped in that mode's inventory.
    restoreMode(player);
    stashes.holdReceivedItems(player);
    return true;
  }

  private void advance(HostPlayer player, BooleanSupplier hasTime) {
    Part.Visit visit = visits.latest(player.id());
    // Lent flight is taken back first, or it would be packed as the player's own.
    abilities.update(player, visit);
    if (!stepped || hasTime.getAsBoolean()) {
      stepped |= transfers.step(player, visit);
    }
    limitFlight(player);
    if (visit == null && SavedVisit.of(player) == null && !isStashed(player)) {
      watched.remove(player.id());
      transfers.forget(player.id());
    }
  }

  private void restoreMode(HostPlayer player) {
    SavedVisit savedVisit = isStashed(player) ? SavedVisit.of(player) : null;
    if (savedVisit != null && savedVisit.stash()) {
      Stashes.setMode(player, savedVisit.mode());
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
    Part.Visit visit = visits.latest(player.id());
    return visit != null && player.location().isIn(visit.world(), SavedVisit.areaOf(visit))
        ? visit
        : null;
  }
}
