package io.github.parlormc.bridge.standalone.vanilla.world;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.parlormc.bridge.standalone.vanilla.RefusedException;
import io.github.parlormc.bridge.standalone.vanilla.TickQueue;
import io.github.parlormc.bridge.standalone.vanilla.storage.SaveQueue;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import net.minestom.server.ServerFlag;
import net.minestom.server.entity.Player;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.instance.AddEntityToInstanceEvent;
import net.minestom.server.event.instance.InstanceChunkLoadEvent;
import net.minestom.server.event.player.PlayerSpawnEvent;
import net.minestom.server.instance.InstanceManager;
import net.minestom.server.network.packet.server.play.UpdateViewDistancePacket;
import org.jspecify.annotations.Nullable;

/** The open worlds: the main one, whose chunks stay once loaded, and those opened since. */
public final class Worlds {
  /** A flat world needs only a short view distance. Minestom sends one ring of chunks more. */
  private static final int MAIN_VIEW_CHUNKS = 7;

  private final InstanceManager instances;
  private final WorldFolders folders;
  private final TickQueue tick;
  private final SaveQueue saveQueue;
  private final Map<String, World> open = new LinkedHashMap<>();
  private final Map<String, String> ids = new HashMap<>();
  private final World main;

  /** Where those who are logging in will appear. */
  private final Map<Player, World> expected = new WeakHashMap<>();

  public Worlds(
      InstanceManager instances,
      Path folder,
      String mainName,
      TickQueue tick,
      SaveQueue saveQueue) {
    this.instances = instances;
    this.tick = tick;
    this.saveQueue = saveQueue;
    folders = new WorldFolders(folder);
    main = load(mainName, FlatTerrain.PLAN);
    main.instance().viewDistance(MAIN_VIEW_CHUNKS);
  }

  public void listen(EventNode<Event> events) {
    events.addListener(
        AddEntityToInstanceEvent.class,
        event -> World.of(event.getInstance()).admit(event.getEntity()));
    events.addListener(
        InstanceChunkLoadEvent.class,
        event ->
            tick.execute(
                () ->
                    World.of(event.getInstance())
                        .staticEntities()
                        .populate((DaylitChunk) event.getChunk())));
    // This puts the client's fog where the chunks end.
    events.addListener(
        PlayerSpawnEvent.class,
        event ->
            event
                .getPlayer()
                .sendPacket(new UpdateViewDistancePacket(event.getInstance().viewDistance() + 1)));
  }

  public World main() {
    return main;
  }

  public @Nullable World find(String name) {
    return open.get(name);
  }

  /** The worlds that are open or on disk. */
  public List<String> names() {
    return Stream.concat(open.keySet().stream(), folders.names().stream()).distinct().toList();
  }

  /** Whether a world was made under this name, and has never been opened to be kept. */
  public boolean isTemporary(String name) {
    return folders.isTemporary(name);
  }

  /** The ids of the open worlds, by name. */
  public Map<String, String> ids() {
    return Map.copyOf(ids);
  }

  /** Opens a world, or gives an open one a new plan. The main world stays as it is. */
  public CompletableFuture<Void> open(
      String name, @Nullable String template, boolean keep, World.Plan plan) {
    if (keep && isTemporary(name)) {
      folders.keep(name);
    }
    World already = open.get(name);
    if (already != null) {
      if (!already.equals(main)) {
        already.follow(plan);
      }
      return completedFuture(null);
    }
    World base = template == null ? null : open.get(template);
    if (base != null) {
      var _ = base.save();
    }
    return saveQueue
        .run(() -> folders.create(name, template, keep))
        .thenRunAsync(() -> load(name, plan), tick);
  }

  /** Closes a world without saving it, and deletes its folder. */
  public CompletableFuture<Void> delete(String name) {
    World world = open.get(name);
    if (world != null) {
      expected.keySet().removeIf(player -> player.isActive() || !player.isOnline());
      if (world.equals(main)
          || expected.containsValue(world)
          || !world.instance().getPlayers().isEmpty()) {
        return CompletableFuture.failedFuture(new RefusedException(name + " is in use"));
      }
      instances.unregisterInstance(world.instance());
      open.remove(name);
      ids.remove(name);
    }
    return saveQueue.run(() -> folders.delete(name));
  }

  public void tick() {
    for (World world : open.values()) {
      if (world.tickQuietly() && !world.equals(main)) {
        world.sweep();
      }
    }
  }

  public List<World> all() {
    return List.copyOf(open.values());
  }

  /** Holds a world open for a player who is logging in: the named one, or else the main one. */
  public World expect(Player player, String name) {
    World world = open.getOrDefault(name, main);
    expected.put(player, world);
    return world;
  }

  private World load(String name, World.Plan plan) {
    ids.put(name, folders.identify(name));
    World world = new World(name, plan, folders.of(name), tick, saveQueue);
    // Minestom tells of edits no further off than this and the one ring more that it sends.
    world.instance().viewDistance(ServerFlag.CHUNK_VIEW_DISTANCE - 1);
    instances.registerInstance(world.instance());
    open.put(name, world);
    return world;
  }
}
