package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.Bridge;
import io.github.parlormc.bridge.guard.Action;
import io.github.parlormc.bridge.standalone.vanilla.FlatWorld;
import net.minestom.server.coordinate.Point;
import net.minestom.server.entity.Player;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.PlayerBlockBreakEvent;
import net.minestom.server.event.player.PlayerBlockInteractEvent;
import net.minestom.server.event.player.PlayerBlockPlaceEvent;
import net.minestom.server.event.player.PlayerHandAnimationEvent;
import net.minestom.server.listener.BlockPlacementListener;
import net.minestom.server.listener.PlayerActionListener;
import net.minestom.server.listener.manager.PacketListenerManager;
import net.minestom.server.network.packet.client.play.ClientPlayerActionPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerBlockPlacementPacket;
import net.minestom.server.network.packet.server.play.AcknowledgeBlockChangePacket;
import net.minestom.server.network.packet.server.play.BlockChangePacket;

/** Reports clicks, and asks the guards before a player changes or uses a block. */
final class BlockListener {
  private final Bridge bridge;
  private final MinestomHost host;

  BlockListener(Bridge bridge, MinestomHost host) {
    this.bridge = bridge;
    this.host = host;
  }

  void listen(EventNode<Event> events, PacketListenerManager packets) {
    packets.setPlayListener(ClientPlayerActionPacket.class, this::act);
    packets.setPlayListener(ClientPlayerBlockPlacementPacket.class, BlockListener::useItem);
    events.addListener(
        PlayerHandAnimationEvent.class,
        event -> bridge.clicked(host.adapt(event.getPlayer()), null));
    events.addListener(PlayerBlockInteractEvent.class, this::use);
    events.addListener(
        PlayerBlockBreakEvent.class,
        event ->
            event.setCancelled(refuses(event.getPlayer(), Action.BREAK, event.getBlockPosition())));
    events.addListener(
        PlayerBlockPlaceEvent.class,
        event ->
            event.setCancelled(refuses(event.getPlayer(), Action.PLACE, event.getBlockPosition())));
  }

  /** Minestom has no event for the start of digging in creative or adventure mode. */
  private void act(ClientPlayerActionPacket packet, Player player) {
    if (packet.status() == ClientPlayerActionPacket.Status.STARTED_DIGGING
        && bridge.clicked(host.adapt(player), Positions.block(packet.blockPosition()))) {
      player.sendPacket(new AcknowledgeBlockChangePacket(packet.sequence()));
    } else {
      PlayerActionListener.playerActionListener(packet, player);
    }
  }

  /** A client shows the block that it placed until it is answered, and Minestom may not answer. */
  private static void useItem(ClientPlayerBlockPlacementPacket packet, Player player) {
    BlockPlacementListener.listener(packet, player);
    player.sendPacket(new AcknowledgeBlockChangePacket(packet.sequence()));
  }

  /** A block that may not be used may still be built against, if the place beside it is free. */
  private void use(PlayerBlockInteractEvent event) {
    Player player = event.getPlayer();
    if (bridge.clicked(host.adapt(player), Positions.block(event.getBlockPosition()))) {
      event.setCancelled(true);
      event.setBlockingItemUse(true);
      player.getInventory().update();
    } else {
      event.setCancelled(refuses(player, Action.USE, event.getBlockPosition()));
    }
  }

  private boolean refuses(Player player, Action action, Point at) {
    boolean refused =
        bridge.guards().refuses(host.adapt(player), action, FlatWorld.NAME, Positions.block(at));
    if (refused) {
      // Not every client takes back what it predicted.
      player.sendPacket(new BlockChangePacket(at, player.getInstance().getBlock(at)));
    }
    return refused;
  }
}
