package io.github.parlormc.bridge.standalone.vanilla.player;

import static java.util.Objects.requireNonNull;

import io.github.parlormc.bridge.standalone.vanilla.command.PermissionGrants;
import io.github.parlormc.bridge.standalone.vanilla.world.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.kyori.adventure.nbt.StringBinaryTag;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.Player;
import net.minestom.server.tag.Tag;

/** What is kept of a player between logins. The notes are those of their tags that are text. */
record SavedPlayer(
    String world,
    Pos position,
    SavedPlayerState belongings,
    List<String> grants,
    Map<String, String> notes) {
  /** Names no world, and so stands for the main one's spawn. */
  private static final String NOWHERE = "";

  static final SavedPlayer NEWCOMER =
      new SavedPlayer(
          NOWHERE, Pos.ZERO, SavedPlayerState.none(GameMode.SURVIVAL), List.of(), Map.of());

  SavedPlayer {
    requireNonNull(world);
    requireNonNull(position);
    requireNonNull(belongings);
    grants = List.copyOf(grants);
    notes = Map.copyOf(notes);
  }

  static SavedPlayer of(Player player) {
    Map<String, String> notes = new HashMap<>();
    for (var tag : player.tagHandler().asCompound()) {
      if (tag.getValue() instanceof StringBinaryTag text) {
        notes.put(tag.getKey(), text.value());
      }
    }
    return new SavedPlayer(
        player.isDead() ? NOWHERE : World.of(player).name(),
        player.getPosition(),
        SavedPlayerState.of(player),
        PermissionGrants.of(player),
        notes);
  }

  /** Restores what must be known before the player enters a world, which may not be their own. */
  void prepare(Player player, World entered) {
    player.setRespawnPoint(entered.name().equals(world) ? position : entered.spawn());
    player.setGameMode(belongings.mode());
    PermissionGrants.set(player, grants);
    notes.forEach((name, value) -> player.setTag(Tag.String(name), value));
  }
}
