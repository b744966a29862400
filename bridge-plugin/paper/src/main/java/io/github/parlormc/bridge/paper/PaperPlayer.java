package io.github.parlormc.bridge.paper;

import static java.util.Objects.requireNonNull;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.wire.Part;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.title.Title;
import org.bukkit.GameMode;
import org.bukkit.NamespacedKey;
import org.bukkit.Particle;
import org.bukkit.entity.Player;
import org.bukkit.persistence.PersistentDataType;
import org.jspecify.annotations.Nullable;

/** A player as the core sees them. Used on the server thread. */
record PaperPlayer(Player player) implements HostPlayer {
  @Override
  public UUID id() {
    return player.getUniqueId();
  }

  @Override
  public String name() {
    return player.getName();
  }

  @Override
  public Location location() {
    // Player also inherits this method from OfflinePlayer, where it may return null.
    return Places.of(requireNonNull(player.getLocation()));
  }

  @Override
  public boolean has(Part.Permission permission) {
    return player.hasPermission(permission.node());
  }

  /** Looks the player up again, since each login has a {@link Player} of its own. */
  @Override
  public void send(Component line) {
    Player online = player.getServer().getPlayer(id());
    if (online != null) {
      online.sendMessage(line);
    }
  }

  @Override
  public double eyeHeight() {
    return player.getEyeHeight();
  }

  @Override
  public boolean isSpectator() {
    return player.getGameMode() == GameMode.SPECTATOR;
  }

  @Override
  public CompletableFuture<Boolean> teleport(Location to) {
    org.bukkit.Location target = Places.find(player.getServer(), to);
    if (target == null) {
      return CompletableFuture.completedFuture(false);
    }
    // Depending on its version, Paper refuses to move a player with these, or takes them along.
    player.eject();
    player.leaveVehicle();
    player.closeInventory();
    // A fall that was under way would otherwise hurt on arrival.
    player.setFallDistance(0);
    return player.teleportAsync(target);
  }

  @Override
  public boolean mayFly() {
    return player.getAllowFlight();
  }

  @Override
  public void setMayFly(boolean allowed) {
    player.setAllowFlight(allowed || isSpectator() || player.getGameMode() == GameMode.CREATIVE);
  }

  @Override
  public @Nullable String note(String name) {
    return player.getPersistentDataContainer().get(key(name), PersistentDataType.STRING);
  }

  @Override
  public void setNote(String name, @Nullable String value) {
    if (value == null) {
      player.getPersistentDataContainer().remove(key(name));
    } else {
      player.getPersistentDataContainer().set(key(name), PersistentDataType.STRING, value);
    }
  }

  @Override
  public void showActionBar(Component text) {
    player.sendActionBar(text);
  }

  @Override
  public void showTitle(Component text) {
    player.showTitle(Title.title(text, Component.empty()));
  }

  @Override
  public void showSpark(double x, double y, double z) {
    player.spawnParticle(Particle.HAPPY_VILLAGER, x, y, z, 1, 0, 0, 0, 0, null, /* force= */ true);
  }

  @Override
  public void openMenu(Part.Menu menu) {
    player.openInventory(new MenuWindow(player.getServer(), menu).getInventory());
  }

  @Override
  public void closeMenu() {
    if (MenuWindow.isIn(player.getOpenInventory())) {
      player.closeInventory();
    }
  }

  private static NamespacedKey key(String note) {
    return new NamespacedKey("parlor", note);
  }
}
