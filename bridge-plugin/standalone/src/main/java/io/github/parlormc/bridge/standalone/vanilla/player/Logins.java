package io.github.parlormc.bridge.standalone.vanilla.player;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.parlormc.bridge.standalone.vanilla.TickQueue;
import io.github.parlormc.bridge.standalone.vanilla.event.PlayerJoinEvent;
import io.github.parlormc.bridge.standalone.vanilla.event.PlayerQuitEvent;
import io.github.parlormc.bridge.standalone.vanilla.item.Inventories;
import io.github.parlormc.bridge.standalone.vanilla.world.World;
import io.github.parlormc.bridge.standalone.vanilla.world.Worlds;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import net.kyori.adventure.text.Component;
import net.minestom.server.entity.Player;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventDispatcher;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.AsyncPlayerConfigurationEvent;
import net.minestom.server.event.player.AsyncPlayerPreLoginEvent;
import net.minestom.server.event.player.PlayerDisconnectEvent;
import net.minestom.server.event.player.PlayerSpawnEvent;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.network.player.PlayerSocketConnection;
import net.minestom.server.tag.Tag;

/** Lets players in and out, in offline mode. A second login under a name replaces the first. */
public final class Logins {
  private static final Pattern NAME = Pattern.compile("[!-~]{1,16}");
  private static final Duration FAREWELL = Duration.ofMillis(200);

  /** How many rings of chunks were loaded for a login, which is as far as its client could see. */
  static final Tag<Integer> LOADED_RINGS = Tag.Transient("loaded rings");

  private final Worlds worlds;
  private final OnlinePlayers onlinePlayers;
  private final PlayerFiles files;
  private final Operators operators;
  private final TickQueue tick;

  /** The latest login under each id, which may not have reached the world yet. */
  private final Map<UUID, Player> claims = new HashMap<>();

  private final Map<Player, SavedPlayer> arriving =
      Collections.synchronizedMap(new WeakHashMap<>());

  public Logins(
      Worlds worlds,
      OnlinePlayers onlinePlayers,
      PlayerFiles files,
      Operators operators,
      TickQueue tick) {
    this.worlds = worlds;
    this.onlinePlayers = onlinePlayers;
    this.files = files;
    this.operators = operators;
    this.tick = tick;
  }

  static UUID idOf(String name) {
    return UUID.nameUUIDFromBytes(("OfflinePlayer:" + name).getBytes(UTF_8));
  }

  public void listen(EventNode<Event> events) {
    events.addListener(AsyncPlayerPreLoginEvent.class, Logins::identify);
    events.addListener(AsyncPlayerConfigurationEvent.class, this::configure);
    events.addListener(PlayerSpawnEvent.class, event -> enter(event.getPlayer()));
    events.addListener(PlayerDisconnectEvent.class, event -> disconnect(event.getPlayer()));
  }

  /** Sends everyone away, and gives their connections a moment to say why. */
  public void close() {
    List<Player> players = List.copyOf(claims.values());
    // As on Paper, nobody hears of these as quitting.
    players.forEach(onlinePlayers::remove);
    players.forEach(player -> player.kick("Server closed"));
    try {
      for (Player player : players) {
        if (player.getPlayerConnection() instanceof PlayerSocketConnection socket) {
          socket.writeThread().join(FAREWELL);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static void identify(AsyncPlayerPreLoginEvent event) {
    String name = event.getGameProfile().name();
    if (NAME.matcher(name).matches()) {
      event.setGameProfile(new GameProfile(idOf(name), name));
    } else {
      event.getConnection().kick(Component.text("Invalid characters in username"));
    }
  }

  /** Runs on a thread of this login's own, which may wait. */
  private void configure(AsyncPlayerConfigurationEvent event) {
    Player player = event.getPlayer();
    CompletableFuture.runAsync(() -> claim(player), tick).join();
    SavedPlayer saved = files.load(player.getUuid());
    World world =
        CompletableFuture.supplyAsync(() -> worlds.expect(player, saved.world()), tick).join();
    saved.prepare(player, world);
    arriving.put(player, saved);
    int rings = player.effectiveViewDistance();
    player.setTag(LOADED_RINGS, rings);
    world.loadAround(player.getRespawnPoint(), rings);
    event.setSpawningInstance(world.instance());
  }

  /** The earlier login is saved here and now, so that the later one reads what it left. */
  private void claim(Player player) {
    if (!player.isOnline()) {
      return;
    }
    Player earlier = claims.put(player.getUuid(), player);
    if (earlier != null) {
      earlier.kick("You logged in from another location");
      if (earlier.isActive()) {
        earlier.remove();
      }
      leave(earlier);
    }
  }

  private void enter(Player player) {
    SavedPlayer saved = arriving.remove(player);
    if (saved != null && player.equals(claims.get(player.getUuid()))) {
      saved.belongings().giveTo(player);
      Inventories.tidy(player);
      operators.recognise(player);
      onlinePlayers.add(player);
      files.admit(player);
      EventDispatcher.call(new PlayerJoinEvent(player));
    }
  }

  /**
   * Minestom removes a player from the world within the tick, and tells of others on any thread.
   */
  private void disconnect(Player player) {
    if (player.isActive()) {
      leave(player);
    } else {
      // Minestom would wait five minutes for the packs of a client that has gone, and then warn.
      player.getPlayerConnection().receiveKnownPacksResponse(List.of());
      tick.execute(() -> leave(player));
    }
  }

  private void leave(Player player) {
    claims.remove(player.getUuid(), player);
    if (player.equals(onlinePlayers.find(player.getUuid()))) {
      EventDispatcher.call(new PlayerQuitEvent(player));
      onlinePlayers.remove(player);
      var _ = files.save(player);
    }
  }
}
