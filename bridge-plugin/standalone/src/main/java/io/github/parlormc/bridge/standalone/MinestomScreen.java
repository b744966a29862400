package io.github.parlormc.bridge.standalone;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import io.github.parlormc.bridge.host.Screen;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.kyori.adventure.bossbar.BossBar;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;
import net.minestom.server.entity.Player;
import net.minestom.server.network.packet.server.play.DisplayScoreboardPacket;
import net.minestom.server.network.packet.server.play.MapDataPacket;
import net.minestom.server.network.packet.server.play.ResetScorePacket;
import net.minestom.server.network.packet.server.play.ScoreboardObjectivePacket;
import net.minestom.server.network.packet.server.play.TeamsPacket;
import net.minestom.server.network.packet.server.play.UpdateScorePacket;
import net.minestom.server.scoreboard.Sidebar;
import net.minestom.server.tag.Tag;
import org.jspecify.annotations.Nullable;

/**
 * A player's sidebar, boss bar, map and teams, which exist only as the packets that they were sent.
 */
final class MinestomScreen implements Screen {
  /** Everyone has the same map, and is sent their own picture for it. */
  static final int MAP_ID = 0;

  private static final Tag<MinestomScreen> SCREEN = Tag.Transient("screen");
  private static final String OBJECTIVE = "parlor";
  private static final byte CREATE = 0;
  private static final byte REMOVE = 1;
  private static final byte UPDATE = 2;
  private static final byte SIDEBAR = 1;
  private static final byte MAP_SIDE = (byte) 128;
  private static final int PLAYER_ICON = 0;
  private static final int GREEN_ICON = 1;
  private static final byte FRIENDLY_FIRE = 1;

  private final Player player;
  private final BossBar banner =
      BossBar.bossBar(Component.empty(), 1, BossBar.Color.YELLOW, BossBar.Overlay.PROGRESS);

  private final List<String> teams = new ArrayList<>();

  /** Null while there is no sidebar. */
  private @Nullable List<Component> shown;

  private MinestomScreen(Player player) {
    this.player = player;
  }

  static MinestomScreen of(Player player) {
    MinestomScreen screen = player.getTag(SCREEN);
    if (screen == null) {
      screen = new MinestomScreen(player);
      player.setTag(SCREEN, screen);
    }
    return screen;
  }

  @Override
  public void showSidebar(Component title, List<Component> lines) {
    player.sendPacket(
        new ScoreboardObjectivePacket(
            OBJECTIVE,
            shown == null ? CREATE : UPDATE,
            title,
            ScoreboardObjectivePacket.Type.INTEGER,
            Sidebar.NumberFormat.blank()));
    if (shown == null) {
      player.sendPacket(new DisplayScoreboardPacket(SIDEBAR, OBJECTIVE));
    }
    List<Component> before = requireNonNullElse(shown, List.of());
    for (int row = 0; row < Math.max(lines.size(), before.size()); row++) {
      String entry = "line" + row;
      if (row >= lines.size()) {
        player.sendPacket(new ResetScorePacket(entry, OBJECTIVE));
      } else if (row >= before.size() || !lines.get(row).equals(before.get(row))) {
        // The highest score is at the top.
        player.sendPacket(new UpdateScorePacket(entry, OBJECTIVE, -row, lines.get(row), null));
      }
    }
    shown = lines;
  }

  @Override
  public void hideSidebar() {
    if (shown != null) {
      player.sendPacket(new ScoreboardObjectivePacket(OBJECTIVE, REMOVE, null, null, null));
      shown = null;
    }
  }

  @Override
  public void showBanner(@Nullable Component text) {
    if (text == null) {
      player.hideBossBar(banner);
    } else {
      player.showBossBar(banner.name(text));
    }
  }

  @Override
  public void showMap(byte[] pixels) {
    var picture = new MapDataPacket.ColorContent(MAP_SIDE, MAP_SIDE, (byte) 0, (byte) 0, pixels);
    player.sendPacket(new MapDataPacket(MAP_ID, (byte) 0, false, false, List.of(), picture));
  }

  @Override
  public void showCursors(Cursor own, Map<String, Cursor> others) {
    List<MapDataPacket.Icon> icons = new ArrayList<>();
    others.forEach((name, at) -> icons.add(icon(GREEN_ICON, at, Component.text(name))));
    icons.add(icon(PLAYER_ICON, own, null));
    player.sendPacket(new MapDataPacket(MAP_ID, (byte) 0, false, true, icons, null));
  }

  @Override
  public void colorNames(Map<String, NamedTextColor> colors) {
    teams.forEach(
        team -> player.sendPacket(new TeamsPacket(team, new TeamsPacket.RemoveTeamAction())));
    teams.clear();
    colors.keySet().stream().collect(groupingBy(colors::get)).forEach(this::addTeam);
  }

  private void addTeam(NamedTextColor color, List<String> names) {
    String team = "parlor." + color;
    teams.add(team);
    player.sendPacket(
        new TeamsPacket(
            team,
            new TeamsPacket.CreateTeamAction(
                Component.text(team),
                FRIENDLY_FIRE,
                TeamsPacket.NameTagVisibility.ALWAYS,
                TeamsPacket.CollisionRule.ALWAYS,
                color,
                Component.empty(),
                Component.empty(),
                names)));
  }

  private static MapDataPacket.Icon icon(int type, Cursor at, @Nullable Component caption) {
    return new MapDataPacket.Icon(type, (byte) at.x(), (byte) at.z(), (byte) at.heading(), caption);
  }
}
