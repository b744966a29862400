package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.guard.Policies;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.wire.Part;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Takes a player to a visit and back. What must be undone is noted in the player's own saved data,
 * so it is undone after any crash, with or without the sidecar. Things are packed only after the
 * teleport there and unpacked before the teleport back, so a plugin that keeps an inventory for
 * each world never sees a token. A player whose last save failed takes no step. Used on the server
 * thread.
 */
final class VisitTransfers {
  private static final int RETRY_TICKS = 60;

  /** After this many refusals of the way back, the main spawn is tried as well. */
  private static final int PATIENCE = 3;

  /** A run of refused teleports, and the tick of the next try. */
  private record Refusals(int count, long retryAt) {}

  private final Host host;
  private final Teleports teleports;
  private final PlayerSaves saves;
  private final Policies policies;
  private final Stashes stashes;
  private final ReturnPoints returnPoints;
  private final TemporaryAbilities abilities;
  private final Notices notices;
  private final Function<HostPlayer, @Nullable String> hindrance;
  private final Map<UUID, Refusals> inward = new HashMap<>();
  private final Map<UUID, Refusals> outward = new HashMap<>();

  /** The {@code since} of the visit that each player has been told is waiting for them. */
  private final Map<UUID, Long> told = new HashMap<>();

  /**
   * Where players stood in their match before {@link #undoEarlyStash} sent them back, so that they
   * return to the same spot.
   */
  private final Map<UUID, Location> interrupted = new HashMap<>();

  private long ticks;

  VisitTransfers(
      Host host,
      Teleports teleports,
      PlayerSaves saves,
      Policies policies,
      Stashes stashes,
      ReturnPoints returnPoints,
      TemporaryAbilities abilities,
      Notices notices,
      Function<HostPlayer, @Nullable String> hindrance) {
    this.host = host;
    this.teleports = teleports;
    this.saves = saves;
    this.policies = policies;
    this.stashes = stashes;
    this.returnPoints = returnPoints;
    this.abilities = abilities;
    this.notices = notices;
    this.hindrance = hindrance;
  }

  void tick() {
    ticks++;
  }

  void forget(UUID player) {
    inward.remove(player);
    outward.remove(player);
    told.remove(player);
    interrupted.remove(player);
  }

  /** Whether a visit's world is there to go to. */
  boolean isOpen(Part.Visit visit) {
    return host.world(visit.world()) != null && !policies.isRefused(visit.world());
  }

  /**
   * Whether a player is at a saved visit: in its area, or anywhere in a world that was made for it.
   */
  boolean isAt(HostPlayer player, SavedVisit savedVisit) {
    return player.location().isIn(savedVisit.world(), savedVisit.area())
        || (savedVisit.stash()
            && savedVisit.hasInWorld(player)
            && policies.isTemporary(savedVisit.world()));
  }

  /** Takes one step toward the player being on this visit, and returns whether there was one. */
  boolean step(HostPlayer player, Part.@Nullable Visit visit) {
    if (player.isDead() || teleports.isMoving(player.id()) || saves.isUnsaved(player)) {
      return false;
    }
    SavedVisit savedVisit = SavedVisit.of(player);
    if (Stashes.holds(player) && (savedVisit == null || !savedVisit.stash())) {
      return undoEarlyStash(player);
    }
    if (savedVisit != null && Stashes.holds(player) && !savedVisit.hasInWorld(player)) {
      Stashes.setMode(player, savedVisit.mode());
      stashes.unpack(player);
      return true;
    }
    if (savedVisit != null && (visit == null || !leadsTo(player, savedVisit, visit))) {
      return leave(player, savedVisit);
    }
    if (visit == null) {
      return false;
    }
    if (savedVisit == null || !savedVisit.isOn(visit)) {
      return enter(player, visit, savedVisit);
    }
    boolean inArea = player.location().isIn(visit.world(), SavedVisit.areaOf(visit));
    if (!visit.stash()) {
      return !inArea && ReturnPoints.has(player) && returnFromOutOfRange(player);
    }
    if (!Stashes.holds(player) && isAt(player, savedVisit)) {
      stashes.pack(player, savedVisit.mode());
      return true;
    }
    return !inArea
        && (visit.entrance() != null || !Stashes.holds(player))
        && enter(player, visit, savedVisit);
  }

  /** Takes that step for a player who is logging in, if it is to stash them where they stand. */
  void resume(HostPlayer player, Part.Visit visit) {
    SavedVisit savedVisit = SavedVisit.of(player);
    if (player.isDead() || Stashes.holds(player) || !visit.stash()) {
      return;
    }
    if (savedVisit != null && savedVisit.isOn(visit) && isAt(player, savedVisit)) {
      stashes.pack(player, savedVisit.mode());
    } else if (!mustBring(player, visit)
        && (savedVisit == null || leadsTo(player, savedVisit, visit))) {
      enter(player, visit, savedVisit);
    }
  }

  /** Notes where a player who has strayed is brought from, unless they may not be brought. */
  boolean readmit(HostPlayer player, Part.Visit visit) {
    SavedVisit savedVisit = SavedVisit.of(player);
    boolean allowed =
        Stashes.holds(player)
            || (savedVisit != null
                && savedVisit.isOn(visit)
                && (visit.stash() ? isAt(player, savedVisit) : hindrance.apply(player) == null));
    if (allowed && !visit.stash() && !ReturnPoints.has(player)) {
      returnPoints.note(player);
    }
    return allowed;
  }

  /**
   * Whether a player can go straight from their saved visit to this one, without returning first.
   */
  private boolean leadsTo(HostPlayer player, SavedVisit savedVisit, Part.Visit visit) {
    if (visit.since() < savedVisit.since()) {
      return false;
    }
    return savedVisit.stash()
        ? visit.stash() && visit.world().equals(savedVisit.world())
        : savedVisit.isOn(visit) || mayEnter(player, visit);
  }

  private boolean mayEnter(HostPlayer player, Part.Visit visit) {
    if (!isOpen(visit) || (mustBring(player, visit) && !isDue(inward, player))) {
      return false;
    }
    if (visit.stash() && visit.entrance() == null && !SavedVisit.on(visit).hasInWorld(player)) {
      return false;
    }
    String hindered = visit.stash() || mustBring(player, visit) ? hindrance.apply(player) : null;
    if (hindered != null && !Objects.equals(told.put(player.id(), visit.since()), visit.since())) {
      player.send(notices.say(hindered.equals("world") ? Notice.WRONG_WORLD : Notice.IN_DANGER));
    }
    return hindered == null;
  }

  private static boolean mustBring(HostPlayer player, Part.Visit visit) {
    return visit.entrance() != null && !player.location().isIn(visit.world(), visit.site());
  }

  private boolean enter(HostPlayer player, Part.Visit visit, @Nullable SavedVisit earlier) {
    if (!mayEnter(player, visit) || (mustBring(player, visit) && !saveFor(player, visit.world()))) {
      return false;
    }
    SavedVisit savedVisit = SavedVisit.on(visit);
    SavedVisit.note(player, savedVisit);
    outward.remove(player.id());
    Location entrance = mustBring(player, visit) ? entrance(player, visit) : null;
    boolean inside =
        Stashes.holds(player)
            || (visit.stash()
                && savedVisit.hasInWorld(player)
                && policies.isTemporary(savedVisit.world()));
    if (visit.stash() && (inside || entrance == null)) {
      stashes.pack(player, savedVisit.mode());
    }
    if (entrance == null) {
      return true;
    }
    // Somebody who goes from one site to the next returns to where they were before the first.
    boolean fromHome = !inside && !ReturnPoints.has(player);
    if (fromHome) {
      returnPoints.note(player);
    }
    teleports.attempt(
        player,
        entrance,
        (same, moved) -> {
          if (moved && same.location().isIn(savedVisit.world(), savedVisit.area())) {
            inward.remove(same.id());
            abilities.land(same);
            return;
          }
          refuse(inward, same, Notice.NOT_BROUGHT);
          if (!moved && !inside) {
            SavedVisit.note(same, earlier);
            if (fromHome) {
              ReturnPoints.forget(same);
            }
          }
        });
    return true;
  }

  /**
   * Saves a player who is about to change world, and returns whether they may. A failing disk must
   * show before the teleport, since another plugin's files move on with it.
   */
  private boolean saveFor(HostPlayer player, String world) {
    return player.location().world().equals(world) || saves.save(player);
  }

  private @Nullable Location entrance(HostPlayer player, Part.Visit visit) {
    Location stood = interrupted.remove(player.id());
    return stood != null && stood.isIn(visit.world(), SavedVisit.areaOf(visit))
        ? stood
        : visit.entrance();
  }

  private boolean leave(HostPlayer player, SavedVisit savedVisit) {
    if (Stashes.holds(player)) {
      Stashes.setMode(player, savedVisit.mode());
    } else if (savedVisit.hasInWorld(player)) {
      stashes.holdLoginItems(player);
    }
    boolean toExit =
        !savedVisit.exit().isEmpty()
            && (savedVisit.stash() || ReturnPoints.has(player) || isAt(player, savedVisit));
    boolean evicted =
        savedVisit.stash()
            && savedVisit.hasInWorld(player)
            && policies.isTemporary(savedVisit.world());
    if (!toExit && !evicted && !ReturnPoints.has(player)) {
      stashes.unpack(player);
      finish(player);
      return true;
    }
    if (!isDue(outward, player) || !(toExit || returnPoints.load(player))) {
      return false;
    }

    boolean stashed = Stashes.holds(player);
    stashes.unpack(player);
    goBack(
        player,
        toExit ? teleports.spawn(savedVisit.exit()) : returnPoints.safePlace(player),
        this::finish,
        // What they are given while they wait must be kept, as during the match.
        stuck -> {
          if (stashed && !stuck.isDead() && savedVisit.hasInWorld(stuck)) {
            stashes.pack(stuck, savedVisit.mode());
          }
        });
    return true;
  }

  /**
   * Sends back a player who left the visit's area. The saved visit remains, so only a later visit
   * brings them again.
   */
  private boolean returnFromOutOfRange(HostPlayer player) {
    if (!isDue(outward, player) || !returnPoints.load(player)) {
      return false;
    }
    goBack(
        player,
        returnPoints.safePlace(player),
        home -> {
          ReturnPoints.forget(home);
          home.send(notices.say(Notice.RETURNED));
        },
        stuck -> {});
    return true;
  }

  /** Things that were packed before the teleport belong to the inventory of the world they left. */
  private boolean undoEarlyStash(HostPlayer player) {
    Consumer<HostPlayer> unpack =
        home -> {
          stashes.unpack(home);
          finish(home);
        };
    if (!ReturnPoints.has(player)) {
      unpack.accept(player);
    } else if (isDue(outward, player) && returnPoints.load(player)) {
      interrupted.put(player.id(), player.location());
      goBack(player, returnPoints.safePlace(player), unpack, stuck -> {});
    } else {
      return false;
    }
    return true;
  }

  private void goBack(
      HostPlayer player,
      @Nullable Location to,
      Consumer<HostPlayer> arrived,
      Consumer<HostPlayer> refused) {
    Location place = to == null ? teleports.spawn(host.mainWorld()) : to;
    if (!saveFor(player, place.world())) {
      refused.accept(player);
      return;
    }
    teleports.attempt(
        player,
        place,
        (same, moved) -> {
          Refusals earlier = outward.get(same.id());
          if (moved) {
            outward.remove(same.id());
            abilities.land(same);
            if (same.mayFly() && returnPoints.isAloft(same.location())) {
              same.takeOff();
            }
            arrived.accept(same);
          } else if (to != null && earlier != null && earlier.count >= PATIENCE) {
            goBack(same, null, arrived, refused);
          } else {
            refuse(outward, same, Notice.NOT_RETURNED);
            refused.accept(same);
          }
        });
  }

  private void finish(HostPlayer player) {
    boolean away = SavedVisit.isAway(player);
    SavedVisit.note(player, null);
    ReturnPoints.forget(player);
    LoginInventories.forget(player);
    if (away) {
      saves.save(player);
    }
    if (!player.isDead()) {
      stashes.deliver(player);
    }
  }

  private boolean isDue(Map<UUID, Refusals> refusals, HostPlayer player) {
    Refusals run = refusals.get(player.id());
    return run == null || ticks >= run.retryAt;
  }

  private void refuse(Map<UUID, Refusals> refusals, HostPlayer player, Notice notice) {
    Refusals run = refusals.get(player.id());
    refusals.put(player.id(), new Refusals(run == null ? 1 : run.count + 1, ticks + RETRY_TICKS));
    if (run == null) {
      player.send(notices.say(notice));
    }
  }
}
