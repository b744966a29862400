package io.github.parlormc.bridge.paper;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.paper.world.Locations;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.bukkit.GameMode;
import org.bukkit.NamespacedKey;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.persistence.PersistentDataType;

/** What the server saves of a player. A string too long to save is an error. */
record PlayerFile(
    Location location,
    GameMode mode,
    boolean mayFly,
    boolean flying,
    float speed,
    int level,
    Map<Integer, Object> items,
    Map<NamespacedKey, Object> notes) {
  static PlayerFile of(RigPlayer player) {
    PersistentDataContainer from = player.getPersistentDataContainer();
    Map<NamespacedKey, Object> notes = new HashMap<>();
    for (NamespacedKey key : from.getKeys()) {
      if (from.has(key, PersistentDataType.STRING)) {
        String text = requireNonNull(from.get(key, PersistentDataType.STRING));
        assertThat(text.getBytes(UTF_8)).hasSizeLessThan(65_536);
        notes.put(key, text);
      } else {
        notes.put(key, requireNonNull(from.get(key, PersistentDataType.BYTE_ARRAY)));
      }
    }
    return new PlayerFile(
        Locations.of(player.getLocation()),
        player.getGameMode(),
        player.getAllowFlight(),
        player.isFlying(),
        player.getWalkSpeed(),
        player.getLevel(),
        new PaperPluginPlayer(player).items(),
        notes);
  }

  /** A player whose world is not loaded is left at the main spawn. */
  void load(RigPlayer player) {
    Optional.ofNullable(Locations.find(player.getServer(), location))
        .ifPresent(player::setLocation);
    player.setGameMode(mode);
    player.setAllowFlight(mayFly);
    player.setFlying(flying && mayFly);
    player.setWalkSpeed(speed);
    player.setLevel(level);
    new PaperPluginPlayer(player).setItems(items);
    PersistentDataContainer to = player.getPersistentDataContainer();
    notes.forEach(
        (key, note) -> {
          if (note instanceof String text) {
            to.set(key, PersistentDataType.STRING, text);
          } else {
            to.set(key, PersistentDataType.BYTE_ARRAY, (byte[]) note);
          }
        });
    player.file = this;
  }
}
