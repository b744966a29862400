package io.github.parlormc.bridge.paper.world;

import io.papermc.paper.entity.EntitySerializationFlag;
import java.util.Base64;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.scoreboard.Team;
import org.jspecify.annotations.Nullable;

/**
 * An entity as text: the server's own form in base64, which it upgrades as it reads, and then its
 * team's name, which the scoreboard forgets when the entity goes. Used on the server thread.
 */
@SuppressWarnings("deprecation") // Only UnsafeValues gives a form that is fit to be stored.
final class EntitySnapshots {
  private EntitySnapshots() {}

  static String write(Entity entity, @Nullable String team) {
    byte[] data =
        entity
            .getServer()
            .getUnsafe()
            .serializeEntity(entity, EntitySerializationFlag.FORCE, EntitySerializationFlag.MISC);
    return Base64.getEncoder().encodeToString(data) + (team == null ? "" : " " + team);
  }

  /** Makes an entity that is in no world yet. */
  static Entity read(Server server, String snapshot, World world, boolean keepId) {
    try {
      return server
          .getUnsafe()
          .deserializeEntity(
              Base64.getDecoder().decode(snapshot.split(" ", 2)[0]),
              world,
              keepId,
              /* preservePassengers= */ false);
    } catch (RuntimeException e) {
      throw new IllegalArgumentException(
          "an entity's snapshot can't be read: " + e.getMessage(), e);
    }
  }

  /** Puts an entity on the team of its snapshot, if there still is such a team. */
  static void joinTeam(Entity entity, String snapshot) {
    String[] words = snapshot.split(" ", 2);
    Team team =
        words.length == 1
            ? null
            : entity.getServer().getScoreboardManager().getMainScoreboard().getTeam(words[1]);
    if (team != null) {
      team.addEntity(entity);
    }
  }
}
