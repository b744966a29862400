package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.contract.Rig;
import io.github.parlormc.bridge.geometry.Location;
import java.util.List;
import java.util.UUID;
import net.kyori.adventure.text.Component;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Player;
import org.bukkit.entity.TextDisplay;
import org.jspecify.annotations.Nullable;

/** An entity of the mock server. */
record RigCreature(Entity entity) implements Rig.Creature {
  @Override
  public String type() {
    return entity.getType().getKey().toString();
  }

  @Override
  public String name() {
    if (entity instanceof TextDisplay display) {
      return RigServer.plain(display.text());
    }
    Component name = entity.customName();
    return name == null || !entity.isCustomNameVisible() ? "" : RigServer.plain(name);
  }

  @Override
  public Location location() {
    org.bukkit.Location at = entity.getLocation();
    return new Location(
        at.getWorld().getName(), at.x(), at.y(), at.z(), at.getYaw(), at.getPitch());
  }

  @Override
  public String prey() {
    return entity instanceof Mob mob && mob.getTarget() instanceof Player prey
        ? prey.getName()
        : "";
  }

  @Override
  public UUID id() {
    return entity.getUniqueId();
  }

  @Override
  public List<String> tags() {
    return List.copyOf(entity.getScoreboardTags());
  }

  @Override
  public @Nullable UUID rides() {
    Entity vehicle = entity.getVehicle();
    return vehicle == null ? null : vehicle.getUniqueId();
  }
}
