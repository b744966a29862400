package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.host.Mount;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.scene.Keeper;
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
public final class Seats implements Keeper {
  /** Where a player who left while seated stands at their next login. A seat may be in mid-air. */
  private static final String EXIT_NOTE = "seat_exit";

  /** A player who is further than this from a seat may not have been sent its chunk. */
  private static final double IN_SIGHT = 24;

  /** A player who got off and is further than this from the seat was taken somewhere. */
  private static final double BESIDE = 3;

  private static final int RETRY_TICKS = 20;

  private static final class Sitting {
    final Entry entry;
    final Part.Seat seat;
    @Nullable Mount mount;
    boolean stood;

    /** The tick before which the player is not sent for again. */
    long fetchAt;

    Sitting(Entry entry, Part.Seat seat) {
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
  private final Map<UUID, Sitting> sittings = new HashMap<>();

  /** Removed in this tick. A change comes as a removal and an addition, and needs no exit. */
  private final List<Sitting> ended = new ArrayList<>();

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
      Sitting earlier = sittings.put(seat.player(), new Sitting(entry, seat));
      if (earlier != null) {
        ended.add(earlier);
      }
    }
  }

  @Override
  public void remove(Entry entry) {
    if (entry.part() instanceof Part.Seat seat) {
      Sitting sitting = sittings.get(seat.player());
      if (sitting != null && sitting.entry.equals(entry)) {
        sittings.remove(seat.player());
        ended.add(sitting);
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

  /** Logging out is not getting up. */
  @Override
  public void quit(HostPlayer player) {
    Sitting sitting = sittings.get(player.id());
    if (sitting != null) {
      sitting.unmount();
      sitting.stood = false;
    }
  }

  /** Says again who has got up, since the sidecar may not have heard. */
  @Override
  public void resume() {
    for (Sitting sitting : sittings.values()) {
      HostPlayer player = host.player(sitting.seat.player());
      if (sitting.stood && player != null) {
        report(player, sitting);
      }
    }
  }

  @Override
  public void tick(BooleanSupplier hasTime) {
    ticks++;
    for (Sitting sitting : ended) {
      HostPlayer player = host.player(sitting.seat.player());
      if (player != null && sitting.mount != null && !sittings.containsKey(player.id())) {
        leave(player, sitting);
      }
      sitting.unmount();
    }
    ended.clear();
    for (Sitting sitting : sittings.values()) {
      HostPlayer player = host.player(sitting.seat.player());
      if (player != null && !sitting.stood) {
        keep(player, sitting);
      }
    }
  }

  /** Takes every mount out of the world. */
  @Override
  public void close() {
    ended.forEach(Sitting::unmount);
    sittings.values().forEach(Sitting::unmount);
  }

  private void keep(HostPlayer player, Sitting sitting) {
    Mount mount = sitting.mount;
    if (mount == null) {
      // A visit minds danger and notes the way back, so it is the one to bring its player.
      if (!player.isDead() && !teleports.isMoving(player.id()) && !visits.isAbsent(player)) {
        seat(player, sitting);
      }
    } else if (!mount.isPresent() || player.isDead()) {
      sitting.unmount();
    } else if (!mount.isRidden()) {
      sitting.stood = true;
      leave(player, sitting);
      report(player, sitting);
    }
  }

  private void seat(HostPlayer player, Sitting sitting) {
    Location at = sitting.seat.at();
    Chunk chunk = Chunk.of(at);
    if (player.location().distanceTo(at) <= IN_SIGHT && host.population().isLoaded(chunk)) {
      player.setNote(EXIT_NOTE, Codec.toJson(sitting.seat.exit()));
      sitting.mount = player.sit(at);
    } else if (ticks >= sitting.fetchAt) {
      sitting.fetchAt = ticks + RETRY_TICKS;
      teleports.move(player, at, moved -> {});
    }
  }

  private void leave(HostPlayer player, Sitting sitting) {
    sitting.unmount();
    player.setNote(EXIT_NOTE, null);
    if (!teleports.isMoving(player.id())
        && player.location().distanceTo(sitting.seat.at()) <= BESIDE) {
      teleports.move(player, sitting.seat.exit(), moved -> {});
    }
  }

  private void report(HostPlayer player, Sitting sitting) {
    uplink.send(new Up.Stood(player.identity(), sitting.entry.key(), sitting.entry.hash()));
  }
}
