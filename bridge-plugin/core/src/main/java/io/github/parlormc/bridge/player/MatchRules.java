package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.guard.Policies;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.scene.Lifecycle;
import java.util.function.BooleanSupplier;

/**
 * Keeps a match apart from the rest of the server: its players in, others out, and commands that
 * could take a token or give an edge away from it. Used on the server thread.
 */
public final class MatchRules implements Lifecycle {
  private static final int SWEEP_TICKS = 20;

  private final Host host;
  private final Visits visits;
  private final Policies policies;
  private final Teleports teleports;
  private final Notices notices;
  private long ticks;

  public MatchRules(
      Host host, Visits visits, Policies policies, Teleports teleports, Notices notices) {
    this.host = host;
    this.visits = visits;
    this.policies = policies;
    this.teleports = teleports;
    this.notices = notices;
  }

  /**
   * Whether the host must cancel a player's command, in which case they are told.
   *
   * @param label the first word, without its slash
   * @param own whether the label leads to one of Parlor's commands
   */
  public boolean refusesCommand(HostPlayer player, String label, boolean own) {
    boolean refused =
        (visits.isStashed(player)
                ? !own && !policies.lists(label, player.isSpectator())
                : visits.isFrozen(player))
            && !policies.mayUseAnyCommand(player);
    if (refused) {
      player.send(notices.say(Notice.NO_COMMAND));
    }
    return refused;
  }

  /** Whether the host must cancel a teleport to a world, whoever asked for it. */
  public boolean refusesTeleport(HostPlayer player, String world) {
    if (player.location().world().equals(world)) {
      return false;
    }
    SavedVisit savedVisit = SavedVisit.of(player);
    if (visits.isStashed(player)
        && savedVisit != null
        && savedVisit.stash()
        && savedVisit.hasInWorld(player)) {
      return true;
    }
    // A match's own players enter only by the bridge's teleport, which saves their return point and
    // checks for danger.
    boolean refused =
        visits.hasMatch(world)
            && (visits.isOutsider(player, world) || !teleports.isMoving(player.id()))
            && !policies.mayEnterAnyMatch(player);
    if (refused) {
      player.send(notices.say(Notice.NO_ENTRY));
    }
    return refused;
  }

  /** Sends out whoever got in without a teleport, as by logging in or respawning. */
  @Override
  public void tick(BooleanSupplier hasTime) {
    if (ticks++ % SWEEP_TICKS != 0) {
      return;
    }
    for (HostPlayer player : host.players()) {
      if (visits.isOutsider(player, player.location().world())
          && !player.isDead()
          && !visits.isAway(player)
          && !teleports.isMoving(player.id())
          && !policies.mayEnterAnyMatch(player)) {
        teleports.attempt(
            player,
            teleports.spawn(host.mainWorld()),
            (same, moved) -> {
              if (moved) {
                same.send(notices.say(Notice.NO_ENTRY));
              }
            });
      }
    }
  }
}
