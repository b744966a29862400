package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.contract.Neighbour;
import io.github.parlormc.bridge.contract.PluginPlayer;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.HostInventory;
import io.github.parlormc.bridge.standalone.vanilla.damage.Falls;
import io.github.parlormc.bridge.standalone.vanilla.damage.Hazards;
import io.github.parlormc.bridge.standalone.vanilla.event.EventPriority;
import io.github.parlormc.bridge.standalone.vanilla.event.PlayerChangedWorldEvent;
import io.github.parlormc.bridge.standalone.vanilla.event.PlayerJoinEvent;
import io.github.parlormc.bridge.standalone.vanilla.event.PlayerTeleportEvent;
import io.github.parlormc.bridge.standalone.vanilla.player.Visibility;
import io.github.parlormc.bridge.standalone.vanilla.world.World;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import net.minestom.server.MinecraftServer;
import net.minestom.server.entity.Player;
import net.minestom.server.event.EventDispatcher;
import net.minestom.server.event.EventFilter;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.PlayerCommandEvent;
import net.minestom.server.event.player.PlayerGameModeChangeEvent;
import net.minestom.server.event.player.PlayerMoveEvent;
import net.minestom.server.event.trait.PlayerEvent;
import net.minestom.server.item.ItemStack;

/** Does to a player what other plugins do, through the server's own classes. */
record MinestomPluginPlayer(MinestomRig rig, Player player) implements PluginPlayer {
  /** Tells a neighbour of what happens to a player, until the server stops. */
  static void install(MinestomRig rig, Neighbour neighbour, String name) {
    EventNode<PlayerEvent> events =
        EventNode.value(
            "neighbour", EventFilter.PLAYER, player -> player.getUsername().equals(name));
    EventPriority.NORMAL.in(MinecraftServer.getGlobalEventHandler()).addChild(events);
    events
        .addListener(
            PlayerJoinEvent.class,
            event -> neighbour.arrived(new MinestomPluginPlayer(rig, event.player())))
        .addListener(
            PlayerChangedWorldEvent.class,
            event -> neighbour.arrived(new MinestomPluginPlayer(rig, event.player())))
        .addListener(
            PlayerTeleportEvent.class,
            event -> event.setCancelled(!neighbour.allowsTeleport(event.toWorld().name())))
        .addListener(
            PlayerGameModeChangeEvent.class,
            event -> {
              // Paper raises no event for a login, nor for the mode that a player has already.
              if (event.getPlayer().isActive()
                  && event.getPlayer().getGameMode() != event.getNewGameMode()) {
                neighbour.changingMode(
                    new MinestomPluginPlayer(rig, event.getPlayer()),
                    event.getNewGameMode().name().toLowerCase(Locale.ROOT));
              }
            });
  }

  @Override
  public String world() {
    return World.of(player).name();
  }

  @Override
  public String mode() {
    return player.getGameMode().name().toLowerCase(Locale.ROOT);
  }

  @Override
  public Map<Integer, Object> items() {
    Map<Integer, Object> items = new HashMap<>();
    for (int slot = 0; slot < HostInventory.CURSOR; slot++) {
      items.put(slot, new MinestomInventory(player).get(slot));
    }
    items.values().removeIf(item -> ((ItemStack) item).isAir());
    return items;
  }

  @Override
  public void setItems(Map<Integer, Object> items) {
    for (int slot = 0; slot < HostInventory.CURSOR; slot++) {
      new MinestomInventory(player).set(slot, (ItemStack) items.getOrDefault(slot, ItemStack.AIR));
    }
  }

  @Override
  public int level() {
    return player.getLevel();
  }

  @Override
  public void setLevel(int level) {
    player.setLevel(level);
  }

  @Override
  public CompletableFuture<Boolean> teleport(Location to) {
    return World.of(rig.instance(to.world())).teleportFalling(player, Positions.position(to));
  }

  @Override
  public void fly() {
    player.setAllowFlying(true);
    player.setFlying(true);
  }

  @Override
  public void endanger(String danger) {
    Falls.reset(player);
    if (danger.equals("falling")) {
      EventDispatcher.call(new PlayerMoveEvent(player, player.getPosition().sub(0, 10, 0), false));
    }
    player.setFlyingWithElytra(danger.equals("gliding"));
    player.setFireTicks(danger.equals("burning") ? 100 : 0);
    player.getEntityMeta().setAirTicks(danger.equals("drowning") ? 0 : Hazards.FULL_AIR);
  }

  @Override
  public void hideFrom(PluginPlayer viewer) {
    Visibility.setHidden(((MinestomPluginPlayer) viewer).player, player, true);
  }

  @Override
  public boolean receivesCommand(String line) {
    PlayerCommandEvent event = new PlayerCommandEvent(player, line);
    EventDispatcher.call(event);
    return !event.isCancelled();
  }

  @Override
  public Object file() {
    try {
      return Files.readString(rig.fileOf(player));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A folder stands where the file's draft would be written. */
  @Override
  public void failSaves(boolean fail) {
    Path draft = Path.of(rig.fileOf(player) + ".new");
    try {
      if (fail) {
        Files.createDirectories(draft);
      } else {
        Files.delete(draft);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
