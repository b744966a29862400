package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.player.Placeholders;
import me.clip.placeholderapi.expansion.PlaceholderExpansion;
import org.bukkit.OfflinePlayer;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/**
 * Answers PlaceholderAPI, on any thread. No other class names that plugin's types, and this one is
 * loaded only if the server has them.
 */
final class ParlorExpansion extends PlaceholderExpansion {
  private final Placeholders placeholders;
  private final String version;

  private ParlorExpansion(Placeholders placeholders, String version) {
    this.placeholders = placeholders;
    this.version = version;
  }

  /** Registers the expansion, and returns what withdraws it. */
  static Runnable install(Plugin plugin, Placeholders placeholders) {
    ParlorExpansion expansion =
        new ParlorExpansion(placeholders, plugin.getPluginMeta().getVersion());
    if (!expansion.register()) {
      plugin.getSLF4JLogger().warn("PlaceholderAPI has refused Parlor's placeholders");
      return () -> {};
    }
    return expansion::unregister;
  }

  @Override
  public String getIdentifier() {
    return "parlor";
  }

  @Override
  public String getAuthor() {
    return "Parlor";
  }

  @Override
  public String getVersion() {
    return version;
  }

  /** Otherwise {@code /papi reload} would drop it. */
  @Override
  public boolean persist() {
    return true;
  }

  @Override
  public @Nullable String onRequest(@Nullable OfflinePlayer player, String name) {
    return placeholders.get(player == null ? null : player.getUniqueId(), name);
  }
}
