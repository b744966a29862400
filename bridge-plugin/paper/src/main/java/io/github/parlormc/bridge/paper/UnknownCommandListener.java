package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.input.Commands;
import io.github.parlormc.bridge.paper.player.Players;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.command.UnknownCommandEvent;

/** Reports the commands that the server does not have. Runs on the server thread. */
final class UnknownCommandListener implements Listener {
  private final Commands commands;
  private final Players players;

  UnknownCommandListener(Commands commands, Players players) {
    this.commands = commands;
    this.players = players;
  }

  @EventHandler
  void onUnknown(UnknownCommandEvent event) {
    commands.missed(PaperSender.of(event.getSender(), players));
  }
}
