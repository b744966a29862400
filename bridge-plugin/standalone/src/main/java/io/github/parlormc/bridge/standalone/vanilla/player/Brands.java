package io.github.parlormc.bridge.standalone.vanilla.player;

import static java.nio.charset.StandardCharsets.UTF_8;

import net.minestom.server.entity.Player;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.PlayerPluginMessageEvent;
import net.minestom.server.tag.Tag;
import org.jspecify.annotations.Nullable;

/** Keeps what each client calls itself, which Minestom does not. */
public final class Brands {
  private static final Tag<String> BRAND = Tag.Transient("brand");

  private Brands() {}

  public static void listen(EventNode<Event> events) {
    events.addListener(
        PlayerPluginMessageEvent.class,
        event -> {
          // A brand of under 128 bytes has one byte of length before it.
          byte[] data = event.getMessage();
          if (event.getIdentifier().equals("minecraft:brand")
              && data.length > 0
              && data[0] == data.length - 1) {
            event.getPlayer().setTag(BRAND, new String(data, 1, data[0], UTF_8));
          }
        });
  }

  public static @Nullable String of(Player player) {
    return player.getTag(BRAND);
  }
}
