package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.scene.Lifecycle;
import java.util.LinkedHashSet;
import java.util.SequencedSet;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import org.slf4j.Logger;

/**
 * Saves players, and tries a failed save again until it works. A plugin that keeps an inventory for
 * each world writes files of its own, and a crash costs a player their things if those are a
 * teleport ahead of the player's file. Used on the server thread.
 */
public final class PlayerSaves implements Lifecycle {
  private static final int RETRY_TICKS = 5;

  private final Host host;
  private final Notices notices;
  private final Logger log;

  /** Whose last save failed, in the order in which they are tried again. */
  private final SequencedSet<UUID> unsaved = new LinkedHashSet<>();

  private long ticks;

  public PlayerSaves(Host host, Notices notices, Logger log) {
    this.host = host;
    this.notices = notices;
    this.log = log;
  }

  /** Returns whether the player is on disk. Of a run of failures, they hear of the first. */
  boolean save(HostPlayer player) {
    if (player.save()) {
      if (unsaved.remove(player.id())) {
        log.info("{} has been saved again", player.name());
      }
      return true;
    }
    if (!unsaved.contains(player.id())) {
      log.warn(
          "{} could not be saved, and is not moved until they are; check the disk", player.name());
      player.send(notices.say(Notice.UNSAVED));
    }
    unsaved.addLast(player.id());
    return false;
  }

  /** Whether a player's last save failed. */
  boolean isUnsaved(HostPlayer player) {
    return unsaved.contains(player.id());
  }

  /** Stops at the first failure, since all players are on one disk. */
  @Override
  public void tick(BooleanSupplier hasTime) {
    if (ticks++ % RETRY_TICKS != 0) {
      return;
    }
    while (!unsaved.isEmpty()) {
      HostPlayer player = host.player(unsaved.getFirst());
      if (player == null) {
        unsaved.removeFirst();
      } else if (!save(player)) {
        return;
      }
    }
  }
}
