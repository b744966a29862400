package io.github.parlormc.bridge.world;

import io.github.parlormc.bridge.guard.Attempts;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.player.Visits;
import io.github.parlormc.bridge.scene.Keeper;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import java.util.ArrayList;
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
public final class Entities implements Keeper {
  private static final int CHECK_TICKS = 10;

  private final Host host;
  private final Visits visits;
  private final Attempts attempts;
  private final Uplink uplink;
  private final Predicate<String> refused;
  private final LongSupplier unixMillis;
  private final Map<String, Actor> actors = new HashMap<>();

  /** Removed in this tick. A change comes as a removal and an addition, and may keep the body. */
  private final Map<String, Actor> departed = new HashMap<>();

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
      Actor actor = new Actor(entry, entity);
      Actor earlier = departed.get(entry.key());
      if (earlier != null) {
        actor.takeOver(earlier);
      }
      actors.put(entry.key(), actor);
      changed = true;
    }
  }

  @Override
  public void remove(Entry entry) {
    Actor actor = actors.remove(entry.key());
    Actor earlier = actor == null ? null : departed.put(entry.key(), actor);
    if (earlier != null) {
      earlier.dismiss();
    }
  }

  /**
   * A player clicked an entity with either button. A click on a hunter is a blow, and is not
   * relayed.
   */
  public void touched(HostPlayer player, String key) {
    Actor actor = actors.get(key);
    if (actor != null && !actor.hunts() && !player.isSpectator()) {
      attempts.touched(player, actor.entry);
    }
  }

  /** An entity died. Unless it hunts, it simply comes back. */
  public void slain(String key) {
    Actor actor = actors.get(key);
    if (actor != null && actor.hunts()) {
      actor.slain = true;
      uplink.send(new Up.Slain(key, actor.entry.hash()));
    }
  }

  /** Reports again the deaths that the sidecar may have missed. */
  @Override
  public void resume() {
    actors.values().stream()
        .filter(actor -> actor.slain)
        .forEach(actor -> slain(actor.entry.key()));
  }

  /** Summons what is missing while there is time, and at least one. */
  @Override
  public void tick(BooleanSupplier hasTime) {
    departed.values().forEach(Actor::dismiss);
    departed.clear();
    boolean check = ticks++ % CHECK_TICKS == 0 || changed;
    changed = false;
    List<? extends HostPlayer> prey = check ? prey() : List.of();
    long now = unixMillis.getAsLong();
    for (Actor actor : actors.values()) {
      try {
        if (check && !refused.test(actor.world())) {
          // Once time is up the rest wait, as if they had just changed.
          changed |= actor.check(host, now, prey, !changed) && !hasTime.getAsBoolean();
        }
        actor.walk(host, now);
      } catch (IllegalArgumentException e) {
        actor.broken = true;
        actor.dismiss();
        uplink.send(new Up.Problem(actor.entry.key(), String.valueOf(e.getMessage())));
      }
    }
  }

  /** Takes every entity out of the world. */
  @Override
  public void close() {
    departed.values().forEach(Actor::dismiss);
    actors.values().forEach(Actor::dismiss);
  }

  /** A hunter that chased somebody whom others can't see would give them away. */
  private List<? extends HostPlayer> prey() {
    Set<String> worlds =
        actors.values().stream().filter(Actor::hunts).map(Actor::world).collect(Collectors.toSet());
    Map<String, List<HostPlayer>> byWorld =
        host.players().stream().collect(Collectors.groupingBy(player -> player.location().world()));
    List<HostPlayer> prey = new ArrayList<>();
    for (String world : worlds) {
      List<HostPlayer> present = byWorld.getOrDefault(world, List.of());
      present.stream()
          .filter(p -> !p.isDead() && !p.isSpectator() && !visits.shields(p))
          .filter(
              p ->
                  !visits.isOutsider(p, world)
                      && present.stream().allMatch(other -> other.canSee(p)))
          .forEach(prey::add);
    }
    return prey;
  }
}
