package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.scene.Keeper;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Knows who is on which visit, and what that lends and forbids them. Used on the server thread. */
public final class Visits implements Keeper {
  private static final String FLIGHT_NOTE = "lent_flight";
  private static final int LANDING_TICKS = 300;

  /** How often stashed players who are out of range are fetched back. */
  private static final int FETCH_TICKS = 10;

  private final Notices notices;
  private final Host host;
  private final Teleports teleports;
  private final Stays stays;
  private final Map<UUID, List<Part.Visit>> visits = new HashMap<>();
  private final Set<UUID> paused = new HashSet<>();

  /** Players whose notes may not agree with their visit. */
  private final Set<UUID> unsettled = new HashSet<>();

  /** Ticks left in which a player who lost flight may land unhurt. */
  private final Map<UUID, Integer> landing = new HashMap<>();

  private long ticks;

  /** Takes nobody into the worlds that are {@code refused}. */
  public Visits(Host host, Teleports teleports, Predicate<String> refused, Notices notices) {
    this.notices = notices;
    this.host = host;
    this.teleports = teleports;
    stays = new Stays(host, teleports, refused);
  }

  @Override
  public void add(Entry entry) {
    if (entry.part() instanceof Part.Visit visit) {
      visits.computeIfAbsent(visit.player(), unused -> new ArrayList<>()).add(visit);
      unsettled.add(visit.player());
    }
  }

  @Override
  public void remove(Entry entry) {
    if (entry.part() instanceof Part.Visit visit) {
      List<Part.Visit> own = visits.get(visit.player());
      if (own != null && own.remove(visit) && own.isEmpty()) {
        visits.remove(visit.player());
      }
      unsettled.add(visit.player());
    }
  }

  public void joined(HostPlayer player) {
    unsettled.add(player.id());
    paused.remove(player.id());
  }

  /** Takes players in or out while there is time, and at least one. */
  public void tick(BooleanSupplier hasTime) {
    landing.replaceAll((player, left) -> left - 1);
    landing.values().removeIf(left -> left <= 0);
    unsettled.removeIf(id -> host.player(id) == null);
    for (HostPlayer player : online(unsettled)) {
      if (isMovable(player)) {
        unsettled.remove(player.id());
        // Lent flight must not be stashed as the player's own.
        lendFlight(player);
        if (!stays.settle(player, latest(player.id()))) {
          unsettled.add(player.id());
        } else if (!hasTime.getAsBoolean()) {
          break;
        }
      }
    }
    boolean fetchStrays = ticks++ % FETCH_TICKS == 0;
    for (HostPlayer player : online(visits.keySet())) {
      lendFlight(player);
      if (fetchStrays) {
        fetch(player);
      }
    }
  }

  /** Whether a player can neither be hurt nor hurt others, which no visitor can while paused. */
  public boolean shields(HostPlayer player) {
    Part.Visit visit = present(player);
    return visit != null && (visit.shield() || paused.contains(player.id()));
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

  /**
   * Whether a player's own things are put away. Such a player does not starve, keeps everything and
   * drops nothing at death, gains no experience or items, and can move items only among their own
   * storage slots and off hand.
   */
  public boolean isStashed(HostPlayer player) {
    return Stays.isStashed(player);
  }

  /** Whether a player's visit is one on which they only watch. */
  public boolean spectates(HostPlayer player) {
    Part.Visit visit = latest(player.id());
    return visit != null && visit.spectate();
  }

  /** Where a player must respawn, if a visit decides that. */
  public @Nullable Location respawnPoint(HostPlayer player) {
    Part.Visit visit = latest(player.id());
    return visit != null && visit.stash() && stays.isOpen(visit) ? visit.entrance() : null;
  }

  /** Whether a fall is harmless because flight was just taken back. It is so for one landing. */
  public boolean cushionsFall(HostPlayer player) {
    return landing.remove(player.id()) != null;
  }

  /** Tells a player, if they are on a visit and don't know yet, that the sidecar is away. */
  public void pause(HostPlayer player) {
    if (visits.containsKey(player.id()) && paused.add(player.id())) {
      player.send(notices.say(Notice.PAUSED));
    }
  }

  /** Tells those who were told of the pause that it is over. */
  public void resume() {
    online(paused).forEach(player -> player.send(notices.say(Notice.RESUMED)));
    paused.clear();
  }

  /** Brings back a stashed player whom another plugin, or a login, has put somewhere else. */
  private void fetch(HostPlayer player) {
    Location entrance = respawnPoint(player);
    if (entrance != null && isStashed(player) && isMovable(player) && present(player) == null) {
      teleports.move(player, entrance, moved -> {});
    }
  }

  private boolean isMovable(HostPlayer player) {
    return !player.isDead() && !teleports.isMoving(player.id());
  }

  /** Takes back only flight that it lent, so a player who could fly before still can. */
  private void lendFlight(HostPlayer player) {
    Part.Visit visit = present(player);
    if (visit != null && visit.fly() && visit.stash() == isStashed(player)) {
      if (!player.mayFly()) {
        player.setNote(FLIGHT_NOTE, "yes");
        player.setMayFly(true);
      }
    } else if (player.note(FLIGHT_NOTE) != null) {
      player.setMayFly(false);
      player.setNote(FLIGHT_NOTE, null);
      landing.put(player.id(), LANDING_TICKS);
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
