package io.github.parlormc.bridge.paper.player;

import io.github.parlormc.bridge.host.Screen;
import io.papermc.paper.scoreboard.numbers.NumberFormat;
import java.util.List;
import net.kyori.adventure.bossbar.BossBar;
import net.kyori.adventure.text.Component;
import org.bukkit.Server;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;
import org.bukkit.scheduler.BukkitTask;
import org.bukkit.scoreboard.Criteria;
import org.bukkit.scoreboard.DisplaySlot;
import org.bukkit.scoreboard.Objective;
import org.bukkit.scoreboard.Score;
import org.bukkit.scoreboard.Scoreboard;
import org.jspecify.annotations.Nullable;

/** One player's sidebar, boss bar and chart, for one login. Used on the server thread. */
final class PaperScreen implements Screen {
  /** A scoreboard of the player's own, the one that it stands in for, and what copies its teams. */
  private record Sidebar(
      Scoreboard board, Objective objective, Scoreboard previous, BukkitTask copying) {}

  private static final int MAX_LINES = 15;

  /** No event tells of a change to a team. */
  private static final int TEAM_REFRESH_TICKS = 20;

  private final Plugin plugin;
  private final Player player;
  private final SharedMap map;
  private @Nullable Sidebar sidebar;
  private @Nullable BossBar banner;
  private byte @Nullable [] pixels;
  private @Nullable Cursor cursor;

  PaperScreen(Plugin plugin, Player player, SharedMap map) {
    this.plugin = plugin;
    this.player = player;
    this.map = map;
  }

  /** Each row keeps its entry and is only renamed, so nothing flickers and lines may repeat. */
  @Override
  public void showSidebar(Component title, List<Component> lines) {
    if (sidebar == null) {
      sidebar = openSidebar(title);
    }
    sidebar.objective.displayName(title);
    for (int row = 0; row < MAX_LINES; row++) {
      String entry = "row" + row;
      if (row < lines.size()) {
        Score score = sidebar.objective.getScore(entry);
        score.setScore(MAX_LINES - row);
        score.customName(lines.get(row));
      } else {
        sidebar.board.resetScores(entry);
      }
    }
  }

  /** Leaves alone a scoreboard that another plugin has shown since. */
  @Override
  public void hideSidebar() {
    if (sidebar != null) {
      if (player.getScoreboard().equals(sidebar.board)) {
        player.setScoreboard(sidebar.previous);
      }
      sidebar.copying.cancel();
      sidebar.objective.unregister();
      sidebar = null;
    }
  }

  @Override
  public void showBanner(@Nullable Component text) {
    if (text != null && banner != null) {
      banner.name(text);
    } else if (text != null) {
      banner = BossBar.bossBar(text, 1, BossBar.Color.YELLOW, BossBar.Overlay.PROGRESS);
      player.showBossBar(banner);
    } else if (banner != null) {
      player.hideBossBar(banner);
      banner = null;
    }
  }

  @Override
  public void showMap(byte[] pixels) {
    this.pixels = pixels;
    // After a restart, the token in the player's saved inventory is a map that nobody draws yet.
    map.open();
  }

  @Override
  public void showCursor(Cursor cursor) {
    this.cursor = cursor;
  }

  byte @Nullable [] pixels() {
    return pixels;
  }

  @Nullable Cursor cursor() {
    return cursor;
  }

  private Sidebar openSidebar(Component title) {
    Server server = player.getServer();
    Scoreboard previous = player.getScoreboard();
    Scoreboard board = server.getScoreboardManager().getNewScoreboard();
    Objective objective = board.registerNewObjective("parlor", Criteria.DUMMY, title);
    objective.numberFormat(NumberFormat.blank());
    objective.setDisplaySlot(DisplaySlot.SIDEBAR);
    TeamMirror teams = new TeamMirror(previous, board);
    teams.refresh();
    player.setScoreboard(board);
    return new Sidebar(
        board,
        objective,
        previous,
        server
            .getScheduler()
            .runTaskTimer(plugin, teams::refresh, TEAM_REFRESH_TICKS, TEAM_REFRESH_TICKS));
  }
}
