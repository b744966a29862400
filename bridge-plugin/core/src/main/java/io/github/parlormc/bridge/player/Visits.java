package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.scene.Keeper;
import io.github.parlormc.bridge.wire.Codec;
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
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Brings players to a site, lends them flight and safety there, and undoes it all afterwards. What
 * must be undone is noted in the player's own saved data, so it is undone after any crash, with or
 * without the sidecar. Used on the server thread.
 */
public final class Visits implements Keeper {
  private static final String STAY_NOTE = "visit";
  private static final String ORIGIN_NOTE = "origin";
  private static final String FLIGHT_NOTE = "lent_flight";
  private static final int LANDING_TICKS = 300;

  /** The visit that a player has been taken to. */
  private record Stay(long since, String world, Box area) {}

  private final Host host;
  private final Teleports teleports;
  private final Map<UUID, List<Part.Visit>> visits = new HashMap<>();
  private final Set<UUID> paused = new HashSet<>();

  /** Players whose notes may not agree with their visit. */
  private final Set<UUID> unsettled = new HashSet<>();

  /** Ticks left in which a player who lost flight may land unhurt. */
  private final Map<UUID, Integer> landing = new HashMap<>();

  public Visits(Host host, Teleports teleports) {
    this.host = host;
    this.teleports = teleports;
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

  public void tick() {
    landing.replaceAll((player, ticks) -> ticks - 1);
    landing.values().removeIf(ticks -> ticks <= 0);
    for (UUID id : List.copyOf(unsettled)) {
      HostPlayer player = host.player(id);
      if (player == null || !teleports.isMoving(id)) {
        unsettled.remove(id);
        if (player != null) {
          settle(player);
        }
      }
    }
    online(visits.keySet()).forEach(this::lendFlight);
  }

  /** Whether a player can neither be hurt nor hurt others. */
  public boolean shields(HostPlayer player) {
    Part.Visit visit = present(player);
    return visit != null && visit.shield();
  }

  /** Whether a fall is harmless because flight was just taken back. It is so for one landing. */
  public boolean cushionsFall(HostPlayer player) {
    return landing.remove(player.id()) != null;
  }

  /** Tells a player, if they are on a visit and don't know yet, that the sidecar is away. */
  public void pause(HostPlayer player) {
    if (visits.containsKey(player.id()) && paused.add(player.id())) {
      player.send(Notices.PAUSED);
    }
  }

  /** Tells those who were told of the pause that it is over. */
  public void resume() {
    online(paused).forEach(player -> player.send(Notices.RESUMED));
    paused.clear();
  }

  private void settle(HostPlayer player) {
    Part.Visit visit = latest(player.id());
    Stay stay = read(player, STAY_NOTE, Stay.class);
    if (stay != null && (visit == null || visit.since() < stay.since)) {
      leave(player, stay);
    } else if (visit != null && (stay == null || visit.since() > stay.since)) {
      enter(player, visit);
    }
    lendFlight(player);
  }

  private void enter(HostPlayer player, Part.Visit visit) {
    Location entrance = visit.entrance();
    Location at = player.location();
    player.setNote(STAY_NOTE, Codec.toJson(new Stay(visit.since(), visit.world(), area(visit))));
    if (entrance != null && !at.isIn(visit.world(), visit.site())) {
      // Somebody who goes from one site to the next returns to where they were before the first.
      if (player.note(ORIGIN_NOTE) == null) {
        player.setNote(ORIGIN_NOTE, Codec.toJson(at));
      }
      teleports.move(player, entrance, moved -> {});
    }
  }

  /** Somebody who has gone elsewhere by their own means is left there. */
  private void leave(HostPlayer player, Stay stay) {
    Location origin = read(player, ORIGIN_NOTE, Location.class);
    Consumer<HostPlayer> forget =
        moved -> {
          moved.setNote(STAY_NOTE, null);
          moved.setNote(ORIGIN_NOTE, null);
        };
    if (origin != null && player.location().isIn(stay.world, stay.area)) {
      teleports.move(player, origin, forget);
    } else {
      forget.accept(player);
    }
  }

  /** Takes back only flight that it lent, so a player who could fly before still can. */
  private void lendFlight(HostPlayer player) {
    Part.Visit visit = present(player);
    if (visit != null && visit.fly()) {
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
    return visit != null && player.location().isIn(visit.world(), area(visit)) ? visit : null;
  }

  private Part.@Nullable Visit latest(UUID player) {
    return visits.getOrDefault(player, List.of()).stream()
        .max(Comparator.comparingLong(Part.Visit::since))
        .orElse(null);
  }

  private static Box area(Part.Visit visit) {
    return visit.site().grow(visit.range());
  }

  private static <T extends Record> @Nullable T read(
      HostPlayer player, String note, Class<T> type) {
    String json = player.note(note);
    return json == null ? null : Codec.fromJson(json, type);
  }
}
