package io.github.parlormc.bridge.memory;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.Population;
import io.github.parlormc.bridge.host.Resident;
import io.github.parlormc.bridge.wire.Codec;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The builders' entities of a {@link MemoryHost}. */
final class MemoryPopulation implements Population {
  final List<MemoryResident> all = new ArrayList<>();
  private final MemoryHost host;

  MemoryPopulation(MemoryHost host) {
    this.host = host;
  }

  MemoryResident build(String type, String name, Location at) {
    return new MemoryResident(
        all,
        new MemoryResident.Data(UUID.randomUUID(), "minecraft:" + type, name, new ArrayList<>()),
        true,
        at);
  }

  @Override
  public boolean isLoaded(Chunk chunk) {
    MemoryWorld world = host.world(chunk.world());
    return world != null && world.isLoaded(chunk.x(), chunk.z());
  }

  @Override
  public List<MemoryResident> in(Chunk chunk) {
    return loaded().filter(each -> Chunk.of(each.location()).equals(chunk)).toList();
  }

  @Override
  public @Nullable Resident find(UUID id) {
    return loaded().filter(each -> each.id().equals(id)).findAny().orElse(null);
  }

  @Override
  public List<MemoryResident> tagged(Predicate<String> wanted) {
    return loaded().filter(each -> each.tags().stream().anyMatch(wanted)).toList();
  }

  @Override
  public Resident revive(String snapshot, Location at) {
    MemoryResident.Data data = read(snapshot, at);
    all.stream().filter(each -> each.id().equals(data.id())).toList().forEach(Resident::remove);
    return new MemoryResident(all, data, true, at);
  }

  @Override
  public Resident copy(String snapshot, Location at) {
    MemoryResident.Data data = read(snapshot, at);
    return new MemoryResident(
        all,
        new MemoryResident.Data(UUID.randomUUID(), data.type(), data.name(), data.tags()),
        false,
        at);
  }

  private MemoryResident.Data read(String snapshot, Location at) {
    assertThat(isLoaded(Chunk.of(at))).as("the chunk is loaded").isTrue();
    try {
      return Codec.fromJson(snapshot, MemoryResident.Data.class);
    } catch (RuntimeException e) {
      throw new IllegalArgumentException(e);
    }
  }

  private Stream<MemoryResident> loaded() {
    return all.stream().filter(each -> each.own && isLoaded(Chunk.of(each.location())));
  }
}
