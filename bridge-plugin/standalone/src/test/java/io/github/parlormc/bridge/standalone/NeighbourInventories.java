package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.standalone.vanilla.event.EventPriority;
import io.github.parlormc.bridge.standalone.vanilla.event.PlayerChangedWorldEvent;
import io.github.parlormc.bridge.standalone.vanilla.event.PlayerJoinEvent;
import io.github.parlormc.bridge.standalone.vanilla.player.SavedPlayerState;
import io.github.parlormc.bridge.standalone.vanilla.world.World;
import java.util.Locale;
import java.util.Map;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.Player;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.PlayerGameModeChangeEvent;
import net.minestom.server.inventory.PlayerInventory;
import net.minestom.server.item.ItemStack;

/**
 * Gives each world, and each game mode if asked, its own inventory, as Multiverse-Inventories does.
 */
record NeighbourInventories(NeighbourFile file) {
  void listen(EventNode<Event> events) {
    EventPriority.LOW
        .in(events)
        .addListener(
            PlayerChangedWorldEvent.class, event -> arrive(event.player(), event.from().name()));
    EventPriority.NORMAL.in(events).addListener(PlayerJoinEvent.class, this::join);
    EventPriority.HIGHEST.in(events).addListener(PlayerGameModeChangeEvent.class, this::changeMode);
  }

  /** Paper raises no event for a login, nor for the mode that a player has already. */
  static boolean isChange(PlayerGameModeChangeEvent event) {
    return event.getPlayer().isActive()
        && event.getPlayer().getGameMode() != event.getNewGameMode();
  }

  private void join(PlayerJoinEvent event) {
    Player player = event.player();
    arrive(player, file.data.lastWorlds.getOrDefault(player.getUsername(), worldOf(player)));
  }

  private void arrive(Player player, String from) {
    GameMode mode = player.getGameMode();
    file.data.lastWorlds.put(player.getUsername(), worldOf(player));
    swap(player, key(player, from, mode), key(player, worldOf(player), mode));
  }

  private void changeMode(PlayerGameModeChangeEvent event) {
    if (isChange(event)) {
      Player player = event.getPlayer();
      swap(
          player,
          key(player, worldOf(player), player.getGameMode()),
          key(player, worldOf(player), event.getNewGameMode()));
    }
  }

  /** What is loaded stays in the file too, until it is next written over. */
  private void swap(Player player, String from, String to) {
    if (!from.equals(to)) {
      file.data.inventories.put(from, SavedPlayerState.of(player).items());
      Map<Integer, ItemStack> items = file.data.inventories.getOrDefault(to, Map.of());
      PlayerInventory inventory = player.getInventory();
      for (int slot = 0; slot < inventory.getSize(); slot++) {
        inventory.setItemStack(slot, items.getOrDefault(slot, ItemStack.AIR));
      }
    }
    file.save();
  }

  private String key(Player player, String world, GameMode mode) {
    GameMode profile = file.data.byMode ? mode : GameMode.SURVIVAL;
    return String.join(" ", player.getUsername(), world, profile.name().toLowerCase(Locale.ROOT));
  }

  private static String worldOf(Player player) {
    return World.of(player).name();
  }
}
