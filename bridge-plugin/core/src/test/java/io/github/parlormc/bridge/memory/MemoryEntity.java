package io.github.parlormc.bridge.memory;

import io.github.parlormc.bridge.contract.Rig;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.HostEntity;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Text;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An entity of a {@link MemoryWorld}, seen from both sides. */
final class MemoryEntity implements HostEntity, Rig.Creature {
  final String key;
  final Part.Entity part;
  private final MemoryWorld world;
  private final UUID id = UUID.randomUUID();
  private Location location;
  private String prey = "";

  MemoryEntity(MemoryWorld world, String key, Part.Entity part, Location location) {
    this.world = world;
    this.key = key;
    this.part = part;
    this.location = location;
  }

  @Override
  public String type() {
    return part.type();
  }

  @Override
  public String name() {
    Text name = part.name();
    return name == null ? "" : MemoryPlayer.plain(name.toComponent());
  }

  @Override
  public String prey() {
    return prey;
  }

  @Override
  public boolean isPresent() {
    return world.entities.contains(this);
  }

  @Override
  public Location location() {
    return location;
  }

  @Override
  public void moveTo(Location to) {
    location = to;
  }

  @Override
  public void hunt(List<HostPlayer> candidates, Location home, int leash) {
    prey =
        candidates.stream()
            .min(Comparator.comparingDouble(player -> player.location().levelDistanceTo(location)))
            .map(HostPlayer::name)
            .orElse("");
    if (location.levelDistanceTo(home) > leash) {
      location = home;
    }
  }

  @Override
  public void remove() {
    world.entities.remove(this);
  }

  @Override
  public UUID id() {
    return id;
  }

  @Override
  public List<String> tags() {
    return List.of();
  }

  @Override
  public @Nullable UUID rides() {
    return null;
  }
}
