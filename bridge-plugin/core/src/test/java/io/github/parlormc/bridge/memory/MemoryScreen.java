package io.github.parlormc.bridge.memory;

import io.github.parlormc.bridge.host.Screen;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;
import org.jspecify.annotations.Nullable;

/** What a {@link MemoryPlayer} sees, until they log out. */
final class MemoryScreen implements Screen {
  List<String> sidebar = List.of();
  String banner = "";
  int pixel;
  @Nullable Cursor cursor;
  Map<String, Cursor> others = Map.of();
  Map<String, NamedTextColor> colors = Map.of();

  @Override
  public void showSidebar(Component title, List<Component> lines) {
    sidebar = Stream.concat(Stream.of(title), lines.stream()).map(MemoryPlayer::plain).toList();
  }

  @Override
  public void hideSidebar() {
    sidebar = List.of();
  }

  @Override
  public void showBanner(@Nullable Component text) {
    banner = text == null ? "" : MemoryPlayer.plain(text);
  }

  @Override
  public void showMap(byte[] pixels) {
    pixel = Byte.toUnsignedInt(pixels[0]);
  }

  @Override
  public void showCursors(Cursor own, Map<String, Cursor> others) {
    this.cursor = own;
    this.others = others;
  }

  @Override
  public void colorNames(Map<String, NamedTextColor> colors) {
    this.colors = colors;
  }
}
