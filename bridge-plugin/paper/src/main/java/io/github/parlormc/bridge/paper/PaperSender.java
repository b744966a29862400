package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.HostSender;
import io.github.parlormc.bridge.paper.player.Players;
import io.github.parlormc.bridge.paper.world.Locations;
import io.github.parlormc.bridge.wire.Part;
import net.kyori.adventure.text.Component;
import org.bukkit.command.BlockCommandSender;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;

/**
 * A sender that is no player: the console, RCON, a command block or a command minecart. Used on the
 * server thread.
 */
record PaperSender(CommandSender sender) implements HostSender {
  static HostSender of(CommandSender sender, Players players) {
    return sender instanceof Player player ? players.of(player) : new PaperSender(sender);
  }

  @Override
  public String name() {
    return sender.getName();
  }

  @Override
  public Location location() {
    return Locations.of(
        switch (sender) {
          case BlockCommandSender commandBlock -> commandBlock.getBlock().getLocation();
          case Entity entity -> entity.getLocation();
          default -> sender.getServer().getWorlds().getFirst().getSpawnLocation();
        });
  }

  @Override
  public boolean has(Part.Permission permission) {
    return sender.hasPermission(permission.node());
  }

  @Override
  public void send(Component line) {
    sender.sendMessage(line);
  }
}
