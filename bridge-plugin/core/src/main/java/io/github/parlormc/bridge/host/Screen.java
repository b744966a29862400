package io.github.parlormc.bridge.host;

import java.util.List;
import java.util.Map;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;
import org.jspecify.annotations.Nullable;

/**
 * What stays on a player's screen until it is replaced, hidden or they log out. Called on the
 * server thread, and only when something has changed.
 */
public interface Screen {
  /**
   * A place on a map from -128 to 127 on each axis, and a heading in sixteenths from south,
   * clockwise.
   */
  record Cursor(int x, int z, int heading) {}

  /** Shows up to 15 lines, without score numbers. */
  void showSidebar(Component title, List<Component> lines);

  /** Brings back the sidebar that the player had before, if any. */
  void hideSidebar();

  /** Shows a line on a boss bar, or with null hides it. */
  void showBanner(@Nullable Component text);

  /**
   * Sets the picture on the player's map tokens: 128 rows of 128 map colours, never changed
   * afterwards.
   */
  void showMap(byte[] pixels);

  /** Marks the player on their map, and other players by their names. */
  void showCursors(Cursor own, Map<String, Cursor> others);

  /**
   * Colours players' names, overhead and in the tab list, for this player alone. The names that are
   * left out look as the server has them.
   */
  void colorNames(Map<String, NamedTextColor> colors);
}
