package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.Bridge;
import io.github.parlormc.bridge.paper.player.Players;
import io.papermc.paper.event.player.AsyncChatEvent;
import java.util.UUID;
import net.kyori.adventure.text.Component;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.PlayerDeathEvent;

/** Keeps chat and death messages within their match. */
final class ChatListener implements Listener {
  private final Bridge bridge;
  private final Players players;

  ChatListener(Bridge bridge, Players players) {
    this.bridge = bridge;
    this.players = players;
  }

  /** First, since some plugins send the line to its viewers themselves. Runs on any thread. */
  @EventHandler(priority = EventPriority.LOWEST)
  void onChat(AsyncChatEvent event) {
    UUID speaker = event.getPlayer().getUniqueId();
    event
        .viewers()
        .removeIf(
            viewer ->
                viewer instanceof Player player
                    && !bridge.chat().hears(player.getUniqueId(), speaker));
  }

  /** Last, since a plugin may have reworded the message. Runs on the server thread. */
  @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
  void onDeath(PlayerDeathEvent event) {
    Player dead = event.getPlayer();
    Component message = event.deathMessage();
    if (message != null
        && !message.equals(Component.empty())
        && bridge.chat().announceDeath(players.of(dead), message)) {
      event.deathMessage(null);
      dead.getServer().getConsoleSender().sendMessage(message);
    }
  }
}
