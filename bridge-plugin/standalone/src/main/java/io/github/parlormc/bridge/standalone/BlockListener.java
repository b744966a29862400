package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.Bridge;
import io.github.parlormc.bridge.guard.Action;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.input.Swings;
import io.github.parlormc.bridge.standalone.vanilla.block.Digging;
import io.github.parlormc.bridge.standalone.vanilla.block.SignEditing;
import io.github.parlormc.bridge.standalone.vanilla.event.PlayerQuitEvent;
import io.github.parlormc.bridge.standalone.vanilla.world.World;
import java.util.List;
import net.minestom.server.component.DataComponents;
import net.minestom.server.coordinate.Point;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.PlayerBlockBreakEvent;
import net.minestom.server.event.player.PlayerBlockInteractEvent;
import net.minestom.server.event.player.PlayerBlockPlaceEvent;
import net.minestom.server.event.player.PlayerHandAnimationEvent;
import net.minestom.server.event.player.PlayerPacketEvent;
import net.minestom.server.event.player.PlayerTickEndEvent;
import net.minestom.server.event.player.PlayerUseItemEvent;
import net.minestom.server.item.ItemStack;
import net.minestom.server.listener.BlockPlacementListener;
import net.minestom.server.listener.manager.PacketListenerManager;
import net.minestom.server.network.packet.client.play.ClientClickWindowPacket;
import net.minestom.server.network.packet.client.play.ClientInteractEntityPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerActionPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerBlockPlacementPacket;
import net.minestom.server.network.packet.client.play.ClientUseItemPacket;
import net.minestom.server.network.packet.server.play.AcknowledgeBlockChangePacket;
import net.minestom.server.network.packet.server.play.BlockChangePacket;

/** Reports clicks and attempts, and asks the guards before a player changes or uses a block. */
final class BlockListener {
  private final Bridge bridge;
  private final MinestomHost host;
  private final Swings swings = new Swings();

  BlockListener(Bridge bridge, MinestomHost host) {
    this.bridge = bridge;
    this.host = host;
  }

  void listen(EventNode<Event> events, PacketListenerManager packets) {
    packets.setPlayListener(ClientPlayerActionPacket.class, this::act);
    packets.setPlayListener(ClientPlayerBlockPlacementPacket.class, BlockListener::useItem);
    events.addListener(PlayerHandAnimationEvent.class, this::swing);
    events.addListener(
        PlayerTickEndEvent.class, event -> bridge.clientTicked(event.getPlayer().getUuid()));
    events.addListener(PlayerPacketEvent.class, this::expectSwing);
    events.addListener(PlayerQuitEvent.class, event -> swings.forget(event.player().getUuid()));
    events.addListener(PlayerBlockInteractEvent.class, this::use);
    events.addListener(PlayerUseItemEvent.class, this::useAir);
    events.addListener(PlayerBlockBreakEvent.class, this::broke);
    events.addListener(
        PlayerBlockPlaceEvent.class,
        event ->
            event.setCancelled(refuses(event.getPlayer(), Action.PLACE, event.getBlockPosition())));
    SignEditing.listen(events, this::write);
  }

  private void swing(PlayerHandAnimationEvent event) {
    Player player = event.getPlayer();
    if (event.getHand() == PlayerHand.MAIN
        && swings.isClick(player.getUuid(), player.getAliveTicks())) {
      bridge.clicked(host.adapt(player), null);
    }
  }

  /** Goes by packets, since a client swings even if the server refuses what it did. */
  private void expectSwing(PlayerPacketEvent event) {
    boolean maySwing =
        switch (event.getPacket()) {
          case ClientUseItemPacket _,
              ClientPlayerBlockPlacementPacket _,
              ClientInteractEntityPacket _ ->
              true;
          case ClientClickWindowPacket click ->
              click.clickType() == ClientClickWindowPacket.ClickType.THROW || click.slot() < 0;
          case ClientPlayerActionPacket action ->
              action.status() == ClientPlayerActionPacket.Status.DROP_ITEM
                  || action.status() == ClientPlayerActionPacket.Status.DROP_ITEM_STACK;
          default -> false;
        };
    if (maySwing) {
      swings.expect(event.getPlayer().getUuid(), event.getPlayer().getAliveTicks());
    }
  }

  private boolean write(Player player, Point sign, List<String> lines) {
    boolean allowed = !refuses(player, Action.USE, sign) && !refuses(player, Action.BREAK, sign);
    if (allowed) {
      bridge.marks().signWritten(host.adapt(player), Positions.block(sign), lines);
    }
    return allowed;
  }

  /** Minestom has no event for the start of digging in creative or adventure mode. */
  private void act(ClientPlayerActionPacket packet, Player player) {
    if (packet.status() == ClientPlayerActionPacket.Status.STARTED_DIGGING
        && bridge.clicked(host.adapt(player), Positions.block(packet.blockPosition()))) {
      player.sendPacket(new AcknowledgeBlockChangePacket(packet.sequence()));
    } else {
      Digging.act(packet, player);
    }
  }

  private void broke(PlayerBlockBreakEvent event) {
    Player player = event.getPlayer();
    event.setCancelled(refuses(player, Action.BREAK, event.getBlockPosition()));
    bridge.attempts().broke(host.adapt(player), Positions.block(event.getBlockPosition()));
  }

  /**
   * A client shows the block as placed, and its item as spent, until it is told otherwise, and
   * Minestom may not answer.
   */
  private static void useItem(ClientPlayerBlockPlacementPacket packet, Player player) {
    BlockPlacementListener.listener(packet, player);
    player.sendPacket(new AcknowledgeBlockChangePacket(packet.sequence()));
    if (!player.getItemInHand(packet.hand()).isAir()) {
      player.getInventory().update();
    }
  }

  /** A block that may not be used may still be built against, if the place beside it is free. */
  private void use(PlayerBlockInteractEvent event) {
    HostPlayer player = host.adapt(event.getPlayer());
    Point at = event.getBlockPosition();
    if (bridge.clicked(player, Positions.block(at))) {
      event.setCancelled(true);
      event.setBlockingItemUse(true);
      return;
    }
    event.setCancelled(refuses(event.getPlayer(), Action.USE, at));
    event.setBlockingItemUse(
        bridge.visits().isInMatch(player)
            || ItemIcons.tokenOf(event.getPlayer().getItemInHand(event.getHand())) != null);
    if (event.getHand() == PlayerHand.MAIN) {
      bridge.attempts().used(player, Positions.block(at));
    }
  }

  /** Nobody eats or puts on a token, or anything in a match. A restrained player only eats. */
  private void useAir(PlayerUseItemEvent event) {
    HostPlayer player = host.adapt(event.getPlayer());
    ItemStack item = event.getItemStack();
    event.setCancelled(
        bridge.visits().isInMatch(player)
            || ItemIcons.tokenOf(item) != null
            || (bridge.visits().isRestrained(player) && !item.has(DataComponents.CONSUMABLE)));
    if (event.getHand() == PlayerHand.MAIN) {
      bridge.attempts().used(player, null);
    }
  }

  private boolean refuses(Player player, Action action, Point at) {
    boolean refused =
        bridge
            .guards()
            .refuses(host.adapt(player), action, World.of(player).name(), Positions.block(at));
    if (refused) {
      // Not every client takes back what it predicted.
      player.sendPacket(new BlockChangePacket(at, player.getInstance().getBlock(at)));
    }
    return refused;
  }
}
