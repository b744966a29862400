package io.github.parlormc.bridge.standalone;

import com.google.gson.Gson;
import io.github.parlormc.bridge.standalone.vanilla.player.SavedPlayerState;
import io.github.parlormc.bridge.standalone.vanilla.storage.AtomicFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import net.minestom.server.item.ItemStack;

/**
 * All that the neighbour keeps. It is written at once, and so can be newer than a player's file.
 */
final class NeighbourFile {
  /** The file's contents. Players go by name. */
  static final class Data {
    /** Items by slot, under {@code <player> <world> <mode>}. */
    Map<String, Map<Integer, ItemStack>> inventories = new TreeMap<>();

    Map<String, String> lastWorlds = new TreeMap<>();

    /** What has been sold and not yet bought, oldest first. */
    List<ItemStack> market = new ArrayList<>();

    /** Each is {@code into <world>} or {@code from <world>}. */
    Set<String> refusals = new TreeSet<>();

    /** Whether each game mode has an inventory of its own. Otherwise all use survival's. */
    boolean byMode;
  }

  final Data data;

  private final Gson gson = SavedPlayerState.json().create();
  private final Path path;

  NeighbourFile(Path path) {
    this.path = path;
    try {
      data = Files.exists(path) ? gson.fromJson(Files.readString(path), Data.class) : new Data();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Counts the items of a stored inventory by kind. */
  Map<String, Integer> tally(String inventory) {
    Map<String, Integer> counts = new TreeMap<>();
    for (ItemStack item : data.inventories.getOrDefault(inventory, Map.of()).values()) {
      counts.merge(item.material().key().value(), item.amount(), Integer::sum);
    }
    return counts;
  }

  void save() {
    AtomicFile.write(path, gson.toJson(data));
  }
}
