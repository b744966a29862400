package io.github.parlormc.bridge.standalone.vanilla.command;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.parlormc.bridge.standalone.vanilla.RefusedException;
import io.github.parlormc.bridge.standalone.vanilla.TickQueue;
import io.github.parlormc.bridge.standalone.vanilla.player.Chat;
import io.github.parlormc.bridge.standalone.vanilla.player.OnlinePlayers;
import io.github.parlormc.bridge.standalone.vanilla.player.Operators;
import io.github.parlormc.bridge.standalone.vanilla.player.Saves;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import net.kyori.adventure.text.Component;
import net.minestom.server.entity.Player;

/** The commands that run the server itself. */
public final class ServerCommands {
  private final OnlinePlayers onlinePlayers;
  private final Operators operators;
  private final Saves saves;
  private final TickQueue tick;
  private final Runnable stop;
  private final String version;

  public ServerCommands(
      OnlinePlayers onlinePlayers,
      Operators operators,
      Saves saves,
      TickQueue tick,
      Runnable stop,
      String version) {
    this.onlinePlayers = onlinePlayers;
    this.operators = operators;
    this.saves = saves;
    this.tick = tick;
    this.stop = stop;
    this.version = version;
  }

  List<VanillaCommand> all() {
    return List.of(
        new VanillaCommand("op", "<player>", (_, words) -> op(words)),
        new VanillaCommand("say", "<message>", this::say),
        new VanillaCommand("save-all", "[flush]", this::saveAll),
        new VanillaCommand(
            "version", "[Parlor]", (_, _) -> completedFuture("Parlor version " + version)),
        new VanillaCommand("stop", "", (_, words) -> stop(words)));
  }

  private CompletableFuture<String> op(Arguments words) {
    words.expect(1);
    String name = words.word();
    if (!operators.add(name)) {
      throw new RefusedException("Nothing changed. The player already is an operator");
    }
    onlinePlayers.all().forEach(operators::recognise);
    return completedFuture("Made " + name + " a server operator");
  }

  /** The source hears it as the command's answer. */
  private CompletableFuture<String> say(CommandSource source, Arguments words) {
    if (words.left() == 0) {
      throw words.misuse();
    }
    Player speaker = source.player();
    String line = "[" + (speaker == null ? "Server" : speaker.getUsername()) + "] " + words.rest();
    onlinePlayers.all().stream()
        .filter(player -> !player.equals(speaker))
        .forEach(player -> player.sendMessage(Component.text(Chat.plain(line))));
    return completedFuture(line);
  }

  private CompletableFuture<String> saveAll(CommandSource source, Arguments words) {
    words.expect(0, 1);
    if (words.left() > 0 && !words.word().equals("flush")) {
      throw words.misuse();
    }
    source.tell("Saving the game (this may take a moment!)");
    return saves
        .saveAll()
        .thenApplyAsync(
            saved -> {
              if (!saved) {
                throw new RefusedException("Unable to save the game (is there enough disk space?)");
              }
              return "Saved the game";
            },
            tick);
  }

  private CompletableFuture<String> stop(Arguments words) {
    words.expect(0);
    stop.run();
    return completedFuture("Stopping the server");
  }
}
