package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.standalone.vanilla.player.OnlinePlayers;
import io.github.parlormc.bridge.standalone.vanilla.player.Operators;
import io.github.parlormc.bridge.wire.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import net.minestom.server.command.CommandManager;
import net.minestom.server.command.builder.Command;
import net.minestom.server.command.builder.arguments.Argument;
import net.minestom.server.command.builder.arguments.ArgumentType;
import net.minestom.server.entity.Player;

/**
 * Tells clients which commands there are. Each takes the rest of the line as it is, and none is run
 * by Minestom: see {@link CommandLines}.
 */
final class CommandTree {
  private final CommandManager manager;
  private final OnlinePlayers onlinePlayers;
  private final Set<String> vanilla;

  /** A name is here once for each part that declares it. */
  private final List<Part.Command> relayed = new ArrayList<>();

  CommandTree(CommandManager manager, OnlinePlayers onlinePlayers, Set<String> vanilla) {
    this.manager = manager;
    this.onlinePlayers = onlinePlayers;
    this.vanilla = vanilla;
    for (String name : vanilla) {
      Command node = node(name, ArgumentType.StringArray("arguments"));
      node.setCondition(
          (sender, _) -> sender instanceof Player player && Operators.includes(player));
      manager.register(node);
    }
  }

  boolean relays(String name) {
    return relayed.stream().anyMatch(command -> command.name().equals(name));
  }

  void add(Part.Command command) {
    String name = command.name();
    if (vanilla.contains(name)) {
      throw new IllegalArgumentException(
          "the server has its own /" + name + "; choose another name");
    }
    if (!relays(name)) {
      // Having a callback is what makes clients ask the server for suggestions.
      manager.register(
          node(name, ArgumentType.StringArray("arguments").setSuggestionCallback((_, _, _) -> {})));
      onlinePlayers.all().forEach(Player::refreshCommands);
    }
    relayed.add(command);
  }

  void remove(Part.Command command) {
    if (relayed.remove(command) && !relays(command.name())) {
      manager.getCommands().stream()
          .filter(node -> node.getName().equals(command.name()))
          .findFirst()
          .ifPresent(manager::unregister);
      onlinePlayers.all().forEach(Player::refreshCommands);
    }
  }

  private static Command node(String name, Argument<?> rest) {
    Command node = new Command(name);
    node.setDefaultExecutor((_, _) -> {});
    node.addSyntax((_, _) -> {}, rest);
    return node;
  }
}
