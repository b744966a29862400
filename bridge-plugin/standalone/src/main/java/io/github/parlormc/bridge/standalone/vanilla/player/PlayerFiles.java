package io.github.parlormc.bridge.standalone.vanilla.player;

import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import io.github.parlormc.bridge.standalone.vanilla.storage.AtomicFile;
import io.github.parlormc.bridge.standalone.vanilla.storage.SaveQueue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import net.minestom.server.entity.Player;
import net.minestom.server.tag.Tag;
import org.slf4j.Logger;

/** One file for each player. */
public final class PlayerFiles {
  private static final Tag<PlayerFiles> FILES = Tag.Transient("files");

  private final Gson gson = SavedPlayerState.json().setPrettyPrinting().create();
  private final Path folder;
  private final SaveQueue saveQueue;
  private final Logger log;

  public PlayerFiles(Path folder, SaveQueue saveQueue, Logger log) {
    this.folder = folder;
    this.saveQueue = saveQueue;
    this.log = log;
  }

  /** Saves a player who has logged in, blocking as Paper does. Returns whether they are on disk. */
  public static boolean saveNow(Player player) {
    return requireNonNull(player.getTag(FILES)).save(player).join();
  }

  void admit(Player player) {
    player.setTag(FILES, this);
  }

  /** Blocks, so it is not for the tick. */
  SavedPlayer load(UUID id) {
    return saveQueue.read(() -> read(path(id)));
  }

  /** Saves a player as they are now. Completes with whether they are on disk. */
  CompletableFuture<Boolean> save(Player player) {
    SavedPlayer saved = SavedPlayer.of(player);
    return saveQueue.write(() -> AtomicFile.write(path(player.getUuid()), gson.toJson(saved)));
  }

  private SavedPlayer read(Path path) {
    if (!Files.exists(path)) {
      return SavedPlayer.NEWCOMER;
    }
    try {
      return requireNonNull(gson.fromJson(Files.readString(path), SavedPlayer.class));
    } catch (IOException | RuntimeException e) {
      log.warn("{} can't be read, so its player starts afresh: {}", path, e.toString());
      return SavedPlayer.NEWCOMER;
    }
  }

  private Path path(UUID id) {
    return folder.resolve(id + ".json");
  }
}
