package io.github.parlormc.bridge.paper.world;

import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.HostEntity;
import io.github.parlormc.bridge.host.HostPlayer;
import java.util.Comparator;
import java.util.List;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Mob;
import org.bukkit.persistence.PersistentDataType;
import org.jspecify.annotations.Nullable;

/** An entity that the bridge summoned, known again by its tags. Used on the server thread. */
record PaperEntity(Entity entity) implements HostEntity {
  private static final NamespacedKey KEY = new NamespacedKey("parlor", "entity");
  private static final NamespacedKey HUNTER = new NamespacedKey("parlor", "hunter");

  /** The key of the part that an entity stands for, if the bridge summoned it. */
  static @Nullable String keyOf(Entity entity) {
    return entity.getPersistentDataContainer().get(KEY, PersistentDataType.STRING);
  }

  static boolean isSummoned(Entity entity) {
    return entity.getPersistentDataContainer().has(KEY);
  }

  static boolean isHunter(Entity entity) {
    return entity.getPersistentDataContainer().has(HUNTER);
  }

  static void tag(Entity entity, String key, boolean hunter) {
    entity.getPersistentDataContainer().set(KEY, PersistentDataType.STRING, key);
    if (hunter) {
      entity.getPersistentDataContainer().set(HUNTER, PersistentDataType.BOOLEAN, true);
    }
  }

  /** Applies the rules for summoned entities to one that has no part, such as a seat's mount. */
  static void markAsUnsaved(Entity entity) {
    tag(entity, "", false);
    entity.setPersistent(false);
  }

  @Override
  public boolean isPresent() {
    return entity.isValid();
  }

  @Override
  public Location location() {
    return Locations.of(entity.getLocation());
  }

  @Override
  public void moveTo(Location to) {
    org.bukkit.Location target = Locations.find(entity.getServer(), to);
    if (target != null) {
      entity.teleport(target);
    }
  }

  /** Fires no event, so it is the one change of target that {@link SummonedRules} lets be. */
  @Override
  public void hunt(List<HostPlayer> candidates, Location home, int leash) {
    Location at = location();
    Chunk chunk = Chunk.of(home);
    if (at.levelDistanceTo(home) > leash && entity.getWorld().isChunkLoaded(chunk.x(), chunk.z())) {
      moveTo(home);
    }
    if (entity instanceof Mob mob) {
      mob.setTarget(
          candidates.stream()
              .min(Comparator.comparingDouble(player -> player.location().levelDistanceTo(at)))
              .map(player -> entity.getServer().getPlayer(player.id()))
              .orElse(null));
    }
  }

  @Override
  public void remove() {
    entity.remove();
  }
}
