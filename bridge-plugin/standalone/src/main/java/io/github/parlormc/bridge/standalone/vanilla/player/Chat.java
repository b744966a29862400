package io.github.parlormc.bridge.standalone.vanilla.player;

import java.util.UUID;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import net.kyori.adventure.text.Component;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.PlayerChatEvent;
import org.slf4j.Logger;

/** Passes what players say to those who hear them, as plain text. */
public final class Chat {
  /** Clients read the section sign as formatting, and terminals obey control characters. */
  private static final Pattern CODES = Pattern.compile("[§\\p{Cc}]");

  private Chat() {}

  /** {@code hears} is given a listener and then the speaker. */
  public static void listen(
      EventNode<Event> events,
      OnlinePlayers onlinePlayers,
      BiPredicate<UUID, UUID> hears,
      Logger log) {
    events.addListener(
        PlayerChatEvent.class,
        event -> {
          event.setCancelled(true);
          String line = plain("<" + event.getPlayer().getUsername() + "> " + event.getRawMessage());
          log.info("{}", line);
          onlinePlayers.all().stream()
              .filter(player -> hears.test(player.getUuid(), event.getPlayer().getUuid()))
              .forEach(player -> player.sendMessage(Component.text(line)));
        });
  }

  public static String plain(String text) {
    return CODES.matcher(text).replaceAll("?");
  }
}
