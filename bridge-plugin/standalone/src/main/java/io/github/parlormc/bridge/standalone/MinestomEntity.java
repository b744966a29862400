package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Point;
import io.github.parlormc.bridge.host.HostEntity;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.standalone.vanilla.block.BlockStates;
import io.github.parlormc.bridge.standalone.vanilla.entity.HostileMob;
import io.github.parlormc.bridge.standalone.vanilla.world.World;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Text;
import java.util.List;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.text.Component;
import net.minestom.server.MinecraftServer;
import net.minestom.server.component.DataComponents;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.metadata.animal.SheepMeta;
import net.minestom.server.entity.metadata.display.AbstractDisplayMeta;
import net.minestom.server.entity.metadata.display.BlockDisplayMeta;
import net.minestom.server.entity.metadata.display.TextDisplayMeta;
import net.minestom.server.entity.metadata.item.ItemEntityMeta;
import net.minestom.server.entity.metadata.other.InteractionMeta;
import net.minestom.server.instance.block.Block;
import net.minestom.server.tag.Tag;
import org.jspecify.annotations.Nullable;

/**
 * A summoned entity, as the bridge sees it. Only a hunter is alive to Minestom, and so can be hurt.
 */
record MinestomEntity(Entity entity) implements HostEntity {
  private static final Tag<String> KEY = Tag.Transient("key");
  private static final int FULL_LIGHT = 15;
  private static final int TEXT_SCALE = 3;

  static MinestomEntity summon(String key, Part.Entity part, World world, Location at) {
    EntityType type = Key.parseable(part.type()) ? EntityType.fromKey(part.type()) : null;
    if (type == null || type.equals(EntityType.PLAYER)) {
      throw new IllegalArgumentException(
          "Minecraft %s can't summon %s; choose another type"
              .formatted(MinecraftServer.VERSION_NAME, part.type()));
    }
    Entity entity = part.hunts() > 0 ? new HostileMob(type) : new Entity(type);
    entity.setNoGravity(part.hunts() <= 0);
    entity.setHasPhysics(part.hunts() > 0);
    entity.setTag(KEY, key);
    applyAppearance(entity, part);
    var _ = entity.setInstance(world.instance(), Positions.position(at));
    return new MinestomEntity(entity);
  }

  /** The key that an entity was summoned by, or null for a player. */
  static @Nullable String keyOf(Entity entity) {
    return entity.getTag(KEY);
  }

  private static void applyAppearance(Entity entity, Part.Entity part) {
    Text name = part.name();
    Point given = part.size();
    Vec size = given == null ? Vec.ONE : new Vec(given.x(), given.y(), given.z());
    switch (entity.getEntityMeta()) {
      case TextDisplayMeta display -> {
        display.setText(name == null ? Component.empty() : name.toComponent());
        display.setBillboardRenderConstraints(AbstractDisplayMeta.BillboardConstraints.CENTER);
        display.setScale(given == null ? new Vec(TEXT_SCALE) : size);
        display.setBrightness(FULL_LIGHT, FULL_LIGHT);
        return;
      }
      case BlockDisplayMeta display -> {
        Block block = BlockStates.parse(part.properties().getOrDefault("block", "air"));
        if (block == null) {
          throw new IllegalArgumentException(
              "Minecraft %s has no %s; choose another block"
                  .formatted(MinecraftServer.VERSION_NAME, part.properties().get("block")));
        }
        display.setBlockState(block);
        display.setScale(size);
        display.setBrightness(FULL_LIGHT, FULL_LIGHT);
      }
      case InteractionMeta box -> {
        box.setWidth((float) size.x());
        box.setHeight((float) size.y());
        entity.setBoundingBox(size.x(), size.y(), size.x());
      }
      case SheepMeta sheep ->
          sheep.setSheared(Boolean.parseBoolean(part.properties().get("sheared")));
      case ItemEntityMeta pile -> pile.setItem(ItemIcons.plain(part.properties().get("item")));
      default -> {}
    }
    if (name != null) {
      entity.set(DataComponents.CUSTOM_NAME, name.toComponent());
      entity.setCustomNameVisible(true);
    }
  }

  @Override
  public boolean isPresent() {
    return !entity.isRemoved() && !(entity instanceof HostileMob hunter && hunter.isDead());
  }

  @Override
  public Location location() {
    return Positions.location(entity);
  }

  @Override
  public void moveTo(Location to) {
    if (!entity.isRemoved()) {
      // A teleport alone would leave the head as it was.
      entity.setView(to.yaw(), to.pitch());
      var _ = entity.teleport(Positions.position(to));
    }
  }

  @Override
  public void hunt(List<HostPlayer> candidates, Location home, int leash) {
    if (entity instanceof HostileMob hunter) {
      hunter.hunt(
          candidates.stream().map(player -> ((MinestomPlayer) player).player()).toList(),
          Positions.position(home),
          leash);
    }
  }

  /** A hunter that has died goes by itself, once it has been seen to fall. */
  @Override
  public void remove() {
    if (isPresent()) {
      entity.remove();
    }
  }
}
