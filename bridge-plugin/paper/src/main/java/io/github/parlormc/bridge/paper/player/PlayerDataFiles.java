package io.github.parlormc.bridge.paper.player;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.zip.GZIPInputStream;
import org.bukkit.NamespacedKey;
import org.bukkit.Server;
import org.bukkit.entity.Player;
import org.bukkit.persistence.PersistentDataType;

/**
 * Has the server save players, and finds out whether it did. {@link Player#saveData} only logs a
 * failure, so each save carries a random id, which is then looked for in the file. Used on the
 * server thread.
 */
final class PlayerDataFiles {
  private static final NamespacedKey SAVE_ID = new NamespacedKey("parlor", "save");

  /** The main world's place in its level, from 26.1 on. */
  private static final String OVERWORLD = "dimensions/minecraft/overworld";

  private final Server server;
  private boolean failing;

  PlayerDataFiles(Server server) {
    this.server = server;
  }

  /** True also where the server keeps no files of players, since waiting would bring none. */
  boolean save(Player player) {
    Path folder = folder();
    if (failing && !isWritable(folder)) {
      return false;
    }
    String id = UUID.randomUUID().toString();
    player.getPersistentDataContainer().set(SAVE_ID, PersistentDataType.STRING, id);
    try {
      player.saveData();
    } finally {
      player.getPersistentDataContainer().remove(SAVE_ID);
    }
    failing =
        !holds(folder.resolve(player.getUniqueId() + ".dat"), id)
            && !Files.notExists(folder)
            && !isSavingDisabled();
    return !failing;
  }

  /** The server makes it as it starts. */
  private Path folder() {
    Path world = server.getWorlds().getFirst().getWorldFolder().toPath().normalize();
    return world.endsWith(OVERWORLD)
        ? world.resolve("../../../players/data").normalize()
        : world.resolve("playerdata");
  }

  private static boolean holds(Path file, String id) {
    try (InputStream packed = Files.newInputStream(file);
        InputStream nbt = new GZIPInputStream(packed)) {
      return new String(nbt.readAllBytes(), ISO_8859_1).contains(id);
    } catch (IOException e) {
      return false;
    }
  }

  /** Each save that fails logs a stack trace and leaves a temporary file, which this spares. */
  private static boolean isWritable(Path folder) {
    try {
      Files.delete(Files.writeString(folder.resolve("parlor.tmp"), "test"));
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  @SuppressWarnings({"deprecation", "removal"}) // Nothing else gives this setting of spigot.yml.
  private boolean isSavingDisabled() {
    try {
      return server.spigot().getConfig().getBoolean("players.disable-saving");
    } catch (NoSuchMethodError e) {
      return false;
    }
  }
}
