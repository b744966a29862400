package io.github.parlormc.bridge.paper.world;

import static java.util.Objects.requireNonNull;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.Mount;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.entity.TextDisplay;
import org.bukkit.event.entity.CreatureSpawnEvent;

/**
 * An empty display, which a player sits on. It is of text, the only kind that Geyser passes on.
 * Used on the server thread.
 */
public record PaperMount(Entity entity) implements Mount {
  public static Mount seat(Player player, Location at, EventOverride override) {
    org.bukkit.Location place = requireNonNull(Locations.find(player.getServer(), at));
    TextDisplay entity = place.getWorld().createEntity(place, TextDisplay.class);
    entity.setViewRange(0);
    PaperEntity.markAsUnsaved(entity);
    override.force(
        () ->
            entity.spawnAt(place, CreatureSpawnEvent.SpawnReason.CUSTOM)
                && entity.addPassenger(player));
    player.setRotation(at.yaw(), at.pitch());
    return new PaperMount(entity);
  }

  @Override
  public boolean isPresent() {
    return entity.isValid();
  }

  @Override
  public boolean isRidden() {
    return !entity.isEmpty();
  }

  @Override
  public void remove() {
    entity.remove();
  }
}
