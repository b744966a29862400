package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.host.Mount;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.scene.PartHandler;
import io.github.parlormc.bridge.wire.Codec;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Keeps players on their seats, and reports those who get up. Used on the server thread. */
public final class Seats implements PartHandler {
  /** Where a player who left while seated stands at their next login. A seat may be in mid-air. */
  private static final String EXIT_NOTE = "seat_exit";

  /** A player who is further than this from a seat may not have been sent its chunk. */
  private static final double IN_SIGHT = 24;

  /** A player who got off and is further than this from the seat was taken somewhere. */
  private static final double BESIDE = 3;

  private static final int RETRY_TICKS = 20;

  private static final class Occupancy {
    final Entry entry;
    final Part.Seat seat;
    @Nullable Mount mount;
    boolean stood;

    /** The earliest tick at which the player may be teleported to the seat again. */
    long fetchAt;

    Occupancy(Entry entry, Part.Seat seat) {
      this.entry = entry;
      this.seat = seat;
    }

    void unmount() {
      if (mount != null) {
        mount.remove();
        mount = null;
      }
    }
  }

  private final Host host;
  private final Teleports teleports;
  private final Visits visits;
  private final Uplink uplink;
  private final Map<UUID, Occupancy> occupancies = new HashMap<>();

  /** Removed in this tick. A change comes as a removal and an addition, and needs no exit. */
  private final List<Occupancy> ended = new ArrayList<>();

  private long ticks;

  public Seats(Host host, Teleports teleports, Visits visits, Uplink uplink) {
    this.visits = visits;
    this.host = host;
    this.teleports = teleports;
    this.uplink = uplink;
  }

  @Override
  public void add(Entry entry) {
    if (entry.part() instanceof Part.Seat seat) {
      Occupancy earlier = occupancies.put(seat.player(), new Occupancy(entry, seat));
      if (earlier != null) {
        ended.add(earlier);
      }
    }
  }

  @Override
  public void remove(Entry entry) {
    if (entry.part() instanceof Part.Seat seat) {
      Occupancy occupancy = occupancies.get(seat.player());
      if (occupancy != null && occupancy.entry.equals(entry)) {
        occupancies.remove(seat.player());
        ended.add(occupancy);
      }
    }
  }

  @Override
  public void joined(HostPlayer player) {
    String exit = player.note(EXIT_NOTE);
    if (exit != null) {
      player.setNote(EXIT_NOTE, null);
      teleports.move(player, Codec.fromJson(exit, Location.class), moved -> {});
    }
  }

  /** Removes the mount without reporting that the player stood up, so they sit again at login. */
  @Override
  public void quit(HostPlayer player) {
    Occupancy occupancy = occupancies.get(player.id());
    if (occupancy != null) {
      occupancy.unmount();
      occupancy.stood = false;
    }
  }

  /** Says again who has got up, since the sidecar may not have heard. */
  @Override
  public void resume() {
    for (Occupancy occupancy : occupancies.values()) {
      HostPlayer player = host.player(occupancy.seat.player());
      if (occupancy.stood && player != null) {
        report(player, occupancy);
      }
    }
  }

  @Override
  public void tick(BooleanSupplier hasTime) {
    ticks++;
    for (Occupancy occupancy : ended) {
      HostPlayer player = host.player(occupancy.seat.player());
      if (player != null && occupancy.mount != null && !occupancies.containsKey(player.id())) {
        leave(player, occupancy);
      }
      occupancy.unmount();
    }
    ended.clear();
    for (Occupancy occupancy : occupancies.values()) {
      HostPlayer player = host.player(occupancy.seat.player());
      if (player != null && !occupancy.stood) {
        keep(player, occupancy);
      }
    }
  }

  /** Takes every mount out of the world. */
  @Override
  public void close() {
    ended.forEach(Occupancy::unmount);
    occupancies.values().forEach(Occupancy::unmount);
  }

  private void keep(HostPlayer player, Occupancy occupancy) {
    Mount mount = occupancy.mount;
    if (mount == null) {
      // A player with a visit is brought by the visit, which checks for danger and saves the way
      // back.
      if (!player.isDead() && !teleports.isMoving(player.id()) && !visits.isAbsent(player)) {
        seat(player, occupancy);
      }
    } else if (!mount.isPresent() || player.isDead()) {
      occupancy.unmount();
    } else if (!mount.isRidden()) {
      occupancy.stood = true;
      leave(player, occupancy);
      report(player, occupancy);
    }
  }

  private void seat(HostPlayer player, Occupancy occupancy) {
    Location at = occupancy.seat.at();
    Chunk chunk = Chunk.of(at);
    if (player.location().distanceTo(at) <= IN_SIGHT && host.entityStore().isLoaded(chunk)) {
      player.setNote(EXIT_NOTE, Codec.toJson(occupancy.seat.exit()));
      occupancy.mount = player.sit(at);
    } else if (ticks >= occupancy.fetchAt) {
      occupancy.fetchAt = ticks + RETRY_TICKS;
      teleports.move(player, at, moved -> {});
    }
  }

  private void leave(HostPlayer player, Occupancy occupancy) {
    occupancy.unmount();
    player.setNote(EXIT_NOTE, null);
    if (!teleports.isMoving(player.id())
        && player.location().distanceTo(occupancy.seat.at()) <= BESIDE) {
      teleports.move(player, occupancy.seat.exit(), moved -> {});
    }
  }

  private void report(HostPlayer player, Occupancy occupancy) {
    uplink.send(new Up.Stood(player.identity(), occupancy.entry.key(), occupancy.entry.hash()));
  }
}
