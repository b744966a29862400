package io.github.parlormc.bridge.paper;

import static java.util.Objects.requireNonNull;

import io.github.parlormc.bridge.contract.Neighbour;
import io.github.parlormc.bridge.contract.PluginPlayer;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.paper.world.Locations;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import org.bukkit.event.player.PlayerChangedWorldEvent;
import org.bukkit.event.player.PlayerCommandPreprocessEvent;
import org.bukkit.event.player.PlayerEvent;
import org.bukkit.event.player.PlayerGameModeChangeEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.bukkit.inventory.ItemStack;
import org.mockbukkit.mockbukkit.MockBukkit;

/** Does to a player what other plugins do, through Bukkit. */
record PaperPluginPlayer(RigPlayer player) implements PluginPlayer {
  /** Tells a neighbour of what happens to a player, at the priorities of Multiverse-Inventories. */
  static void install(PaperRig rig, Neighbour neighbour, String name) {
    listen(rig, PlayerJoinEvent.class, name, (event, player) -> neighbour.arrived(player));
    listen(rig, PlayerChangedWorldEvent.class, name, (event, player) -> neighbour.arrived(player));
    listen(
        rig,
        PlayerGameModeChangeEvent.class,
        name,
        (event, player) ->
            neighbour.changingMode(player, event.getNewGameMode().name().toLowerCase(Locale.ROOT)));
    listen(
        rig,
        PlayerTeleportEvent.class,
        name,
        (event, player) ->
            event.setCancelled(!neighbour.allowsTeleport(event.getTo().getWorld().getName())));
  }

  /** Paper raises no event while it loads a player. */
  private static <E extends PlayerEvent> void listen(
      PaperRig rig, Class<E> type, String name, BiConsumer<E, PluginPlayer> handler) {
    rig.listen(
        type,
        event -> {
          if (event.getPlayer().getName().equals(name) && ((RigPlayer) event.getPlayer()).loaded) {
            handler.accept(event, new PaperPluginPlayer((RigPlayer) event.getPlayer()));
          }
        });
  }

  @Override
  public String world() {
    return player.getWorld().getName();
  }

  @Override
  public String mode() {
    return player.getGameMode().name().toLowerCase(Locale.ROOT);
  }

  @Override
  public Map<Integer, Object> items() {
    Map<Integer, Object> items = new HashMap<>();
    for (int slot = 0; slot < player.getInventory().getSize(); slot++) {
      ItemStack item = player.getInventory().getItem(slot);
      if (item != null && !item.isEmpty()) {
        items.put(slot, item.clone());
      }
    }
    return items;
  }

  @Override
  public void setItems(Map<Integer, Object> items) {
    player.getInventory().clear();
    items.forEach((slot, item) -> player.getInventory().setItem(slot, ((ItemStack) item).clone()));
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
    return player.teleportAsync(requireNonNull(Locations.find(player.getServer(), to)));
  }

  @Override
  public void fly() {
    player.setAllowFlight(true);
    player.setFlying(true);
  }

  @Override
  public void endanger(String danger) {
    player.setFallDistance(danger.equals("falling") ? 10 : 0);
    player.setGliding(danger.equals("gliding"));
    player.setFireTicks(danger.equals("burning") ? 100 : 0);
    player.setRemainingAir(danger.equals("drowning") ? 0 : player.getMaximumAir());
  }

  @Override
  public void hideFrom(PluginPlayer viewer) {
    ((PaperPluginPlayer) viewer).player.hidePlayer(MockBukkit.createMockPlugin(), player);
  }

  @Override
  public boolean receivesCommand(String line) {
    return new PlayerCommandPreprocessEvent(player, "/" + line).callEvent();
  }

  @Override
  public Object file() {
    return requireNonNull(player.file);
  }

  @Override
  public void failSaves(boolean fail) {
    player.savesFail = fail;
  }
}
