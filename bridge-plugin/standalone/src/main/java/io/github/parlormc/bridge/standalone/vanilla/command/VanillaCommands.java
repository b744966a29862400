package io.github.parlormc.bridge.standalone.vanilla.command;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.parlormc.bridge.standalone.vanilla.RefusedException;
import io.github.parlormc.bridge.standalone.vanilla.player.OnlinePlayers;
import io.github.parlormc.bridge.standalone.vanilla.world.World;
import io.github.parlormc.bridge.standalone.vanilla.world.Worlds;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.slf4j.Logger;

/** The few of vanilla's commands that trying and testing need. */
public final class VanillaCommands {
  private final Map<String, VanillaCommand> commands = new TreeMap<>();
  private final OnlinePlayers onlinePlayers;
  private final Logger log;

  public VanillaCommands(
      Worlds worlds,
      OnlinePlayers onlinePlayers,
      ServerCommands server,
      PermissionGrants grants,
      PlaceholderCommand placeholders,
      Logger log) {
    this.onlinePlayers = onlinePlayers;
    this.log = log;
    Stream.of(
            PlayerCommands.all(),
            new BlockCommands(worlds).all(),
            new EntityCommands(worlds).all(),
            List.of(
                new VanillaCommand(
                    "execute",
                    "in <dimension> run <command>",
                    (source, words) -> execute(worlds, source, words))),
            server.all(),
            grants.commands(),
            placeholders.commands())
        .flatMap(List::stream)
        .forEach(command -> commands.put(command.name(), command));
  }

  public Set<String> names() {
    return Collections.unmodifiableSet(commands.keySet());
  }

  /** Runs a line without a slash. Completes within the tick, once the source has its answer. */
  public CompletableFuture<Void> run(CommandSource source, String line) {
    return completedFuture(Arguments.split(line))
        .thenCompose(words -> start(source, words))
        .thenAccept(source::tell)
        .exceptionally(
            failure -> {
              if (failure.getCause() instanceof RefusedException refusal) {
                source.refuse(refusal.reason());
              } else {
                log.error("A command failed", failure);
                source.refuse("An unexpected error occurred trying to execute that command");
              }
              return null;
            });
  }

  private CompletableFuture<String> execute(Worlds worlds, CommandSource source, Arguments words) {
    if (words.left() < 4 || !words.word().equals("in")) {
      throw words.misuse();
    }
    String key = words.word();
    World world =
        key.equals("minecraft:overworld") ? worlds.main() : worlds.find(withoutNamespace(key));
    if (world == null) {
      throw new RefusedException("Unknown dimension '" + key + "'");
    }
    if (!words.word().equals("run") || words.peek().equals("execute")) {
      throw words.misuse();
    }
    return start(
        new CommandSource(source.player(), source.output(), world), Arguments.split(words.rest()));
  }

  /** Paper also knows each of vanilla's commands under this prefix, which no plugin can take. */
  public static String withoutNamespace(String text) {
    return text.replaceFirst("^minecraft:", "");
  }

  private CompletableFuture<String> start(CommandSource source, List<String> words) {
    VanillaCommand command = commands.get(words.getFirst());
    if (command == null) {
      throw new RefusedException("Unknown command: " + words.getFirst());
    }
    if (!source.isOperator()) {
      throw new RefusedException("Only operators may use /" + command.name());
    }
    String usage = ("/" + command.name() + " " + command.syntax()).strip();
    return command
        .body()
        .run(source, new Arguments(source, onlinePlayers, usage, words.subList(1, words.size())));
  }
}
