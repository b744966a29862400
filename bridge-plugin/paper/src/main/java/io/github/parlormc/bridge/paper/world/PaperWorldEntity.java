package io.github.parlormc.bridge.paper.world;

import io.github.parlormc.bridge.geometry.Extent;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Point;
import io.github.parlormc.bridge.geometry.Quaternion;
import io.github.parlormc.bridge.host.Shape;
import io.github.parlormc.bridge.host.WorldEntity;
import io.papermc.paper.entity.TeleportFlag;
import java.util.List;
import java.util.UUID;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.BlockDisplay;
import org.bukkit.entity.Entity;
import org.bukkit.entity.ItemDisplay;
import org.bukkit.entity.Player;
import org.bukkit.entity.Vehicle;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.scoreboard.Team;
import org.bukkit.util.BoundingBox;
import org.bukkit.util.Transformation;
import org.bukkit.util.Vector;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A world's own entity, or a copy of one, as the core sees it. Used on the server thread. */
record PaperWorldEntity(Entity entity, EventOverride override) implements WorldEntity {
  private static final double STAND_WIDTH = 0.5;
  private static final double STAND_HEIGHT = 1.975;

  @Override
  public UUID id() {
    return entity.getUniqueId();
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
  public Traits traits() {
    Component name = entity.customName();
    return new Traits(
        entity.getType().getKey().toString(),
        name == null ? null : PlainTextComponentSerializer.plainText().serialize(name),
        List.copyOf(entity.getScoreboardTags()),
        team(),
        shape());
  }

  @Override
  public String snapshot() {
    return EntitySnapshots.write(entity, team());
  }

  @Override
  public @Nullable WorldEntity vehicle() {
    Entity vehicle = entity.getVehicle();
    return vehicle == null || vehicle instanceof Player
        ? null
        : new PaperWorldEntity(vehicle, override);
  }

  @Override
  public List<PaperWorldEntity> passengers() {
    return entity.getPassengers().stream()
        .filter(PaperEntityStore::includes)
        .map(passenger -> new PaperWorldEntity(passenger, override))
        .toList();
  }

  @Override
  public void ride(@Nullable WorldEntity vehicle) {
    override.force(
        () ->
            vehicle instanceof PaperWorldEntity other
                ? other.entity.addPassenger(entity)
                : entity.leaveVehicle());
  }

  /** Before 1.21.10 a vehicle moves only with a flag, which later servers may not have. */
  @Override
  public void moveTo(Location to) {
    org.bukkit.Location target = Locations.find(entity.getServer(), to);
    if (target != null) {
      override.force(
          () ->
              entity.teleport(target)
                  || (!entity.isEmpty()
                      && entity.teleport(target, TeleportFlag.EntityState.RETAIN_PASSENGERS)));
      entity.setVelocity(new Vector());
      entity.setFallDistance(0);
    }
  }

  /** A minecart or a boat would spill its chest. */
  @Override
  public void remove() {
    if (entity instanceof Vehicle && entity instanceof InventoryHolder holder) {
      holder.getInventory().clear();
    }
    entity.remove();
  }

  private @Nullable String team() {
    Team team = entity.getServer().getScoreboardManager().getMainScoreboard().getEntityTeam(entity);
    return team == null ? null : team.getName();
  }

  private Shape shape() {
    return switch (entity) {
      case BlockDisplay display -> shape(display.getTransformation(), false);
      case ItemDisplay display -> shape(display.getTransformation(), true);
      case ArmorStand stand when stand.isMarker() -> {
        double scale = stand.isSmall() ? 0.5 : 1;
        yield Shape.Bounds.around(location(), STAND_WIDTH * scale, STAND_HEIGHT * scale);
      }
      default -> {
        BoundingBox box = entity.getBoundingBox();
        yield new Shape.Bounds(
            new Extent(
                new Point(box.getMinX(), box.getMinY(), box.getMinZ()),
                new Point(box.getMaxX(), box.getMaxY(), box.getMaxZ())));
      }
    };
  }

  private static Shape shape(Transformation parts, boolean centred) {
    return new Shape.Display(
        centred,
        point(parts.getTranslation()),
        turn(parts.getLeftRotation()),
        point(parts.getScale()),
        turn(parts.getRightRotation()));
  }

  private static Point point(Vector3f v) {
    return new Point(v.x, v.y, v.z);
  }

  private static Quaternion turn(Quaternionf q) {
    return new Quaternion(q.x, q.y, q.z, q.w);
  }
}
