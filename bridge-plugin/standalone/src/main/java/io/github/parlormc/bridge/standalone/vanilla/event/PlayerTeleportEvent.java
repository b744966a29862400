package io.github.parlormc.bridge.standalone.vanilla.event;

import io.github.parlormc.bridge.standalone.vanilla.world.World;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Player;
import net.minestom.server.event.trait.CancellableEvent;
import net.minestom.server.event.trait.PlayerEvent;

/** A player is about to be teleported. As on Paper, a respawn is no teleport. */
public final class PlayerTeleportEvent implements PlayerEvent, CancellableEvent {
  private final Player player;
  private final World world;
  private final Pos position;
  private boolean cancelled;

  public PlayerTeleportEvent(Player player, World world, Pos position) {
    this.player = player;
    this.world = world;
    this.position = position;
  }

  @Override
  public Player getPlayer() {
    return player;
  }

  public World fromWorld() {
    return World.of(player);
  }

  public World toWorld() {
    return world;
  }

  public Pos toPosition() {
    return position;
  }

  @Override
  public boolean isCancelled() {
    return cancelled;
  }

  @Override
  public void setCancelled(boolean cancel) {
    cancelled = cancel;
  }
}
