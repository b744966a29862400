package io.github.parlormc.bridge.paper;

import java.util.ArrayList;
import java.util.List;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import org.bukkit.inventory.InventoryHolder;
import org.jspecify.annotations.Nullable;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.command.ConsoleCommandSenderMock;
import org.mockbukkit.mockbukkit.inventory.ChestInventoryMock;
import org.mockbukkit.mockbukkit.inventory.InventoryMock;

/** The mock server, with a console whose lines can be watched. */
@SuppressWarnings("unchecked") // Inherited from the mock's ban lists.
final class RigServer extends ServerMock {
  final List<String> consoleLines = new ArrayList<>();
  private @Nullable ConsoleCommandSenderMock console;

  static String plain(Component text) {
    return PlainTextComponentSerializer.plainText().serialize(text);
  }

  @Override
  public ConsoleCommandSenderMock getConsoleSender() {
    if (console == null) {
      console =
          new ConsoleCommandSenderMock() {
            @Override
            public void sendMessage(Component line) {
              consoleLines.add(plain(line));
            }
          };
    }
    return console;
  }

  @Override
  public InventoryMock createInventory(
      @Nullable InventoryHolder holder, int size, Component title) {
    return chest(holder, size);
  }

  static InventoryMock chest(@Nullable InventoryHolder holder, int size) {
    return new ChestInventoryMock(holder, size) {
      @Override
      public @Nullable InventoryHolder getHolder(boolean useSnapshot) {
        return holder;
      }
    };
  }
}
