package io.github.parlormc.bridge.standalone;

import static java.util.Objects.requireNonNull;

import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.Population;
import io.github.parlormc.bridge.host.Resident;
import io.github.parlormc.bridge.standalone.vanilla.Prop;
import io.github.parlormc.bridge.standalone.vanilla.Snbt;
import io.github.parlormc.bridge.standalone.vanilla.World;
import io.github.parlormc.bridge.standalone.vanilla.Worlds;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The worlds' own entities, as the bridge sees them. */
record MinestomPopulation(Worlds worlds) implements Population {
  @Override
  public boolean isLoaded(Chunk chunk) {
    World world = worlds.find(chunk.world());
    return world != null && world.props().isLoaded(chunk.x(), chunk.z());
  }

  @Override
  public List<MinestomResident> in(Chunk chunk) {
    return world(chunk.world()).props().in(chunk.x(), chunk.z()).stream()
        .map(MinestomResident::new)
        .toList();
  }

  @Override
  public @Nullable Resident find(UUID id) {
    for (World world : worlds.all()) {
      Prop prop = world.props().find(id);
      if (prop != null) {
        return new MinestomResident(prop);
      }
    }
    return null;
  }

  @Override
  public List<MinestomResident> tagged(Predicate<String> wanted) {
    return worlds.all().stream()
        .flatMap(world -> world.props().all().stream())
        .filter(prop -> prop.tags().stream().anyMatch(wanted))
        .map(MinestomResident::new)
        .toList();
  }

  @Override
  public Resident revive(String snapshot, Location at) {
    Prop prop = Prop.of(Snbt.read(snapshot), true);
    Resident old = find(prop.getUuid());
    if (old != null) {
      old.remove();
    }
    return place(prop, at);
  }

  @Override
  public Resident copy(String snapshot, Location at) {
    return place(Prop.of(Snbt.read(snapshot), false), at);
  }

  private Resident place(Prop prop, Location at) {
    var _ = prop.setInstance(world(at.world()).instance(), Positions.position(at));
    return new MinestomResident(prop);
  }

  private World world(String name) {
    return requireNonNull(worlds.find(name), name);
  }
}
