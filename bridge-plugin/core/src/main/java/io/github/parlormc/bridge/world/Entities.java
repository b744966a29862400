package io.github.parlormc.bridge.world;

import io.github.parlormc.bridge.guard.Attempts;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.player.Visits;
import io.github.parlormc.bridge.scene.PartHandler;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Keeps the described entities in the world while their chunks are loaded. Used on the server
 * thread.
 */
public final class Entities implements PartHandler {
  private static final int CHECK_TICKS = 10;

  private final Host host;
  private final Visits visits;
  private final Attempts attempts;
  private final Uplink uplink;
  private final Predicate<String> refused;
  private final LongSupplier unixMillis;
  private final Map<String, SpawnedEntity> byKey = new HashMap<>();

  /**
   * Parts removed in this tick. A change is a removal and an addition, and may reuse the entity.
   */
  private final Map<String, SpawnedEntity> removed = new HashMap<>();

  private boolean changed;
  private long ticks;

  /** Summons nothing in the worlds that are {@code refused}. */
  public Entities(
      Host host,
      Visits visits,
      Attempts attempts,
      Uplink uplink,
      Predicate<String> refused,
      LongSupplier unixMillis) {
    this.refused = refused;
    this.host = host;
    this.visits = visits;
    this.attempts = attempts;
    this.uplink = uplink;
    this.unixMillis = unixMillis;
  }

  @Override
  public void add(Entry entry) {
    if (entry.part() instanceof Part.Entity entity) {
      SpawnedEntity spawned = new SpawnedEntity(entry, entity);
      SpawnedEntity earlier = removed.get(entry.key());
      if (earlier != null) {
        spawned.inheritFrom(earlier);
      }
      byKey.put(entry.key(), spawned);
      changed = true;
    }
  }

  @Override
  public void remove(Entry entry) {
    SpawnedEntity spawned = byKey.remove(entry.key());
    SpawnedEntity earlier = spawned == null ? null : removed.put(entry.key(), spawned);
    if (earlier != null) {
      earlier.dismiss();
    }
  }

  /**
   * A player clicked an entity with either button. A click on a hunter is a blow, and is not
   * relayed.
   */
  public void touched(HostPlayer player, String key) {
    SpawnedEntity spawned = byKey.get(key);
    if (spawned != null && !spawned.hunts() && !player.isSpectator()) {
      attempts.touched(player, spawned.entry);
    }
  }

  /** An entity died. Unless it hunts, it simply comes back. */
  public void slain(String key) {
    SpawnedEntity spawned = byKey.get(key);
    if (spawned != null && spawned.hunts()) {
      spawned.slain = true;
      uplink.send(new Up.Slain(key, spawned.entry.hash()));
    }
  }

  /** Reports again the deaths that the sidecar may have missed. */
  @Override
  public void resume() {
    byKey.values().stream()
        .filter(spawned -> spawned.slain)
        .forEach(spawned -> slain(spawned.entry.key()));
  }

  /** Summons what is missing while there is time, and at least one. */
  @Override
  public void tick(BooleanSupplier hasTime) {
    removed.values().forEach(SpawnedEntity::dismiss);
    removed.clear();
    if (byKey.isEmpty()) {
      return;
    }
    boolean check = ticks++ % CHECK_TICKS == 0 || changed;
    changed = false;
    List<HostPlayer> prey = check ? attackable() : List.of();
    long now = unixMillis.getAsLong();
    for (SpawnedEntity spawned : byKey.values()) {
      try {
        if (check && !refused.test(spawned.world())) {
          // Once time is up the rest wait, as if they had just changed.
          changed |= spawned.check(host, now, prey, !changed) && !hasTime.getAsBoolean();
        }
        spawned.walk(host, now);
      } catch (IllegalArgumentException e) {
        spawned.broken = true;
        spawned.dismiss();
        uplink.send(new Up.Problem(spawned.entry.key(), String.valueOf(e.getMessage())));
      }
    }
  }

  /** Takes every entity out of the world. */
  @Override
  public void close() {
    removed.values().forEach(SpawnedEntity::dismiss);
    byKey.values().forEach(SpawnedEntity::dismiss);
  }

  private List<HostPlayer> attackable() {
    Set<String> worlds =
        byKey.values().stream()
            .filter(SpawnedEntity::hunts)
            .map(SpawnedEntity::world)
            .collect(Collectors.toSet());
    return host.players().stream()
        .filter(player -> worlds.contains(player.location().world()) && visits.isAttackable(player))
        .map(HostPlayer.class::cast)
        .toList();
  }
}
