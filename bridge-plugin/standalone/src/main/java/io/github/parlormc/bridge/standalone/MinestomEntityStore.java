package io.github.parlormc.bridge.standalone;

import static java.util.Objects.requireNonNull;

import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.EntityStore;
import io.github.parlormc.bridge.host.RoundRobin;
import io.github.parlormc.bridge.host.WorldEntity;
import io.github.parlormc.bridge.standalone.vanilla.entity.StaticEntity;
import io.github.parlormc.bridge.standalone.vanilla.storage.Snbt;
import io.github.parlormc.bridge.standalone.vanilla.world.World;
import io.github.parlormc.bridge.standalone.vanilla.world.Worlds;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.instance.AddEntityToInstanceEvent;
import net.minestom.server.event.instance.RemoveEntityFromInstanceEvent;
import org.jspecify.annotations.Nullable;

/** The worlds' own entities, as the bridge sees them. */
final class MinestomEntityStore implements EntityStore {
  private final Worlds worlds;
  private final RoundRobin<StaticEntity> loaded = new RoundRobin<>();

  MinestomEntityStore(Worlds worlds) {
    this.worlds = worlds;
  }

  void listen(EventNode<Event> events) {
    events.addListener(
        AddEntityToInstanceEvent.class,
        event -> {
          if (event.getEntity() instanceof StaticEntity staticEntity && staticEntity.isSaved()) {
            loaded.add(staticEntity);
          }
        });
    events.addListener(
        RemoveEntityFromInstanceEvent.class,
        event -> {
          if (event.getEntity() instanceof StaticEntity staticEntity) {
            loaded.remove(staticEntity);
          }
        });
  }

  @Override
  public boolean isLoaded(Chunk chunk) {
    World world = worlds.find(chunk.world());
    return world != null && world.staticEntities().isLoaded(chunk.x(), chunk.z());
  }

  @Override
  public List<MinestomWorldEntity> in(Chunk chunk) {
    return world(chunk.world()).staticEntities().in(chunk.x(), chunk.z()).stream()
        .map(MinestomWorldEntity::new)
        .toList();
  }

  @Override
  public @Nullable WorldEntity find(UUID id) {
    for (World world : worlds.all()) {
      StaticEntity staticEntity = world.staticEntities().find(id);
      if (staticEntity != null) {
        return new MinestomWorldEntity(staticEntity);
      }
    }
    return null;
  }

  @Override
  public List<MinestomWorldEntity> nextTagged(Predicate<String> wanted, int calls) {
    List<MinestomWorldEntity> found = new ArrayList<>();
    for (StaticEntity staticEntity : loaded.next(calls)) {
      if (EntityStore.hasAny(staticEntity.tags(), wanted) && !staticEntity.isRemoved()) {
        found.add(new MinestomWorldEntity(staticEntity));
      }
    }
    return found;
  }

  @Override
  public WorldEntity restore(String snapshot, Location at) {
    StaticEntity staticEntity = StaticEntity.of(Snbt.read(snapshot), true);
    WorldEntity old = find(staticEntity.getUuid());
    if (old != null) {
      old.remove();
    }
    return place(staticEntity, at);
  }

  @Override
  public WorldEntity copy(String snapshot, Location at) {
    return place(StaticEntity.of(Snbt.read(snapshot), false), at);
  }

  private WorldEntity place(StaticEntity staticEntity, Location at) {
    var _ = staticEntity.setInstance(world(at.world()).instance(), Positions.position(at));
    return new MinestomWorldEntity(staticEntity);
  }

  private World world(String name) {
    return requireNonNull(worlds.find(name), name);
  }
}
