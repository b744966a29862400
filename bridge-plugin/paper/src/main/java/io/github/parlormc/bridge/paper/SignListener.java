package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.input.Marks;
import io.github.parlormc.bridge.paper.player.Players;
import io.github.parlormc.bridge.paper.world.Locations;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.SignChangeEvent;

/** Reports what players have been let write on signs. Runs on the server thread. */
record SignListener(Marks marks, Players players) implements Listener {
  @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
  void onWrite(SignChangeEvent event) {
    marks.signWritten(
        players.of(event.getPlayer()),
        Locations.of(event.getBlock()),
        event.lines().stream()
            .map(line -> PlainTextComponentSerializer.plainText().serializeOr(line, ""))
            .toList());
  }
}
