package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.guard.Policies;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.scene.Lifecycle;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import net.kyori.adventure.text.Component;

/**
 * Decides who hears whom. Those in a match's world hear only each other, and its players don't hear
 * its spectators.
 */
public final class MatchChat implements Lifecycle {
  private enum Role {
    PLAYER,
    SPECTATOR,
    /** Somebody with no visit, whom the owner lets into any match. */
    STAFF
  }

  private record Member(String world, Role role) {}

  private final Host host;
  private final Visits visits;
  private final Policies policies;

  /** Replaced in each tick, since servers handle chat on other threads. */
  private volatile Map<UUID, Member> members = Map.of();

  public MatchChat(Host host, Visits visits, Policies policies) {
    this.host = host;
    this.visits = visits;
    this.policies = policies;
  }

  /** Whether one player's words may reach another. Safe on any thread. */
  public boolean hears(UUID listener, UUID speaker) {
    Map<UUID, Member> now = members;
    Member to = now.get(listener);
    Member from = now.get(speaker);
    if (to == null || from == null) {
      return to == null && from == null;
    }
    return to.world.equals(from.world) && (to.role != Role.PLAYER || from.role != Role.SPECTATOR);
  }

  /**
   * Tells a match of a death in it. Called on the server thread.
   *
   * @return whether the player is in a match, so that the host must tell nobody else
   */
  public boolean announceDeath(HostPlayer dead, Component message) {
    if (!members.containsKey(dead.id())) {
      return false;
    }
    for (HostPlayer player : host.players()) {
      if (hears(player.id(), dead.id())) {
        player.send(message);
      }
    }
    return true;
  }

  @Override
  public void tick(BooleanSupplier hasTime) {
    Map<String, Boolean> isMatch = new HashMap<>();
    Map<UUID, Member> now = new HashMap<>();
    for (HostPlayer player : host.players()) {
      String world = player.location().world();
      if (isMatch.computeIfAbsent(world, visits::hasMatch)) {
        now.put(player.id(), new Member(world, roleOf(player, world)));
      }
    }
    members = now;
  }

  private Role roleOf(HostPlayer player, String world) {
    if (visits.isStashed(player)) {
      return player.isSpectator() ? Role.SPECTATOR : Role.PLAYER;
    }
    return visits.isOutsider(player, world) && policies.mayEnterAnyMatch(player)
        ? Role.STAFF
        : Role.SPECTATOR;
  }
}
