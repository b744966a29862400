package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.paper.player.Players;
import io.github.parlormc.bridge.player.MatchRules;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerCommandPreprocessEvent;
import org.bukkit.event.player.PlayerTeleportEvent;

/** Cancels the commands and teleports that a match's rules refuse. Runs on the server thread. */
final class MatchListener implements Listener {
  private final MatchRules rules;
  private final CommandTable commands;
  private final Players players;

  MatchListener(MatchRules rules, CommandTable commands, Players players) {
    this.rules = rules;
    this.commands = commands;
    this.players = players;
  }

  /** First, since some plugins carry out their commands in this event. */
  @EventHandler(priority = EventPriority.LOWEST, ignoreCancelled = true)
  void onCommand(PlayerCommandPreprocessEvent event) {
    String label = event.getMessage().replaceFirst("^/", "").split(" ", 2)[0];
    if (rules.refusesCommand(
        players.of(event.getPlayer()), label, commands.nameOf(label) != null)) {
      event.setCancelled(true);
    }
  }

  /** Again, since a plugin may have rewritten the line. */
  @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
  void onFinalCommand(PlayerCommandPreprocessEvent event) {
    onCommand(event);
  }

  /** Last, since a plugin may have changed the destination. */
  @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
  void onTeleport(PlayerTeleportEvent event) {
    if (rules.refusesTeleport(players.of(event.getPlayer()), event.getTo().getWorld().getName())) {
      event.setCancelled(true);
    }
  }
}
