package io.github.parlormc.bridge.contract;

import io.github.parlormc.bridge.geometry.Location;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** A player as another plugin sees and changes them, through the server's own API. */
public interface PluginPlayer {
  String world();

  String mode();

  /** The server's own items, by the slots of {@code HostInventory}. */
  Map<Integer, Object> items();

  /** Replaces the inventory. */
  void setItems(Map<Integer, Object> items);

  int level();

  void setLevel(int level);

  /** Completes with whether the server let it happen. It may need ticks. */
  CompletableFuture<Boolean> teleport(Location to);

  /** Allows flight, and starts it. */
  void fly();

  /** Has the player be "falling", "gliding", "burning" or "drowning", or with "" none of these. */
  void endanger(String danger);

  void hideFrom(PluginPlayer viewer);

  /** Whether a plugin would be given a command that the player types. */
  boolean receivesCommand(String line);

  /** The player's file as it is on disk now. Those that are equal hold the same. */
  Object file();

  /** Has each write of that file fail, or work again. */
  void failSaves(boolean fail);
}
