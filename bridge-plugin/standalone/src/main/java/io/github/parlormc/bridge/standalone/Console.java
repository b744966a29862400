package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.HostSender;
import io.github.parlormc.bridge.standalone.vanilla.world.World;
import io.github.parlormc.bridge.wire.Part;
import java.util.function.Consumer;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;

/** The server's owner at the terminal or over RCON, who has every permission. */
record Console(String name, Consumer<String> output, World world) implements HostSender {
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
