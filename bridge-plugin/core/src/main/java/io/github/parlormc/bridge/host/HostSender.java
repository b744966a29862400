package io.github.parlormc.bridge.host;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Text;
import net.kyori.adventure.text.Component;

/** Whoever gives a command. Called on the server thread. */
public interface HostSender {
  String name();

  /** Where the sender is. A console is at the main world's spawn. */
  Location location();

  boolean has(Part.Permission permission);

  /** Sends a line of chat. It may come after a player has left, and is then dropped. */
  void send(Component line);

  /** Sends a line in the sender's language. */
  default void send(Text line) {
    line.show(locale(), this::send);
  }

  /** The language of a player's client, in lower case, such as de_at. Nobody else has one. */
  default String locale() {
    return "";
  }
}
