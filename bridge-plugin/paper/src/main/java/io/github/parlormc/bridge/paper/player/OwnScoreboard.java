package io.github.parlormc.bridge.paper.player;

import java.util.HashMap;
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
 * The server never saves it, so a crash leaves nothing to undo. Used on the server thread.
 */
final class OwnScoreboard {
  /** No event tells of a change to a team. */
  private static final int TEAM_REFRESH_TICKS = 20;

  final Scoreboard board;
  private final Player player;
  private final Scoreboard previous;
  private final TeamMirror mirror;
  private final BukkitTask copying;
  private final Map<NamedTextColor, Team> colorTeams = new HashMap<>();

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
        if (color == null ? colorTeams.containsValue(team) : !team.equals(colorTeams.get(color))) {
          team.removeEntry(name);
        }
      }
    }
    colors.forEach(
        (name, color) -> {
          Team team = colorTeams.computeIfAbsent(color, this::register);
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

  private Team register(NamedTextColor color) {
    Team team = board.registerNewTeam("parlor." + color);
    team.color(color);
    return team;
  }
}
