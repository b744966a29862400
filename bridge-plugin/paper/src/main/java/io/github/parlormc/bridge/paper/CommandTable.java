package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.wire.Part;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import org.bukkit.Server;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;
import org.jspecify.annotations.Nullable;

/** The sidecar's commands in the server's command map. Used on the server thread unless noted. */
final class CommandTable {
  private static final String NAMESPACE = "parlor";

  private final Server server;
  private final BiConsumer<CommandSender, String> relay;

  /** By each label that leads to one, with and without the namespace. */
  private final Map<String, Command> commands = new ConcurrentHashMap<>();

  CommandTable(Server server, BiConsumer<CommandSender, String> relay) {
    this.server = server;
    this.relay = relay;
  }

  void add(Part.Command described) {
    Command command = new Relayed(described);
    String label = described.name().toLowerCase(Locale.ROOT);
    boolean free = server.getCommandMap().register(NAMESPACE, command);
    commands.put(NAMESPACE + ":" + label, command);
    tellClients();
    if (!free) {
      throw new IllegalStateException(
          "another plugin has /%s; use /%s:%s, or give that an alias in commands.yml"
              .formatted(label, NAMESPACE, label));
    }
    commands.put(label, command);
  }

  void remove(String name) {
    String label = name.toLowerCase(Locale.ROOT);
    forget(label);
    forget(NAMESPACE + ":" + label);
    tellClients();
  }

  void clear() {
    List.copyOf(commands.keySet()).forEach(this::forget);
    tellClients();
  }

  /** The sidecar's name for the command that a label leads to, if any. Any thread may ask. */
  @Nullable String nameOf(String label) {
    Command command = commands.get(label.toLowerCase(Locale.ROOT));
    return command == null ? null : command.getName();
  }

  private void forget(String label) {
    Command command = commands.remove(label);
    if (command != null) {
      server.getCommandMap().getKnownCommands().remove(label, command);
    }
  }

  private void tellClients() {
    server.getOnlinePlayers().forEach(Player::updateCommands);
  }

  private final class Relayed extends Command {
    Relayed(Part.Command described) {
      super(described.name(), described.description(), "/" + described.name(), List.of());
    }

    @Override
    public boolean execute(CommandSender sender, String label, String[] args) {
      relay.accept(sender, args.length == 0 ? getName() : getName() + " " + String.join(" ", args));
      return true;
    }

    /** This runs on the server thread, which can't wait; Bukkit's default offers players' names. */
    @Override
    public List<String> tabComplete(CommandSender sender, String label, String[] args) {
      return List.of();
    }
  }
}
