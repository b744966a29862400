package io.github.parlormc.bridge.memory;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.EntityStore;
import io.github.parlormc.bridge.host.WorldEntity;
import io.github.parlormc.bridge.wire.Codec;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The builders' entities of a {@link MemoryHost}. */
final class MemoryEntityStore implements EntityStore {
  final List<MemoryWorldEntity> all = new ArrayList<>();
  private final MemoryHost host;

  MemoryEntityStore(MemoryHost host) {
    this.host = host;
  }

  MemoryWorldEntity build(String type, String name, Location at) {
    return new MemoryWorldEntity(
        all,
        new MemoryWorldEntity.Data(UUID.randomUUID(), "minecraft:" + type, name, new ArrayList<>()),
        true,
        at);
  }

  @Override
  public boolean isLoaded(Chunk chunk) {
    MemoryWorld world = host.world(chunk.world());
    return world != null && world.isLoaded(chunk.x(), chunk.z());
  }

  @Override
  public List<MemoryWorldEntity> in(Chunk chunk) {
    return loaded().filter(each -> Chunk.of(each.location()).equals(chunk)).toList();
  }

  @Override
  public @Nullable WorldEntity find(UUID id) {
    return loaded().filter(each -> each.id().equals(id)).findAny().orElse(null);
  }

  @Override
  public List<MemoryWorldEntity> nextTagged(Predicate<String> wanted, int calls) {
    return loaded().filter(each -> each.tags().stream().anyMatch(wanted)).toList();
  }

  @Override
  public WorldEntity restore(String snapshot, Location at) {
    MemoryWorldEntity.Data data = read(snapshot, at);
    all.stream().filter(each -> each.id().equals(data.id())).toList().forEach(WorldEntity::remove);
    return new MemoryWorldEntity(all, data, true, at);
  }

  @Override
  public WorldEntity copy(String snapshot, Location at) {
    MemoryWorldEntity.Data data = read(snapshot, at);
    return new MemoryWorldEntity(
        all,
        new MemoryWorldEntity.Data(UUID.randomUUID(), data.type(), data.name(), data.tags()),
        false,
        at);
  }

  private MemoryWorldEntity.Data read(String snapshot, Location at) {
    assertThat(isLoaded(Chunk.of(at))).as("the chunk is loaded").isTrue();
    try {
      return Codec.fromJson(snapshot, MemoryWorldEntity.Data.class);
    } catch (RuntimeException e) {
      throw new IllegalArgumentException(e);
    }
  }

  private Stream<MemoryWorldEntity> loaded() {
    return all.stream().filter(each -> each.own && isLoaded(Chunk.of(each.location())));
  }
}
