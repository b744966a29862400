package io.github.parlormc.bridge.standalone.vanilla.player;

import com.google.gson.Gson;
import io.github.parlormc.bridge.standalone.vanilla.RefusedException;
import io.github.parlormc.bridge.standalone.vanilla.storage.AtomicFile;
import io.github.parlormc.bridge.standalone.vanilla.storage.SaveQueue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import net.minestom.server.entity.Player;
import org.jspecify.annotations.Nullable;

/** The operators on record, by name in any case. */
public final class Operators {
  private static final int LEVEL = 4;

  private final Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final Path file;
  private final SaveQueue saveQueue;
  private final boolean promotesFirst;

  /**
   * Reads the record, and adds the named to it.
   *
   * @param named null to let the first player to join become an operator, if there is none
   */
  public Operators(Path file, @Nullable List<String> named, SaveQueue saveQueue) {
    this.file = file;
    this.saveQueue = saveQueue;
    promotesFirst = named == null;
    names.addAll(read(file));
    if (named != null && names.addAll(named)) {
      save();
    }
  }

  public static boolean includes(Player player) {
    return player.getPermissionLevel() == LEVEL;
  }

  /** Returns whether the name is new to the record. */
  public boolean add(String name) {
    boolean added = names.add(name);
    if (added) {
      save();
    }
    return added;
  }

  /** Sets an online player's permission level from the list of operators. */
  public void recognise(Player player) {
    if (promotesFirst && names.isEmpty()) {
      add(player.getUsername());
    }
    if (names.contains(player.getUsername()) && !includes(player)) {
      player.setPermissionLevel(LEVEL);
      player.refreshCommands();
    }
  }

  private void save() {
    String json = new Gson().toJson(names);
    var _ = saveQueue.write(() -> AtomicFile.write(file, json));
  }

  private static List<String> read(Path file) {
    if (!Files.exists(file)) {
      return List.of();
    }
    try {
      return List.of(new Gson().fromJson(Files.readString(file), String[].class));
    } catch (IOException | RuntimeException e) {
      throw new RefusedException(
          file + " must hold a list of names such as [\"Ann\"]; mend or delete it");
    }
  }
}
