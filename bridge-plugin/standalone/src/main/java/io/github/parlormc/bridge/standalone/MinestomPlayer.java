package io.github.parlormc.bridge.standalone;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.HostInventory;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.host.Mount;
import io.github.parlormc.bridge.host.MovementState;
import io.github.parlormc.bridge.host.Screen;
import io.github.parlormc.bridge.standalone.vanilla.damage.Falls;
import io.github.parlormc.bridge.standalone.vanilla.damage.Hazards;
import io.github.parlormc.bridge.standalone.vanilla.entity.Seating;
import io.github.parlormc.bridge.standalone.vanilla.item.Inventories;
import io.github.parlormc.bridge.standalone.vanilla.player.Brands;
import io.github.parlormc.bridge.standalone.vanilla.player.PlayerFiles;
import io.github.parlormc.bridge.standalone.vanilla.player.Visibility;
import io.github.parlormc.bridge.standalone.vanilla.world.World;
import io.github.parlormc.bridge.standalone.vanilla.world.Worlds;
import io.github.parlormc.bridge.wire.Part;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.sound.Sound;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.title.Title;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.Player;
import net.minestom.server.network.packet.server.play.ParticlePacket;
import net.minestom.server.particle.Particle;
import net.minestom.server.tag.Tag;
import org.jspecify.annotations.Nullable;

/** A player, as the bridge sees them. */
record MinestomPlayer(Player player, Worlds worlds, PermissionNodes nodes) implements HostPlayer {
  @Override
  public UUID id() {
    return player.getUuid();
  }

  @Override
  public String locale() {
    return player.getSettings().locale().toString().toLowerCase(Locale.ROOT);
  }

  @Override
  public @Nullable String brand() {
    return Brands.of(player);
  }

  @Override
  public String name() {
    return player.getUsername();
  }

  @Override
  public Location location() {
    return Positions.location(World.of(player), Seating.feetOf(player));
  }

  @Override
  public boolean has(Part.Permission permission) {
    return nodes.has(player, permission);
  }

  @Override
  public void send(Component line) {
    if (player.isOnline()) {
      player.sendMessage(line);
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
        player.isAllowFlying(),
        player.isFlying());
  }

  @Override
  public void setMode(String mode) {
    player.setGameMode(GameMode.valueOf(mode.toUpperCase(Locale.ROOT)));
  }

  @Override
  public double fallDistance() {
    return Falls.distance(player);
  }

  @Override
  public boolean isGliding() {
    return player.isFlyingWithElytra();
  }

  @Override
  public boolean isBurning() {
    return player.getFireTicks() > 0;
  }

  @Override
  public boolean isShortOfAir() {
    return player.getEntityMeta().getAirTicks() < Hazards.FULL_AIR;
  }

  @Override
  public boolean canSee(HostPlayer other) {
    return Visibility.canSee(player, ((MinestomPlayer) other).player);
  }

  @Override
  public boolean save() {
    return PlayerFiles.saveNow(player);
  }

  @Override
  public boolean isDead() {
    return player.isDead();
  }

  @Override
  public HostInventory inventory() {
    return new MinestomInventory(player);
  }

  @Override
  public Screen screen() {
    return MinestomScreen.of(player);
  }

  @Override
  public void playSound(String key) {
    if (Key.parseable(key)) {
      player.playSound(Sound.sound(Key.key(key), Sound.Source.MASTER, 1, 1));
    }
  }

  @Override
  public void sendToProxy(byte[] message) {
    player.sendPluginMessage("bungeecord:main", message);
  }

  @Override
  public CompletableFuture<Boolean> teleport(Location to) {
    World world = worlds.find(to.world());
    return world == null || player.isDead()
        ? completedFuture(false)
        : world.teleport(player, Positions.position(to));
  }

  @Override
  public Mount sit(Location at) {
    return MinestomMount.seat(player, at);
  }

  @Override
  public void setMayFly(boolean allowed) {
    player.setAllowFlying(allowed || player.getGameMode().allowFlying());
    if (!player.isAllowFlying()) {
      player.setFlying(false);
    }
  }

  @Override
  public void takeOff() {
    player.setFlying(player.isAllowFlying());
  }

  @Override
  public @Nullable String note(String name) {
    return player.getTag(Tag.String(name));
  }

  @Override
  public void setNote(String name, @Nullable String value) {
    player.setTag(Tag.String(name), value);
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
    player.sendPacket(
        new ParticlePacket(Particle.HAPPY_VILLAGER, true, true, x, y, z, 0, 0, 0, 0, 1));
  }

  @Override
  public void openMenu(Part.Menu menu) {
    if (player.getOpenInventory() instanceof MenuWindow window && window.fits(menu)) {
      window.fill(menu);
    } else {
      Inventories.tidy(player);
      player.openInventory(new MenuWindow(menu));
    }
  }

  @Override
  public void closeMenu() {
    if (player.getOpenInventory() instanceof MenuWindow) {
      player.closeInventory();
    }
  }
}
