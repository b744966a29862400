package io.github.parlormc.bridge.paper.player;

import java.util.Map;
import java.util.Set;
import net.kyori.adventure.text.format.NamedTextColor;
import org.bukkit.Server;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;
import org.bukkit.scheduler.BukkitTask;
import org.bukkit.scoreboard.Scoreboard;
import org.bukkit.scoreboard.Team;

/**
 * A scoreboard that one player is shown in place of the one that they had, whose teams it follows.
 * The server never saves it, so a crash leaves nothing to undo. Any plugin may unregister what is
 * on it, so that is looked up by name each time. Used on the server thread.
 */
final class OwnScoreboard {
  /** No event tells of a change to a team. */
  private static final int TEAM_REFRESH_TICKS = 20;

  private static final String COLOR_TEAM = "parlor.";

  final Scoreboard board;
  private final Player player;
  private final Scoreboard previous;
  private final TeamMirror mirror;
  private final BukkitTask copying;

  /** Makes the scoreboard, and shows it. */
  OwnScoreboard(Plugin plugin, Player player) {
    Server server = player.getServer();
    this.player = player;
    previous = player.getScoreboard();
    board = server.getScoreboardManager().getNewScoreboard();
    mirror = new TeamMirror(previous, board);
    mirror.refresh();
    player.setScoreboard(board);
    copying =
        server
            .getScheduler()
            .runTaskTimer(plugin, mirror::refresh, TEAM_REFRESH_TICKS, TEAM_REFRESH_TICKS);
  }

  /** Puts each name in the team of its colour, and any other back in the server's own. */
  void colorNames(Map<String, NamedTextColor> colors) {
    for (Team team : board.getTeams()) {
      for (String name : Set.copyOf(team.getEntries())) {
        NamedTextColor color = colors.get(name);
        if (color == null
            ? team.getName().startsWith(COLOR_TEAM)
            : !team.getName().equals(COLOR_TEAM + color)) {
          team.removeEntry(name);
        }
      }
    }
    colors.forEach(
        (name, color) -> {
          Team team = teamOf(color);
          if (!team.hasEntry(name)) {
            team.addEntry(name);
          }
        });
    mirror.refresh();
  }

  /** Leaves alone a scoreboard that another plugin has shown since. */
  void close() {
    if (player.getScoreboard().equals(board)) {
      player.setScoreboard(previous);
    }
    copying.cancel();
  }

  private Team teamOf(NamedTextColor color) {
    Team team = board.getTeam(COLOR_TEAM + color);
    if (team == null) {
      team = board.registerNewTeam(COLOR_TEAM + color);
      team.color(color);
    }
    return team;
  }
}
