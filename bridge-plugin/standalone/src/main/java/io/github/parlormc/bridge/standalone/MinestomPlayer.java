package io.github.parlormc.bridge.standalone;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.standalone.vanilla.FlatWorld;
import io.github.parlormc.bridge.standalone.vanilla.Operators;
import io.github.parlormc.bridge.wire.Part;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.title.Title;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.Player;
import net.minestom.server.network.packet.server.play.ParticlePacket;
import net.minestom.server.particle.Particle;
import net.minestom.server.tag.Tag;
import org.jspecify.annotations.Nullable;

/** A player, as the bridge sees them. */
record MinestomPlayer(Player player, FlatWorld world) implements HostPlayer {
  @Override
  public UUID id() {
    return player.getUuid();
  }

  @Override
  public String name() {
    return player.getUsername();
  }

  @Override
  public Location location() {
    return Positions.location(player.getPosition());
  }

  @Override
  public boolean has(Part.Permission permission) {
    return switch (permission.grant()) {
      case EVERYONE -> true;
      case OP -> Operators.includes(player);
      case NOBODY -> false;
    };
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
  public boolean isSpectator() {
    return player.getGameMode() == GameMode.SPECTATOR;
  }

  @Override
  public CompletableFuture<Boolean> teleport(Location to) {
    return to.world().equals(FlatWorld.NAME)
        ? world.teleport(player, Positions.position(to))
        : completedFuture(false);
  }

  @Override
  public boolean mayFly() {
    return player.isAllowFlying();
  }

  @Override
  public void setMayFly(boolean allowed) {
    player.setAllowFlying(allowed || player.getGameMode().allowFlying());
    if (!player.isAllowFlying()) {
      player.setFlying(false);
    }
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
  public void showSpark(double x, double y, double z) {
    player.sendPacket(
        new ParticlePacket(Particle.HAPPY_VILLAGER, true, true, x, y, z, 0, 0, 0, 0, 1));
  }

  @Override
  public void openMenu(Part.Menu menu) {
    player.openInventory(new MenuWindow(menu));
  }

  @Override
  public void closeMenu() {
    if (player.getOpenInventory() instanceof MenuWindow) {
      player.closeInventory();
    }
  }
}
