package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.HostSender;
import io.github.parlormc.bridge.standalone.vanilla.World;
import io.github.parlormc.bridge.wire.Part;
import java.util.function.Consumer;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;

/** The server's owner at the terminal, who has every permission. */
record Console(Consumer<String> output, World world) implements HostSender {
  @Override
  public String name() {
    return "Console";
  }

  @Override
  public Location location() {
    return Positions.location(world, world.spawn());
  }

  @Override
  public boolean has(Part.Permission permission) {
    return true;
  }

  @Override
  public void send(Component line) {
    output.accept(plain(line));
  }

  static String plain(Component text) {
    return PlainTextComponentSerializer.plainText().serialize(text);
  }
}
