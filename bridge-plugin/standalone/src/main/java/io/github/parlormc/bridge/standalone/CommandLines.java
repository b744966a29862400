package io.github.parlormc.bridge.standalone;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.parlormc.bridge.Bridge;
import io.github.parlormc.bridge.host.HostSender;
import io.github.parlormc.bridge.standalone.vanilla.command.VanillaCommands;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import net.minestom.server.entity.Player;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventDispatcher;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.PlayerCommandEvent;
import net.minestom.server.listener.manager.PacketListenerManager;
import net.minestom.server.network.packet.client.play.ClientCommandChatPacket;
import net.minestom.server.network.packet.client.play.ClientSignedCommandChatPacket;
import net.minestom.server.network.packet.client.play.ClientTabCompletePacket;
import net.minestom.server.network.packet.server.play.TabCompletePacket;

/**
 * Hands each command line to the bridge or to vanilla's commands. It takes the packets from
 * Minestom, which would parse the arguments and wants suggestions at once.
 */
final class CommandLines {
  private final Bridge bridge;
  private final MinestomHost host;
  private final CommandTree tree;
  private final VanillaCommands vanilla;

  /** A command that waits for a chunk or the disk must not be overtaken by its sender's next. */
  private final Map<HostSender, CompletableFuture<Void>> underWay = new HashMap<>();

  CommandLines(Bridge bridge, MinestomHost host, CommandTree tree, VanillaCommands vanilla) {
    this.bridge = bridge;
    this.host = host;
    this.tree = tree;
    this.vanilla = vanilla;
  }

  void listen(EventNode<Event> events, PacketListenerManager packets) {
    events.addListener(
        PlayerCommandEvent.class,
        event -> {
          String label = name(event.getCommand());
          event.setCancelled(
              bridge
                  .matchRules()
                  .refusesCommand(host.adapt(event.getPlayer()), label, tree.relays(label)));
        });
    packets.setPlayListener(
        ClientCommandChatPacket.class,
        (packet, player) -> run(host.adapt(player), packet.message()));
    packets.setPlayListener(
        ClientSignedCommandChatPacket.class,
        (packet, player) -> run(host.adapt(player), packet.message()));
    packets.setPlayListener(ClientTabCompletePacket.class, this::complete);
  }

  /** Runs a line that has no slash. */
  void run(HostSender sender, String line) {
    underWay.values().removeIf(CompletableFuture::isDone);
    CompletableFuture<Void> earlier = underWay.getOrDefault(sender, completedFuture(null));
    underWay.put(sender, earlier.thenCompose(_ -> start(sender, line.strip())));
  }

  /** Runs a line for RCON. Completes once the sender has all the answer that it will get. */
  CompletableFuture<Void> runRemote(Console sender, String line) {
    if (!tree.relays(name(line))) {
      return start(sender, line);
    }
    bridge.runRemote(sender, line).forEach(sender.output());
    return completedFuture(null);
  }

  private CompletableFuture<Void> start(HostSender sender, String line) {
    if (sender instanceof MinestomPlayer adapted) {
      PlayerCommandEvent event = new PlayerCommandEvent(adapted.player(), line);
      EventDispatcher.call(event);
      if (event.isCancelled()) {
        return completedFuture(null);
      }
    }
    if (tree.relays(name(line))) {
      var _ = bridge.commands().run(sender, line);
      return completedFuture(null);
    }
    String bare = VanillaCommands.withoutNamespace(line);
    CompletableFuture<Void> done = vanilla.run(MinestomHost.source(sender), bare);
    if (!vanilla.names().contains(name(bare))) {
      bridge.commands().missed(sender);
    }
    return done;
  }

  private void complete(ClientTabCompletePacket request, Player player) {
    String text = request.text();
    String line = withoutSlash(text);
    int lastWord = text.lastIndexOf(' ') + 1;
    CompletableFuture<List<String>> options =
        lastWord > 0 && tree.relays(name(line))
            ? bridge.commands().complete(host.adapt(player), line)
            : completedFuture(List.of());
    var _ =
        options.thenAccept(
            words ->
                player.sendPacket(
                    new TabCompletePacket(
                        request.transactionId(),
                        lastWord,
                        text.length() - lastWord,
                        words.stream()
                            .map(word -> new TabCompletePacket.Match(word, null))
                            .toList())));
  }

  static String withoutSlash(String line) {
    return line.startsWith("/") ? line.substring(1) : line;
  }

  private static String name(String line) {
    return line.split("\\s", 2)[0];
  }
}
