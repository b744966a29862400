package io.github.parlormc.bridge;

import io.github.parlormc.bridge.guard.Permissions;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.input.Commands;
import io.github.parlormc.bridge.player.MatchChat;
import io.github.parlormc.bridge.player.Teleports;
import io.github.parlormc.bridge.player.Visits;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Text;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.IdentityHashMap;
import java.util.UUID;
import java.util.function.Consumer;
import net.kyori.adventure.text.Component;

/** Carries out what happens once to a player. For somebody who is offline, nothing does. */
record Effects(
    Host host,
    Teleports teleports,
    Visits visits,
    Permissions permissions,
    MatchChat chat,
    Commands commands) {
  void say(Down.Say say) {
    to(
        say.player(),
        player -> {
          if (say.permission() != null && !permissions.has(player, say.permission())) {
            return;
          }
          switch (say.place()) {
            case CHAT -> player.send(say.text());
            case ACTION_BAR -> player.showActionBar(say.text());
            case TITLE -> say.text().show(player.locale(), player::showTitle);
          }
        });
  }

  void say(Down.Broadcast broadcast) {
    // Markup is parsed once for each language, and not for each player.
    IdentityHashMap<Text, Component> parsed = new IdentityHashMap<>();
    UUID from = broadcast.from();
    for (HostPlayer player : host.players()) {
      Text text = player.reading(broadcast.text());
      if (!text.silent()
          && player.location().world().equals(broadcast.world())
          && (from == null || chat.hears(player.id(), from))) {
        player.send(parsed.computeIfAbsent(text, Text::toComponent));
      }
    }
  }

  void play(Down.Sound sound) {
    to(sound.player(), player -> player.playSound(sound.key()));
  }

  void teleport(Down.Teleport teleport) {
    Consumer<HostPlayer> arrive = teleport.hover() ? HostPlayer::takeOff : moved -> {};
    to(
        teleport.player(),
        player ->
            teleports.whenStill(
                player,
                still -> {
                  if (visits.admits(still, teleport.to())) {
                    teleports.move(still, teleport.to(), arrive);
                  }
                }));
  }

  void teleport(Down.ToSpawn spawn) {
    to(
        spawn.player(),
        player -> {
          if (!spawn.ifElsewhere() || !player.location().world().equals(spawn.world())) {
            teleports.toSpawn(player, spawn.world(), moved -> {});
          }
        });
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The player gets the answer.
  void perform(Down.Perform perform) {
    to(perform.player(), player -> commands.run(player, perform.line()));
  }

  /** Another plugin may carry the inventory along, so it must be the player's own. */
  void connect(Down.Connect connect) {
    to(
        connect.player(),
        player -> {
          String hindrance = visits.hindrance(player);
          if (!visits.isAway(player) && (hindrance == null || hindrance.equals("world"))) {
            player.sendToProxy(proxyRequest("Connect", connect.server()));
          }
        });
  }

  private static byte[] proxyRequest(String subchannel, String argument) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      out.writeUTF(subchannel);
      out.writeUTF(argument);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private void to(UUID id, Consumer<HostPlayer> effect) {
    HostPlayer player = host.player(id);
    if (player != null) {
      effect.accept(player);
    }
  }
}
