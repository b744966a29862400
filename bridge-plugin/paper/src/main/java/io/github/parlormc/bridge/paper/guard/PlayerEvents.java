package io.github.parlormc.bridge.paper.guard;

import static io.github.parlormc.bridge.guard.Action.BREAK;
import static io.github.parlormc.bridge.guard.Action.PLACE;
import static io.github.parlormc.bridge.guard.Action.USE;

import io.papermc.paper.event.block.PlayerShearBlockEvent;
import io.papermc.paper.event.player.PlayerFlowerPotManipulateEvent;
import io.papermc.paper.event.player.PlayerInsertLecternBookEvent;
import io.papermc.paper.event.player.PlayerOpenSignEvent;
import java.util.stream.Stream;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;
import org.bukkit.event.Event;
import org.bukkit.event.block.Action;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.block.BlockDamageEvent;
import org.bukkit.event.block.BlockIgniteEvent;
import org.bukkit.event.block.BlockMultiPlaceEvent;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.block.CauldronLevelChangeEvent;
import org.bukkit.event.block.SignChangeEvent;
import org.bukkit.event.inventory.InventoryOpenEvent;
import org.bukkit.event.player.PlayerBedEnterEvent;
import org.bukkit.event.player.PlayerBucketEmptyEvent;
import org.bukkit.event.player.PlayerBucketFillEvent;
import org.bukkit.event.player.PlayerHarvestBlockEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerPortalEvent;
import org.bukkit.event.player.PlayerTakeLecternBookEvent;

/** What players do to blocks. Operators are not exempt. Runs on the server thread. */
final class PlayerEvents {
  private PlayerEvents() {}

  static void watch(Gate gate) {
    // Digging gets its notice at once but goes on, since a guard may relay the finished break.
    gate.on(BlockDamageEvent.class, e -> gate.stops(e.getPlayer(), BREAK, e.getBlock()));
    gate.cancel(BlockBreakEvent.class, e -> gate.stops(e.getPlayer(), BREAK, e.getBlock()));
    gate.cancel(PlayerBucketFillEvent.class, e -> gate.stops(e.getPlayer(), BREAK, e.getBlock()));

    gate.cancel(
        BlockPlaceEvent.class,
        e -> placed(e).anyMatch(block -> gate.stops(e.getPlayer(), PLACE, block)));
    gate.cancel(PlayerBucketEmptyEvent.class, e -> gate.stops(e.getPlayer(), PLACE, e.getBlock()));
    gate.cancel(BlockIgniteEvent.class, e -> gate.stops(e.getPlayer(), PLACE, e.getBlock()));

    gate.on(PlayerInteractEvent.class, e -> interact(gate, e));
    gate.cancel(SignChangeEvent.class, e -> gate.stopsAltering(e.getPlayer(), e.getBlock()));
    gate.cancel(
        PlayerOpenSignEvent.class, e -> gate.stopsAltering(e.getPlayer(), e.getSign().getBlock()));
    gate.cancel(
        PlayerHarvestBlockEvent.class,
        e -> gate.stopsAltering(e.getPlayer(), e.getHarvestedBlock()));
    gate.cancel(PlayerShearBlockEvent.class, e -> gate.stopsAltering(e.getPlayer(), e.getBlock()));
    gate.cancel(
        PlayerFlowerPotManipulateEvent.class,
        e -> gate.stopsAltering(e.getPlayer(), e.getFlowerpot()));
    gate.cancel(
        PlayerInsertLecternBookEvent.class, e -> gate.stopsAltering(e.getPlayer(), e.getBlock()));
    gate.cancel(
        PlayerTakeLecternBookEvent.class,
        e -> gate.stopsAltering(e.getPlayer(), e.getLectern().getBlock()));
    gate.cancel(PlayerBedEnterEvent.class, e -> gate.stops(e.getPlayer(), USE, e.getBed()));
    gate.cancel(
        CauldronLevelChangeEvent.class, e -> gate.stopsAltering(e.getEntity(), e.getBlock()));
    gate.cancel(
        PlayerPortalEvent.class, e -> gate.stops(e.getPlayer(), USE, e.getFrom().getBlock()));
    gate.cancel(
        InventoryOpenEvent.class,
        e ->
            Containers.under(e.getInventory())
                .anyMatch(block -> gate.stops(e.getPlayer(), USE, block)));
  }

  /** A bed or a door fills more than the block that was aimed at. */
  private static Stream<Block> placed(BlockPlaceEvent event) {
    return event instanceof BlockMultiPlaceEvent several
        ? several.getReplacedBlockStates().stream().map(BlockState::getBlock)
        : Stream.of(event.getBlock());
  }

  private static void interact(Gate gate, PlayerInteractEvent event) {
    Block block = event.getClickedBlock();
    if (block == null || event.getAction().isLeftClick()) {
      return;
    }
    // Standing on a pressure plate comes every tick, and so gets no notice.
    if (event.getAction() == Action.PHYSICAL
        ? gate.denies(USE, block)
        : gate.stops(event.getPlayer(), USE, block)) {
      // The item in hand is left alone, so that a player can eat while facing a guarded block.
      event.setUseInteractedBlock(Event.Result.DENY);
    }
  }
}
