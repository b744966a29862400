package io.github.parlormc.bridge.paper;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.destroystokyo.paper.event.entity.EntityAddToWorldEvent;
import io.github.parlormc.bridge.wire.Codec;
import io.papermc.paper.entity.EntitySerializationFlag;
import io.papermc.paper.entity.TeleportFlag;
import java.util.List;
import java.util.UUID;
import net.kyori.adventure.text.Component;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.BlockDisplay;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.CreatureSpawnEvent.SpawnReason;
import org.bukkit.event.entity.EntitySpawnEvent;
import org.bukkit.event.entity.EntityTeleportEvent;
import org.bukkit.event.player.PlayerTeleportEvent.TeleportCause;
import org.bukkit.util.Transformation;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.mockbukkit.mockbukkit.entity.ArmorStandMock;
import org.mockbukkit.mockbukkit.entity.BlockDisplayMock;
import org.mockbukkit.mockbukkit.entity.EntityMock;
import org.mockbukkit.mockbukkit.entity.TextDisplayMock;
import org.mockbukkit.mockbukkit.util.UnsafeValuesMock;

/** Entities that can be written down, spawned later and moved with their riders, as on 1.21.4. */
@SuppressWarnings("deprecation") // UnsafeValues.
final class RigEntities extends UnsafeValuesMock {
  private record Saved(UUID id, String name, List<String> tags) {}

  private final RigServer server;

  RigEntities(RigServer server) {
    this.server = server;
  }

  EntityMock create(Class<?> type, UUID id) {
    if (type == ArmorStand.class) {
      return new Stand(id);
    }
    return type == BlockDisplay.class ? new Slab(id) : new Cushion(id);
  }

  @Override
  public byte[] serializeEntity(Entity entity, EntitySerializationFlag... flags) {
    return Codec.toJson(
            new Saved(
                entity.getUniqueId(),
                new RigCreature(entity).name(),
                List.copyOf(entity.getScoreboardTags())))
        .getBytes(UTF_8);
  }

  @Override
  public Entity deserializeEntity(byte[] data, World world, boolean keepId, boolean passengers) {
    Saved saved = Codec.fromJson(new String(data, UTF_8), Saved.class);
    Entity entity = named(new Stand(keepId ? saved.id : UUID.randomUUID()), saved.name);
    saved.tags.forEach(entity::addScoreboardTag);
    return entity;
  }

  /** Stands in for the server's upgrader, with a renaming that is older than the mock. */
  @Override
  public @Nullable Material getMaterial(String name, int version) {
    return name.equals("grass_path") ? Material.DIRT_PATH : Material.getMaterial(name);
  }

  static Entity named(Entity entity, String name) {
    entity.customName(Component.text(name));
    entity.setCustomNameVisible(true);
    return entity;
  }

  private boolean spawn(EntityMock entity, Location at, SpawnReason reason) {
    entity.setLocation(at);
    boolean taken =
        server.getEntity(entity.getUniqueId()) == null
            && (entity instanceof LivingEntity living
                    ? new CreatureSpawnEvent(living, reason)
                    : new EntitySpawnEvent(entity))
                .callEvent();
    if (taken) {
      server.registerEntity(entity);
      new EntityAddToWorldEvent(entity, at.getWorld()).callEvent();
    }
    return taken;
  }

  private final class Stand extends ArmorStandMock {
    Stand(UUID id) {
      super(RigEntities.this.server, id);
    }

    @Override
    public boolean spawnAt(Location at, SpawnReason reason) {
      return spawn(this, at, reason);
    }

    @Override
    public boolean addPassenger(Entity rider) {
      boolean on = super.addPassenger(rider);
      carry();
      return on;
    }

    @Override
    public boolean teleport(Location to, TeleportCause cause, TeleportFlag... flags) {
      if ((!isEmpty() && !List.of(flags).contains(TeleportFlag.EntityState.RETAIN_PASSENGERS))
          || !new EntityTeleportEvent(this, getLocation(), to).callEvent()) {
        return false;
      }
      setLocation(to);
      carry();
      return true;
    }

    /** Nothing despawns here. */
    @Override
    public void setRemoveWhenFarAway(boolean remove) {}

    private void carry() {
      getPassengers()
          .forEach(rider -> ((EntityMock) rider).setLocation(getLocation().add(0, getHeight(), 0)));
    }
  }

  private final class Slab extends BlockDisplayMock {
    Slab(UUID id) {
      super(RigEntities.this.server, id);
    }

    @Override
    public boolean spawnAt(Location at, SpawnReason reason) {
      return spawn(this, at, reason);
    }

    @Override
    public Transformation getTransformation() {
      return new Transformation(
          new Vector3f(), new Quaternionf(), new Vector3f(2, 0.5f, 2), new Quaternionf());
    }
  }

  private final class Cushion extends TextDisplayMock {
    Cushion(UUID id) {
      super(RigEntities.this.server, id);
    }

    @Override
    public boolean spawnAt(Location at, SpawnReason reason) {
      return spawn(this, at, reason);
    }

    @Override
    public boolean addPassenger(Entity rider) {
      ((EntityMock) rider).setLocation(getLocation());
      return super.addPassenger(rider);
    }
  }
}
