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
 * each world never sees a token. Used on the server thread.
 */
final class Stays {
  private static final int RETRY_TICKS = 60;

  /** After this many refusals of the way back, the main spawn is tried as well. */
  private static final int PATIENCE = 3;

  /** A run of refused teleports, and the tick of the next try. */
  private record Refusals(int count, long retryAt) {}

  private final Host host;
  private final Teleports teleports;
  private final Policies policies;
  private final Stashes stashes;
  private final Origins origins;
  private final Loans loans;
  private final Notices notices;
  private final Function<HostPlayer, @Nullable String> hindrance;
  private final Map<UUID, Refusals> inward = new HashMap<>();
  private final Map<UUID, Refusals> outward = new HashMap<>();

  /** The {@code since} of the visit that each player has been told is waiting for them. */
  private final Map<UUID, Long> told = new HashMap<>();

  /** Where those stood in their match who were taken home only to be stashed anew. */
  private final Map<UUID, Location> interrupted = new HashMap<>();

  private long ticks;

  Stays(
      Host host,
      Teleports teleports,
      Policies policies,
      Stashes stashes,
      Origins origins,
      Loans loans,
      Notices notices,
      Function<HostPlayer, @Nullable String> hindrance) {
    this.host = host;
    this.teleports = teleports;
    this.policies = policies;
    this.stashes = stashes;
    this.origins = origins;
    this.loans = loans;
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

  /** Whether a player is at a stay: in its area, or anywhere in a world that was made for it. */
  boolean isAt(HostPlayer player, Stay stay) {
    return player.location().isIn(stay.world(), stay.area())
        || (stay.stash() && stay.hasInWorld(player) && policies.isTemporary(stay.world()));
  }

  /** Takes one step toward the player being on this visit, and returns whether there was one. */
  boolean step(HostPlayer player, Part.@Nullable Visit visit) {
    if (player.isDead() || teleports.isMoving(player.id())) {
      return false;
    }
    Stay stay = Stay.of(player);
    if (Stashes.holds(player) && (stay == null || !stay.stash())) {
      return undoEarlyStash(player);
    }
    if (stay != null && Stashes.holds(player) && !stay.hasInWorld(player)) {
      Stashes.setMode(player, stay.mode());
      stashes.unpack(player);
      return true;
    }
    if (stay != null && (visit == null || !leadsTo(player, stay, visit))) {
      return leave(player, stay);
    }
    if (visit == null) {
      return false;
    }
    if (stay == null || !stay.isOn(visit)) {
      return enter(player, visit, stay);
    }
    boolean inArea = player.location().isIn(visit.world(), visit.area());
    if (!visit.stash()) {
      return !inArea && Origins.has(player) && sendStrayHome(player);
    }
    if (!Stashes.holds(player) && isAt(player, stay)) {
      stashes.pack(player, stay.mode());
      return true;
    }
    return !inArea
        && (visit.entrance() != null || !Stashes.holds(player))
        && enter(player, visit, stay);
  }

  /** Takes that step for a player who is logging in, if it is to stash them where they stand. */
  void resume(HostPlayer player, Part.Visit visit) {
    Stay stay = Stay.of(player);
    if (player.isDead() || Stashes.holds(player) || !visit.stash()) {
      return;
    }
    if (stay != null && stay.isOn(visit) && isAt(player, stay)) {
      stashes.pack(player, stay.mode());
    } else if (!mustBring(player, visit) && (stay == null || leadsTo(player, stay, visit))) {
      enter(player, visit, stay);
    }
  }

  /** Notes where a player who has strayed is brought from, unless they may not be brought. */
  boolean readmit(HostPlayer player, Part.Visit visit) {
    Stay stay = Stay.of(player);
    boolean allowed =
        Stashes.holds(player)
            || (stay != null
                && stay.isOn(visit)
                && (visit.stash() ? isAt(player, stay) : hindrance.apply(player) == null));
    if (allowed && !visit.stash() && !Origins.has(player)) {
      origins.note(player);
    }
    return allowed;
  }

  /** Whether a player can go on from a stay to a visit without going home first. */
  private boolean leadsTo(HostPlayer player, Stay stay, Part.Visit visit) {
    if (visit.since() < stay.since()) {
      return false;
    }
    return stay.stash()
        ? visit.stash() && visit.world().equals(stay.world())
        : stay.isOn(visit) || mayEnter(player, visit);
  }

  private boolean mayEnter(HostPlayer player, Part.Visit visit) {
    if (!isOpen(visit) || (mustBring(player, visit) && !isDue(inward, player))) {
      return false;
    }
    if (visit.stash() && visit.entrance() == null && !Stay.on(visit).hasInWorld(player)) {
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

  private boolean enter(HostPlayer player, Part.Visit visit, @Nullable Stay earlier) {
    if (!mayEnter(player, visit)) {
      return false;
    }
    Stay stay = Stay.on(visit);
    Stay.note(player, stay);
    outward.remove(player.id());
    Location entrance = mustBring(player, visit) ? entrance(player, visit) : null;
    boolean inside =
        Stashes.holds(player)
            || (visit.stash() && stay.hasInWorld(player) && policies.isTemporary(stay.world()));
    if (visit.stash() && (inside || entrance == null)) {
      stashes.pack(player, stay.mode());
    }
    if (entrance == null) {
      return true;
    }
    // Somebody who goes from one site to the next returns to where they were before the first.
    boolean fromHome = !inside && !Origins.has(player);
    if (fromHome) {
      origins.note(player);
    }
    teleports.attempt(
        player,
        entrance,
        (same, moved) -> {
          if (moved && same.location().isIn(stay.world(), stay.area())) {
            inward.remove(same.id());
            loans.land(same);
            return;
          }
          refuse(inward, same, Notice.NOT_BROUGHT);
          if (!moved && !inside) {
            Stay.note(same, earlier);
            if (fromHome) {
              Origins.forget(same);
            }
          }
        });
    return true;
  }

  private @Nullable Location entrance(HostPlayer player, Part.Visit visit) {
    Location stood = interrupted.remove(player.id());
    return stood != null && stood.isIn(visit.world(), visit.area()) ? stood : visit.entrance();
  }

  private boolean leave(HostPlayer player, Stay stay) {
    if (Stashes.holds(player)) {
      Stashes.setMode(player, stay.mode());
    } else if (stay.hasInWorld(player)) {
      stashes.keepLoginGifts(player);
    }
    boolean toExit =
        !stay.exit().isEmpty() && (stay.stash() || Origins.has(player) || isAt(player, stay));
    boolean evicted = stay.stash() && stay.hasInWorld(player) && policies.isTemporary(stay.world());
    if (!toExit && !evicted && !Origins.has(player)) {
      stashes.unpack(player);
      finish(player);
      return true;
    }
    if (!isDue(outward, player) || !(toExit || origins.load(player))) {
      return false;
    }

    boolean stashed = Stashes.holds(player);
    stashes.unpack(player);
    goBack(
        player,
        toExit ? teleports.spawn(stay.exit()) : origins.safePlace(player),
        this::finish,
        // What they are given while they wait must be kept, as during the match.
        stuck -> {
          if (stashed && !stuck.isDead() && stay.hasInWorld(stuck)) {
            stashes.pack(stuck, stay.mode());
          }
        });
    return true;
  }

  /** The stay remains, so only a later visit brings them again. */
  private boolean sendStrayHome(HostPlayer player) {
    if (!isDue(outward, player) || !origins.load(player)) {
      return false;
    }
    goBack(
        player,
        origins.safePlace(player),
        home -> {
          Origins.forget(home);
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
    if (!Origins.has(player)) {
      unpack.accept(player);
    } else if (isDue(outward, player) && origins.load(player)) {
      interrupted.put(player.id(), player.location());
      goBack(player, origins.safePlace(player), unpack, stuck -> {});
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
    teleports.attempt(
        player,
        to == null ? teleports.spawn(host.mainWorld()) : to,
        (same, moved) -> {
          Refusals earlier = outward.get(same.id());
          if (moved) {
            outward.remove(same.id());
            loans.land(same);
            if (same.mayFly() && origins.isAloft(same.location())) {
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
    boolean away = Stay.isAway(player);
    Stay.note(player, null);
    Origins.forget(player);
    Logins.forget(player);
    if (away) {
      player.save();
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
