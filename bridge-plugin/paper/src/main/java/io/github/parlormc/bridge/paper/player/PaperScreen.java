package io.github.parlormc.bridge.paper.player;

import io.github.parlormc.bridge.host.Screen;
import io.papermc.paper.scoreboard.numbers.NumberFormat;
import java.util.List;
import java.util.Map;
import net.kyori.adventure.bossbar.BossBar;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;
import org.bukkit.scoreboard.Criteria;
import org.bukkit.scoreboard.DisplaySlot;
import org.bukkit.scoreboard.Objective;
import org.bukkit.scoreboard.Score;
import org.bukkit.scoreboard.Scoreboard;
import org.jspecify.annotations.Nullable;

/**
 * One player's sidebar, boss bar, chart and colours of names, for one login. Used on the server
 * thread.
 */
final class PaperScreen implements Screen {
  private static final int MAX_LINES = 15;
  private static final String SIDEBAR = "parlor";

  private final Plugin plugin;
  private final Player player;
  private final SharedMap map;
  private @Nullable OwnScoreboard scoreboard;
  private boolean showsSidebar;
  private boolean colorsNames;
  private @Nullable BossBar banner;
  private byte @Nullable [] pixels;
  private @Nullable Cursor cursor;
  private Map<String, Cursor> others = Map.of();

  PaperScreen(Plugin plugin, Player player, SharedMap map) {
    this.plugin = plugin;
    this.player = player;
    this.map = map;
  }

  /** Each row keeps its entry and is only renamed, so nothing flickers and lines may repeat. */
  @Override
  public void showSidebar(Component title, List<Component> lines) {
    Scoreboard board = openScoreboard().board;
    showsSidebar = true;
    Objective sidebar = board.getObjective(SIDEBAR);
    if (sidebar == null) {
      sidebar = board.registerNewObjective(SIDEBAR, Criteria.DUMMY, title);
      sidebar.numberFormat(NumberFormat.blank());
      sidebar.setDisplaySlot(DisplaySlot.SIDEBAR);
    }
    sidebar.displayName(title);
    for (int row = 0; row < MAX_LINES; row++) {
      String entry = "row" + row;
      if (row < lines.size()) {
        Score score = sidebar.getScore(entry);
        score.setScore(MAX_LINES - row);
        score.customName(lines.get(row));
      } else {
        board.resetScores(entry);
      }
    }
  }

  @Override
  public void hideSidebar() {
    showsSidebar = false;
    Objective sidebar = scoreboard == null ? null : scoreboard.board.getObjective(SIDEBAR);
    if (sidebar != null) {
      sidebar.unregister();
    }
    closeUnusedScoreboard();
  }

  @Override
  public void colorNames(Map<String, NamedTextColor> colors) {
    colorsNames = !colors.isEmpty();
    if (colorsNames || scoreboard != null) {
      openScoreboard().colorNames(colors);
    }
    closeUnusedScoreboard();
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
  public void showCursors(Cursor own, Map<String, Cursor> others) {
    this.cursor = own;
    this.others = others;
  }

  byte @Nullable [] pixels() {
    return pixels;
  }

  @Nullable Cursor cursor() {
    return cursor;
  }

  Map<String, Cursor> others() {
    return others;
  }

  private OwnScoreboard openScoreboard() {
    if (scoreboard == null) {
      scoreboard = new OwnScoreboard(plugin, player);
    }
    return scoreboard;
  }

  private void closeUnusedScoreboard() {
    if (scoreboard != null && !showsSidebar && !colorsNames) {
      scoreboard.close();
      scoreboard = null;
    }
  }
}
