package io.github.parlormc.bridge.paper;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.papermc.paper.entity.TeleportFlag;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.title.Title;
import org.bukkit.Location;
import org.bukkit.Particle;
import org.bukkit.event.player.PlayerTeleportEvent.TeleportCause;
import org.bukkit.inventory.InventoryView;
import org.jspecify.annotations.Nullable;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.entity.PlayerMock;
import org.mockbukkit.mockbukkit.inventory.SimpleInventoryViewMock;

/** The mock player, with a record of what their client was sent. */
@SuppressWarnings("unchecked") // Inherited from the mock's bans.
final class RigPlayer extends PlayerMock {
  final List<String> seen = new ArrayList<>();
  int sparks;
  int commandUpdates;

  RigPlayer(ServerMock server, String name) {
    super(server, name, UUID.nameUUIDFromBytes(name.getBytes(UTF_8)));
  }

  @Override
  public void sendMessage(Component line) {
    seen.add(RigServer.plain(line));
  }

  @Override
  public void sendActionBar(Component text) {
    sendMessage(text);
  }

  @Override
  public void showTitle(Title title) {
    sendMessage(title.title());
  }

  @Override
  public <T> void spawnParticle(
      Particle particle,
      double x,
      double y,
      double z,
      int count,
      double dx,
      double dy,
      double dz,
      double speed,
      @Nullable T data,
      boolean force) {
    sparks += count;
  }

  @Override
  public void updateCommands() {
    commandUpdates++;
  }

  @Override
  public CompletableFuture<Boolean> teleportAsync(
      Location to, TeleportCause cause, TeleportFlag... flags) {
    return CompletableFuture.completedFuture(teleport(to, cause, flags));
  }

  /** A real player always has a top inventory: with no window open, it is the crafting grid. */
  @Override
  public InventoryView getOpenInventory() {
    InventoryView view = super.getOpenInventory();
    if (view instanceof SimpleInventoryViewMock own && own.getTopInventory() == null) {
      own.setTopInventory(RigServer.chest(this, 9));
    }
    return view;
  }
}
