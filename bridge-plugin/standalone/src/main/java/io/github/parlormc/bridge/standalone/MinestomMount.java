package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.Mount;
import io.github.parlormc.bridge.standalone.vanilla.entity.Seating;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.metadata.display.TextDisplayMeta;

/** An empty display, which a player sits on. It is of text, the only kind that Geyser passes on. */
record MinestomMount(Entity entity) implements Mount {
  static MinestomMount seat(Player player, Location at) {
    Entity entity = new Entity(EntityType.TEXT_DISPLAY);
    entity.editEntityMeta(TextDisplayMeta.class, display -> display.setViewRange(0));
    entity.setNoGravity(true);
    entity.setHasPhysics(false);
    var _ = entity.setInstance(player.getInstance(), Positions.position(at));
    Seating.dismount(player);
    // This turns the player, and brings them near enough to be shown the display.
    var _ = player.teleport(Positions.position(at));
    entity.addPassenger(player);
    return new MinestomMount(entity);
  }

  @Override
  public boolean isPresent() {
    return !entity.isRemoved();
  }

  @Override
  public boolean isRidden() {
    return entity.hasPassenger();
  }

  @Override
  public void remove() {
    entity.remove();
  }
}
