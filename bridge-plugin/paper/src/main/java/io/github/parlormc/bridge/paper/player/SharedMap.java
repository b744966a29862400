package io.github.parlormc.bridge.paper.player;

import io.github.parlormc.bridge.host.Screen;
import java.util.List;
import java.util.function.Function;
import net.kyori.adventure.text.Component;
import org.bukkit.NamespacedKey;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.map.MapCanvas;
import org.bukkit.map.MapCursor;
import org.bukkit.map.MapCursorCollection;
import org.bukkit.map.MapRenderer;
import org.bukkit.map.MapView;
import org.bukkit.persistence.PersistentDataType;
import org.jspecify.annotations.Nullable;

/**
 * The one map that every map token is, on which each player sees their own chart. A server can
 * never delete a map, so its id is saved with the main world, as the map itself is. Used on the
 * server thread.
 */
final class SharedMap extends MapRenderer {
  private static final NamespacedKey ID = new NamespacedKey("parlor", "map");
  private static final int SIDE = 128;

  private final Server server;
  private final Function<Player, @Nullable PaperScreen> screens;
  private @Nullable MapView view;

  SharedMap(Server server, Function<Player, @Nullable PaperScreen> screens) {
    super(/* contextual= */ true);
    this.server = server;
    this.screens = screens;
  }

  /** Finds or makes the map when it is first needed, and takes over its drawing. */
  MapView open() {
    if (view == null) {
      view = findOrCreate(server.getWorlds().getFirst());
      List.copyOf(view.getRenderers()).forEach(view::removeRenderer);
      view.addRenderer(this);
      // The server would otherwise keep surveying the land around whoever holds it.
      view.setLocked(true);
    }
    return view;
  }

  void close() {
    if (view != null) {
      view.removeRenderer(this);
    }
  }

  /** The canvas notes which pixels have changed, and only those are sent. */
  @Override
  @SuppressWarnings({"deprecation", "removal"}) // Its successor searches the palette each time.
  public void render(MapView map, MapCanvas canvas, Player player) {
    PaperScreen screen = screens.apply(player);
    byte[] pixels = screen == null ? null : screen.pixels();
    for (int i = 0; i < SIDE * SIDE; i++) {
      canvas.setPixel(i % SIDE, i / SIDE, pixels == null ? 0 : pixels[i]);
    }
    MapCursorCollection cursors = new MapCursorCollection();
    Screen.Cursor at = screen == null ? null : screen.cursor();
    if (screen != null && at != null) {
      screen
          .others()
          .forEach(
              (name, other) ->
                  cursors.addCursor(mark(other, MapCursor.Type.FRAME, Component.text(name))));
      cursors.addCursor(mark(at, MapCursor.Type.PLAYER, null));
    }
    canvas.setCursors(cursors);
  }

  private static MapCursor mark(
      Screen.Cursor at, MapCursor.Type type, @Nullable Component caption) {
    return new MapCursor((byte) at.x(), (byte) at.z(), (byte) at.heading(), type, true, caption);
  }

  private MapView findOrCreate(World main) {
    Integer id = main.getPersistentDataContainer().get(ID, PersistentDataType.INTEGER);
    MapView saved = id == null ? null : server.getMap(id);
    if (saved != null) {
      return saved;
    }
    MapView made = server.createMap(main);
    main.getPersistentDataContainer().set(ID, PersistentDataType.INTEGER, made.getId());
    return made;
  }
}
