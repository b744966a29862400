package io.github.parlormc.bridge.paper.world;

import io.papermc.paper.entity.EntitySerializationFlag;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import net.kyori.adventure.nbt.BinaryTagIO;
import net.kyori.adventure.nbt.TagStringIO;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.scoreboard.Team;
import org.jspecify.annotations.Nullable;

/**
 * An entity as text: the server's own form in base64, which it upgrades as it reads, and then its
 * team's name, which the scoreboard forgets when the entity goes. One that a game wrote is SNBT.
 * Used on the server thread.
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
          .deserializeEntity(data(snapshot), world, keepId, /* preservePassengers= */ false);
    } catch (IOException | RuntimeException e) {
      throw new IllegalArgumentException(
          "an entity's snapshot can't be read: " + e.getMessage(), e);
    }
  }

  /** The server's own form is gzipped NBT, with a DataVersion. */
  static byte[] data(String snapshot) throws IOException {
    if (!isSnbt(snapshot)) {
      return Base64.getDecoder().decode(snapshot.split(" ", 2)[0]);
    }
    ByteArrayOutputStream data = new ByteArrayOutputStream();
    BinaryTagIO.writer()
        .write(TagStringIO.get().asCompound(snapshot), data, BinaryTagIO.Compression.GZIP);
    return data.toByteArray();
  }

  private static boolean isSnbt(String snapshot) {
    return snapshot.startsWith("{");
  }

  /** Puts an entity on the team of its snapshot, if there still is such a team. */
  static void joinTeam(Entity entity, String snapshot) {
    String[] words = snapshot.split(" ", 2);
    Team team =
        words.length == 1 || isSnbt(snapshot)
            ? null
            : entity.getServer().getScoreboardManager().getMainScoreboard().getTeam(words[1]);
    if (team != null) {
      team.addEntity(entity);
    }
  }
}
