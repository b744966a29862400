package io.github.parlormc.bridge.standalone.vanilla.item;

import net.kyori.adventure.key.Key;
import net.minestom.server.item.Material;
import org.jspecify.annotations.Nullable;

/** Finds items by their keys. */
public final class Items {
  private Items() {}

  /** Returns null if there is no such item. */
  public static @Nullable Material find(String key) {
    return Key.parseable(key) ? Material.fromKey(key) : null;
  }
}
