package io.github.parlormc.bridge.paper;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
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
import org.bukkit.event.inventory.InventoryCloseEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.player.PlayerTeleportEvent.TeleportCause;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.messaging.StandardMessenger;
import org.jspecify.annotations.Nullable;
import org.mockbukkit.mockbukkit.MockBukkit;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.entity.PlayerMock;
import org.mockbukkit.mockbukkit.inventory.InventoryViewMock;

/** The mock player, with a record of what their client was sent. */
@SuppressWarnings("unchecked") // Inherited from the mock's bans.
final class RigPlayer extends PlayerMock {
  final List<String> seen = new ArrayList<>();
  final List<String> proxyMessages = new ArrayList<>();
  @Nullable String brand;
  boolean dead;
  boolean loaded;

  /** What is on disk. */
  @Nullable PlayerFile file;

  boolean savesFail;
  int saveCalls;
  int particles;
  int commandUpdates;

  /** Completes when the chunk that a teleport leads to has loaded. */
  CompletableFuture<Boolean> chunkLoaded = CompletableFuture.completedFuture(true);

  private final Plugin scheduling = MockBukkit.createMockPlugin();
  private float flySpeed = 0.1f;

  RigPlayer(ServerMock server, String name) {
    super(server, name, UUID.nameUUIDFromBytes(name.getBytes(UTF_8)));
    setScoreboard(new RigBoard());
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
    particles += count;
  }

  /** As Paper does for a client whose proxy has registered its channel. */
  @Override
  @SuppressWarnings("deprecation") // Paper itself files a client's channels by this.
  public void sendPluginMessage(Plugin source, String channel, byte[] message) {
    StandardMessenger.validatePluginMessage(server.getMessenger(), source, channel, message);
    if (channel.equals(StandardMessenger.validateAndCorrectChannel("bungeecord:main"))) {
      proxyMessages.add(new String(message, ISO_8859_1));
    }
  }

  @Override
  public @Nullable String getClientBrandName() {
    return brand;
  }

  /** The mock mixes this up with the time itself. */
  @Override
  public long getPlayerTimeOffset() {
    return super.getPlayerTime();
  }

  /** Like Paper's, it tells its caller of no failure. */
  @Override
  public void saveData() {
    saveCalls++;
    if (!savesFail) {
      file = PlayerFile.of(this);
      ((RigServer) server).disk().savePlayer(getUniqueId(), file.notes().toString());
    }
  }

  @Override
  public void updateCommands() {
    commandUpdates++;
  }

  @Override
  public float getFlySpeed() {
    return flySpeed;
  }

  @Override
  public void setFlySpeed(float speed) {
    flySpeed = speed;
  }

  /** Paper never moves a player at once, even to a loaded chunk. */
  @Override
  public CompletableFuture<Boolean> teleportAsync(
      Location to, TeleportCause cause, TeleportFlag... flags) {
    return chunkLoaded.thenApplyAsync(
        loaded -> teleport(to, cause, flags),
        task -> server.getScheduler().runTask(scheduling, task));
  }

  /** With no window open, a real player has their own, with the crafting grid on top. */
  @Override
  public InventoryView getOpenInventory() {
    InventoryView view = super.getOpenInventory();
    if (view.getTopInventory() != null) {
      return view;
    }
    return new InventoryViewMock(
        this, RigServer.grid(this), getInventory(), InventoryType.CRAFTING) {
      @Override
      public @Nullable ItemStack getItem(int slot) {
        return slot < 5 ? null : getBottomInventory().getItem(convertSlot(slot));
      }
    };
  }

  /** The mock would lose what is on the cursor. */
  @Override
  public void closeInventory(InventoryCloseEvent.Reason reason) {
    if (!getItemOnCursor().isEmpty()) {
      getInventory().addItem(getItemOnCursor());
    }
    super.closeInventory(reason);
  }

  @Override
  public boolean isDead() {
    return dead;
  }
}
