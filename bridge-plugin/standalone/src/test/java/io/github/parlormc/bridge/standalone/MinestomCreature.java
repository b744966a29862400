package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.contract.Rig;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.standalone.vanilla.entity.HostileMob;
import io.github.parlormc.bridge.standalone.vanilla.entity.StaticEntity;
import java.util.List;
import java.util.UUID;
import net.kyori.adventure.text.Component;
import net.minestom.server.component.DataComponents;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.metadata.display.TextDisplayMeta;
import org.jspecify.annotations.Nullable;

/** An entity as the server has it. */
record MinestomCreature(Entity entity) implements Rig.Creature {
  @Override
  public String type() {
    return entity.getEntityType().name();
  }

  @Override
  public String name() {
    Component name = entity.isCustomNameVisible() ? entity.get(DataComponents.CUSTOM_NAME) : null;
    if (entity.getEntityMeta() instanceof TextDisplayMeta display) {
      name = display.getText();
    }
    return name == null ? "" : Console.plain(name);
  }

  @Override
  public Location location() {
    return Positions.location(entity);
  }

  @Override
  public String prey() {
    Player prey = entity instanceof HostileMob hunter ? hunter.prey() : null;
    return prey == null ? "" : prey.getUsername();
  }

  @Override
  public UUID id() {
    return entity.getUuid();
  }

  @Override
  public List<String> tags() {
    return entity instanceof StaticEntity staticEntity
        ? List.copyOf(staticEntity.tags())
        : List.of();
  }

  @Override
  public @Nullable UUID rides() {
    Entity vehicle = entity.getVehicle();
    return vehicle == null ? null : vehicle.getUuid();
  }
}
