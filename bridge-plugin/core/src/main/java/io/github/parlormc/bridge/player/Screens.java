package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.host.Screen;
import io.github.parlormc.bridge.scene.Countdowns;
import io.github.parlormc.bridge.scene.PartHandler;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Line;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Text;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import net.kyori.adventure.text.format.NamedTextColor;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each player's sidebar, banner, map and colours of names as described. Used on the server
 * thread.
 */
public final class Screens implements PartHandler {
  private static final int MAP_PIXELS = 128 * 128;
  private static final int MAX_LINES = 15;
  private static final int REFRESH_TICKS = 4;

  private record Panel(Text title, List<Text> lines) {}

  /** What a player was last shown. */
  private static final class Shown {
    @Nullable Panel panel;
    Part.@Nullable Banner banner;
    Part.@Nullable Chart chart;
    Screen.@Nullable Cursor cursor;
    Map<String, Screen.Cursor> others = Map.of();
    Part.@Nullable NameColors names;
  }

  private final Host host;
  private final Countdowns countdowns;
  private final LentMaps lentMaps;
  private final PerPlayer<Part.Sidebar> sidebars =
      new PerPlayer<>(Part.Sidebar.class, Part.Sidebar::players);
  private final PerPlayer<Part.Banner> banners =
      new PerPlayer<>(Part.Banner.class, part -> List.of(part.player()));
  private final PerPlayer<Part.Chart> charts =
      new PerPlayer<>(Part.Chart.class, Part.Chart::players);
  private final PerPlayer<Part.NameColors> names =
      new PerPlayer<>(Part.NameColors.class, Part.NameColors::players);
  private final Map<UUID, Shown> shown = new HashMap<>();
  private long ticks;

  public Screens(Host host, Countdowns countdowns, LentMaps lentMaps) {
    this.host = host;
    this.lentMaps = lentMaps;
    this.countdowns = countdowns;
  }

  @Override
  public void add(Entry entry) {
    if (entry.part() instanceof Part.Chart chart && pixels(chart).length != MAP_PIXELS) {
      throw new IllegalArgumentException("a chart needs 128 by 128 pixels");
    }
    if (entry.part() instanceof Part.NameColors part
        && !NamedTextColor.NAMES.keys().containsAll(part.colors().values())) {
      throw new IllegalArgumentException("a name needs one of Minecraft's named colours");
    }
    List.of(sidebars, banners, charts, names).forEach(parts -> parts.add(entry));
  }

  @Override
  public void remove(Entry entry) {
    List.of(sidebars, banners, charts, names).forEach(parts -> parts.remove(entry));
  }

  @Override
  public void quit(HostPlayer player) {
    shown.remove(player.id());
  }

  @Override
  public void tick(BooleanSupplier hasTime) {
    if (ticks++ % REFRESH_TICKS != 0) {
      return;
    }
    for (HostPlayer player : host.players()) {
      Shown last = shown.computeIfAbsent(player.id(), unused -> new Shown());
      showSidebar(player, last);
      showBanner(player, last);
      showMap(player, last);
      colorNames(player, last);
    }
  }

  private void showSidebar(HostPlayer player, Shown last) {
    Part.Sidebar sidebar = sidebars.of(player.id());
    String locale = sidebar == null ? "" : player.locale();
    Panel panel =
        sidebar == null
            ? null
            : new Panel(
                sidebar.title().in(locale),
                sidebar.lines().stream()
                    .map(line -> new Line(line.text().in(locale), line.until()))
                    .filter(line -> !line.text().silent())
                    .limit(MAX_LINES)
                    .map(countdowns::read)
                    .toList());
    if (Objects.equals(panel, last.panel)) {
      return;
    }
    last.panel = panel;
    if (panel == null) {
      player.screen().hideSidebar();
    } else {
      player
          .screen()
          .showSidebar(
              panel.title.toComponent(), panel.lines.stream().map(Text::toComponent).toList());
    }
  }

  private void showBanner(HostPlayer player, Shown last) {
    Part.Banner banner = banners.of(player.id());
    if (!Objects.equals(banner, last.banner)) {
      last.banner = banner;
      player
          .screen()
          .showBanner(
              banner == null || banner.text().silent() ? null : banner.text().toComponent());
    }
  }

  private void showMap(HostPlayer player, Shown last) {
    Part.Chart chart = charts.of(player.id());
    if (chart == null) {
      chart = lentMaps.chartOf(player.id());
    }
    if (chart != null && !chart.equals(last.chart)) {
      player.screen().showMap(pixels(chart));
    }
    last.chart = chart;
    Screen.Cursor cursor = chart == null ? null : cursor(chart.area(), player.location());
    Map<String, Screen.Cursor> others =
        chart != null && chart.showOthers() ? othersOn(chart, player) : Map.of();
    if (cursor != null && !(cursor.equals(last.cursor) && others.equals(last.others))) {
      player.screen().showCursors(cursor, others);
    }
    last.cursor = cursor;
    last.others = others;
  }

  private Map<String, Screen.Cursor> othersOn(Part.Chart chart, HostPlayer viewer) {
    Map<String, Screen.Cursor> cursors = new HashMap<>();
    String world = viewer.location().world();
    for (UUID id : chart.players()) {
      HostPlayer other = id.equals(viewer.id()) ? null : host.player(id);
      if (other != null && other.location().world().equals(world) && viewer.canSee(other)) {
        cursors.put(other.name(), cursor(chart.area(), other.location()));
      }
    }
    return cursors;
  }

  private void colorNames(HostPlayer player, Shown last) {
    Part.NameColors part = names.of(player.id());
    if (!Objects.equals(part, last.names)) {
      last.names = part;
      Map<String, NamedTextColor> colors = new HashMap<>();
      if (part != null) {
        part.colors()
            .forEach((name, color) -> colors.put(name, NamedTextColor.NAMES.valueOrThrow(color)));
      }
      player.screen().colorNames(colors);
    }
  }

  private static Screen.Cursor cursor(Box area, Location at) {
    return new Screen.Cursor(
        onMap((at.x() - area.min().x()) / area.size().x()),
        onMap((at.z() - area.min().z()) / area.size().z()),
        Math.floorMod(Math.round(at.yaw() * 16 / 360), 16));
  }

  private static int onMap(double fraction) {
    return Math.clamp(Math.round(fraction * 256) - 128, -128, 127);
  }

  private static byte[] pixels(Part.Chart chart) {
    return Base64.getDecoder().decode(chart.pixels());
  }
}
