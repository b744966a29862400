package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.scene.PartHandler;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The values that the sidecar has worked out for other plugins. {@link #get} is safe on any thread,
 * and the rest is for the server thread.
 */
public final class Placeholders implements PartHandler {
  /** Never changed once it is published. */
  private record Snapshot(Map<String, String> general, Map<UUID, Map<String, String>> own) {}

  private final Map<String, Part.Placeholders> parts = new HashMap<>();
  private boolean changed;
  private volatile Snapshot snapshot = new Snapshot(Map.of(), Map.of());

  /**
   * The value of a name in any letter case, or null if there is no such placeholder. Until the
   * sidecar has sent any, all are empty.
   */
  public @Nullable String get(@Nullable UUID player, String name) {
    Snapshot now = snapshot;
    if (now.general().isEmpty()) {
      return "";
    }
    String key = name.toLowerCase(Locale.ROOT);
    Map<String, String> own = player == null ? null : now.own().get(player);
    return own != null && own.containsKey(key) ? own.get(key) : now.general().get(key);
  }

  @Override
  public void add(Entry entry) {
    if (entry.part() instanceof Part.Placeholders part) {
      parts.put(entry.key(), part);
      changed = true;
    }
  }

  @Override
  public void remove(Entry entry) {
    changed |= parts.remove(entry.key()) != null;
  }

  /** A change is a removal and an addition, and no reader may see the gap between them. */
  @Override
  public void tick(BooleanSupplier hasTime) {
    if (!changed) {
      return;
    }
    changed = false;
    Snapshot next = new Snapshot(new HashMap<>(), new HashMap<>());
    for (Part.Placeholders part : parts.values()) {
      if (part.player() == null) {
        next.general().putAll(part.values());
      } else {
        next.own().put(part.player(), part.values());
      }
    }
    snapshot = next;
  }
}
