package io.github.parlormc.bridge.contract;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Another plugin, which a rig tells of its server's events. Like Multiverse-Inventories, it can
 * keep an inventory for each world and for each mode, in files that it writes at once.
 */
public final class Neighbour {
  /** All that it has on disk, for the one player whom it minds. */
  record Files(
      Map<String, Map<Integer, Object>> inventories,
      Map<String, Integer> levels,
      String lastWorld) {}

  public boolean byWorld;
  boolean byMode;
  Files files = new Files(Map.of(), Map.of(), "");

  /** The worlds that it lets nobody teleport to. */
  public final Set<String> closed = new HashSet<>();

  int refusals;

  /** Runs wherever the server could crash with the files as they are. */
  Runnable onStep = () -> {};

  /** What it does to a player who has logged in, before Parlor sees them. */
  Consumer<PluginPlayer> onArrival = player -> {};

  public boolean allowsTeleport(String world) {
    onStep.run();
    refusals += closed.contains(world) ? 1 : 0;
    return !closed.contains(world);
  }

  /** The player has come to a world, by teleport or by logging in there. */
  public void arrived(PluginPlayer player) {
    String from = files.lastWorld.isEmpty() ? player.world() : files.lastWorld;
    swap(player, key(from, player.mode()), key(player.world(), player.mode()));
    onArrival.accept(player);
  }

  /** The player's mode is about to change. */
  public void changingMode(PluginPlayer player, String mode) {
    onStep.run();
    swap(player, key(player.world(), player.mode()), key(player.world(), mode));
    onStep.run();
  }

  private void swap(PluginPlayer player, String from, String to) {
    Map<String, Map<Integer, Object>> inventories = new HashMap<>(files.inventories);
    Map<String, Integer> levels = new HashMap<>(files.levels);
    if (!from.equals(to)) {
      levels.put(from, player.level());
      player.setLevel(levels.getOrDefault(to, 0));
      inventories.put(from, player.items());
      player.setItems(inventories.getOrDefault(to, Map.of()));
    }
    files = new Files(inventories, levels, player.world());
  }

  private String key(String world, String mode) {
    return (byWorld ? world : "") + "/" + (byMode ? mode : "");
  }
}
