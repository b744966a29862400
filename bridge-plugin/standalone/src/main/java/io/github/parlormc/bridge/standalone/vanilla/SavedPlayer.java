package io.github.parlormc.bridge.standalone.vanilla;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.Player;
import net.minestom.server.tag.Tag;

/** What is kept of a player between logins. The notes are the player's tags, which are all text. */
record SavedPlayer(
    Pos position, GameMode mode, boolean mayFly, boolean flying, Map<String, String> notes) {
  static final SavedPlayer NEWCOMER =
      new SavedPlayer(FlatWorld.SPAWN, GameMode.SURVIVAL, false, false, Map.of());

  SavedPlayer {
    requireNonNull(position);
    requireNonNull(mode);
    notes = Map.copyOf(notes);
  }

  /** Health is not kept, so the dead are saved where they would respawn. */
  static SavedPlayer of(Player player) {
    CompoundBinaryTag tags = player.tagHandler().asCompound();
    Map<String, String> notes = new HashMap<>();
    tags.keySet().forEach(name -> notes.put(name, tags.getString(name)));
    return new SavedPlayer(
        player.isDead() ? FlatWorld.SPAWN : player.getPosition(),
        player.getGameMode(),
        player.isAllowFlying(),
        player.isFlying(),
        notes);
  }

  /** Restores what must be known before the player enters the world. */
  void prepare(Player player) {
    player.setRespawnPoint(position);
    player.setGameMode(mode);
    notes.forEach((name, value) -> player.setTag(Tag.String(name), value));
  }

  /** Restores what a client can be told only once it is in the world. */
  void resume(Player player) {
    player.setRespawnPoint(FlatWorld.SPAWN);
    player.setAllowFlying(mayFly);
    player.setFlying(flying);
  }
}
