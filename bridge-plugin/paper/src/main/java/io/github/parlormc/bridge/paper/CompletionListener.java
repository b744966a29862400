package io.github.parlormc.bridge.paper;

import com.destroystokyo.paper.event.server.AsyncTabCompleteEvent;
import io.github.parlormc.bridge.host.HostSender;
import io.github.parlormc.bridge.input.Commands;
import io.github.parlormc.bridge.paper.player.Players;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;

/** Fetches tab completions from the sidecar. Runs on Paper's completion threads. */
final class CompletionListener implements Listener {
  /** An answer takes about two ticks, and the whole server shares four of these threads. */
  private static final long PATIENCE_MS = 1000;

  /** So that a flood from one sender leaves threads for the others. */
  private static final int THREADS_EACH = 2;

  private final Map<String, Integer> asking = new ConcurrentHashMap<>();
  private final CommandTable table;
  private final Commands commands;
  private final Executor serverThread;
  private final Players players;

  CompletionListener(
      CommandTable table, Commands commands, Executor serverThread, Players players) {
    this.table = table;
    this.commands = commands;
    this.serverThread = serverThread;
    this.players = players;
  }

  @EventHandler(ignoreCancelled = true)
  void onComplete(AsyncTabCompleteEvent event) {
    String typed = event.getBuffer();
    int space = typed.indexOf(' ');
    if (!event.isCommand() || event.isHandled() || space < 0) {
      return;
    }
    String name = table.nameOf(typed.substring(typed.startsWith("/") ? 1 : 0, space));
    if (name != null) {
      String sender = event.getSender().getName();
      try {
        event.setCompletions(
            asking.merge(sender, 1, Integer::sum) > THREADS_EACH
                ? List.of()
                : ask(PaperSender.of(event.getSender(), players), name + typed.substring(space)));
        event.setHandled(true);
      } finally {
        asking.computeIfPresent(sender, (unused, count) -> count == 1 ? null : count - 1);
      }
    }
  }

  private List<String> ask(HostSender sender, String line) {
    return CompletableFuture.completedFuture(line)
        .thenComposeAsync(typed -> commands.complete(sender, typed), serverThread)
        .completeOnTimeout(List.of(), PATIENCE_MS, TimeUnit.MILLISECONDS)
        .join();
  }
}
