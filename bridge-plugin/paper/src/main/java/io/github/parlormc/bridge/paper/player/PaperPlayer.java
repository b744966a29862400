package io.github.parlormc.bridge.paper.player;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.HostInventory;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.host.Mount;
import io.github.parlormc.bridge.host.MovementState;
import io.github.parlormc.bridge.host.Screen;
import io.github.parlormc.bridge.paper.world.Locations;
import io.github.parlormc.bridge.paper.world.PaperMount;
import io.github.parlormc.bridge.wire.Part;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.title.Title;
import org.bukkit.GameMode;
import org.bukkit.NamespacedKey;
import org.bukkit.Particle;
import org.bukkit.entity.Player;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.persistence.PersistentDataType;
import org.jspecify.annotations.Nullable;

/** A player as the core sees them. Used on the server thread. */
public record PaperPlayer(Player player, Players players) implements HostPlayer {
  /** A saved string holds 65,535 bytes, and a character takes up to three. */
  private static final int MAX_STRING_NOTE = 65_535 / 3;

  @Override
  public UUID id() {
    return player.getUniqueId();
  }

  @Override
  public String locale() {
    return player.locale().toString().toLowerCase(Locale.ROOT);
  }

  @Override
  public @Nullable String brand() {
    return player.getClientBrandName();
  }

  @Override
  public String name() {
    return player.getName();
  }

  @Override
  public Location location() {
    // Player also inherits this method from OfflinePlayer, where it may return null.
    return Locations.of(requireNonNull(player.getLocation()));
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
  public MovementState motion() {
    return new MovementState(
        player.getGameMode().name().toLowerCase(Locale.ROOT),
        player.getAllowFlight(),
        player.isFlying());
  }

  @Override
  public void setMode(String mode) {
    player.setGameMode(GameMode.valueOf(mode.toUpperCase(Locale.ROOT)));
  }

  @Override
  public double fallDistance() {
    return player.getFallDistance();
  }

  @Override
  public boolean isGliding() {
    return player.isGliding();
  }

  @Override
  public boolean isBurning() {
    return player.getFireTicks() > 0;
  }

  @Override
  public boolean isShortOfAir() {
    return player.getRemainingAir() < player.getMaximumAir();
  }

  @Override
  public boolean canSee(HostPlayer other) {
    return player.canSee(((PaperPlayer) other).player);
  }

  /** Metadata is deprecated in newer versions, but is still where vanish plugins say so. */
  @Override
  @SuppressWarnings("deprecation")
  public boolean isMarkedVanished() {
    try {
      return player.getMetadata("vanished").stream().anyMatch(value -> value.asBoolean());
    } catch (RuntimeException e) {
      // A lazy value runs its plugin's code, whose failure must not cut a login short.
      return true;
    }
  }

  @Override
  public boolean save() {
    return players.files().save(player);
  }

  @Override
  public boolean isDead() {
    return player.isDead();
  }

  @Override
  public HostInventory inventory() {
    return new PaperInventory(player, players.map());
  }

  @Override
  public Screen screen() {
    return players.screenOf(player);
  }

  @Override
  public void playSound(String key) {
    player.playSound(requireNonNull(player.getLocation()), key, 1, 1);
  }

  @Override
  public void sendToProxy(byte[] message) {
    players.sendToProxy(player, message);
  }

  @Override
  public CompletableFuture<Boolean> teleport(Location to) {
    org.bukkit.Location target = Locations.find(player.getServer(), to);
    if (target == null) {
      return CompletableFuture.completedFuture(false);
    }
    // Depending on its version, Paper refuses to move a player with these, or takes them along.
    player.eject();
    player.leaveVehicle();
    player.closeInventory();
    // Paper completes this on the server thread. A fall that was under way would hurt on arrival.
    return player
        .teleportAsync(target)
        .thenApply(
            moved -> {
              if (moved) {
                player.setFallDistance(0);
              }
              return moved;
            });
  }

  @Override
  public Mount sit(Location at) {
    return PaperMount.seat(player, at, players.override());
  }

  @Override
  public void setMayFly(boolean allowed) {
    player.setAllowFlight(allowed || isSpectator() || player.getGameMode() == GameMode.CREATIVE);
  }

  @Override
  public void takeOff() {
    player.setFlying(player.getAllowFlight());
  }

  @Override
  public @Nullable String note(String name) {
    PersistentDataContainer notes = player.getPersistentDataContainer();
    NamespacedKey key = key(name);
    return notes.has(key, PersistentDataType.BYTE_ARRAY)
        ? new String(requireNonNull(notes.get(key, PersistentDataType.BYTE_ARRAY)), UTF_8)
        : notes.get(key, PersistentDataType.STRING);
  }

  @Override
  public boolean hasNote(String name) {
    return player.getPersistentDataContainer().has(key(name));
  }

  /** Notes are read far more often than written, and one kept as a string needs no decoding. */
  @Override
  public void setNote(String name, @Nullable String value) {
    PersistentDataContainer notes = player.getPersistentDataContainer();
    if (value == null) {
      notes.remove(key(name));
    } else if (value.length() <= MAX_STRING_NOTE) {
      notes.set(key(name), PersistentDataType.STRING, value);
    } else {
      notes.set(key(name), PersistentDataType.BYTE_ARRAY, value.getBytes(UTF_8));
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
  public void showParticle(double x, double y, double z) {
    player.spawnParticle(Particle.HAPPY_VILLAGER, x, y, z, 1, 0, 0, 0, 0, null, /* force= */ true);
  }

  @Override
  public void openMenu(Part.Menu menu) {
    MenuWindow.show(player, menu);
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
