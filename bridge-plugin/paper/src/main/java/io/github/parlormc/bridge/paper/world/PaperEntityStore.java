package io.github.parlormc.bridge.paper.world;

import static java.util.Objects.requireNonNull;

import com.destroystokyo.paper.event.entity.EntityAddToWorldEvent;
import com.destroystokyo.paper.event.entity.EntityRemoveFromWorldEvent;
import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.EntityStore;
import io.github.parlormc.bridge.host.RoundRobin;
import io.github.parlormc.bridge.host.WorldEntity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import org.bukkit.Difficulty;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.entity.ExperienceOrb;
import org.bukkit.entity.Item;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Monster;
import org.bukkit.entity.Piglin;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.world.WorldUnloadEvent;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** The worlds' own entities as the core sees them. Used on the server thread. */
public final class PaperEntityStore implements EntityStore, Listener {
  private final Server server;
  private final EventOverride override;

  /** A world lists its entities only by copying all of them. */
  private final RoundRobin<Entity> loaded = new RoundRobin<>();

  public PaperEntityStore(Plugin plugin, EventOverride override) {
    server = plugin.getServer();
    this.override = override;
    server.getPluginManager().registerEvents(this, plugin);
    server.getWorlds().forEach(world -> world.getEntities().forEach(this::list));
  }

  @EventHandler
  void onAdd(EntityAddToWorldEvent event) {
    list(event.getEntity());
  }

  @EventHandler
  void onRemove(EntityRemoveFromWorldEvent event) {
    loaded.remove(event.getEntity());
  }

  /** A world's entities go with it, and no event says so of each. Its own list omits the dying. */
  @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
  void onUnload(WorldUnloadEvent event) {
    loaded.removeIf(entity -> entity.getWorld().equals(event.getWorld()));
  }

  /** Leaves out too what another plugin has said is not to be saved, such as its NPCs. */
  static boolean includes(Entity entity) {
    return entity.isValid()
        && entity.isPersistent()
        && !WorldSaves.isMarker(entity)
        && !(entity instanceof Player
            || entity instanceof Item
            || entity instanceof ExperienceOrb
            || entity instanceof Projectile);
  }

  @Override
  public boolean isLoaded(Chunk chunk) {
    World world = Locations.world(server, chunk.world());
    return world != null
        && world.isChunkLoaded(chunk.x(), chunk.z())
        && world.getChunkAt(chunk.x(), chunk.z()).isEntitiesLoaded();
  }

  @Override
  public List<PaperWorldEntity> in(Chunk chunk) {
    return Arrays.stream(
            requireNonNull(Locations.world(server, chunk.world()))
                .getChunkAt(chunk.x(), chunk.z())
                .getEntities())
        .filter(PaperEntityStore::includes)
        .map(this::adapt)
        .toList();
  }

  @Override
  public @Nullable WorldEntity find(UUID id) {
    Entity entity = server.getEntity(id);
    return entity != null && includes(entity) ? adapt(entity) : null;
  }

  @Override
  public List<PaperWorldEntity> nextTagged(Predicate<String> wanted, int calls) {
    List<PaperWorldEntity> found = new ArrayList<>();
    for (Entity entity : loaded.next(calls)) {
      if (EntityStore.hasAny(entity.getScoreboardTags(), wanted) && includes(entity)) {
        found.add(adapt(entity));
      }
    }
    return found;
  }

  @Override
  public WorldEntity restore(String snapshot, Location at) {
    org.bukkit.Location place = place(at);
    Entity entity = EntitySnapshots.read(server, snapshot, place.getWorld(), true);
    Entity old = server.getEntity(entity.getUniqueId());
    if (old != null) {
      adapt(old).remove();
    }
    return spawn(entity, snapshot, place);
  }

  @Override
  public WorldEntity copy(String snapshot, Location at) {
    org.bukkit.Location place = place(at);
    Entity entity = EntitySnapshots.read(server, snapshot, place.getWorld(), false);
    if (entity instanceof Monster
        && !(entity instanceof Piglin)
        && place.getWorld().getDifficulty() == Difficulty.PEACEFUL) {
      // The server would discard it in every tick.
      throw new IllegalArgumentException(
          "a peaceful world can't hold a " + entity.getType().getKey() + "; raise its difficulty");
    }
    PaperEntity.markAsUnsaved(entity);
    if (entity instanceof LivingEntity living) {
      living.setAI(false);
      living.setRemoveWhenFarAway(false);
    }
    return spawn(entity, snapshot, place);
  }

  private void list(Entity entity) {
    if (includes(entity)) {
      loaded.add(entity);
    }
  }

  private WorldEntity spawn(Entity entity, String snapshot, org.bukkit.Location at) {
    if (!override.force(() -> entity.spawnAt(at, CreatureSpawnEvent.SpawnReason.CUSTOM))) {
      throw new IllegalArgumentException(
          "the server would not take the "
              + entity.getType().getKey()
              + " "
              + entity.getUniqueId());
    }
    EntitySnapshots.joinTeam(entity, snapshot);
    return adapt(entity);
  }

  private org.bukkit.Location place(Location at) {
    return requireNonNull(Locations.find(server, at));
  }

  private PaperWorldEntity adapt(Entity entity) {
    return new PaperWorldEntity(entity, override);
  }
}
