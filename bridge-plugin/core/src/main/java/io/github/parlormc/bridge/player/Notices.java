package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.scene.PartHandler;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Text;
import java.util.List;
import java.util.Map;

/**
 * Puts a {@link Notice} in the wording that the sidecar last sent for each language. That is kept
 * on disk, so it holds while the sidecar is away. Used on the server thread.
 */
public final class Notices implements PartHandler {
  private Map<String, Text> wording = Map.of();

  public Text say(Notice notice, Text... args) {
    return wording.getOrDefault(notice.stock, Text.markup(notice.stock)).with(List.of(args));
  }

  @Override
  public void add(Entry entry) {
    if (entry.part() instanceof Part.Notices part) {
      // Markup that MiniMessage refuses must fail here, and not in front of a player.
      for (Text text : part.wording().values()) {
        text.toComponent();
        text.translations().values().forEach(Text::toComponent);
      }
      wording = part.wording();
    }
  }

  @Override
  public void remove(Entry entry) {
    if (entry.part() instanceof Part.Notices) {
      wording = Map.of();
    }
  }
}
