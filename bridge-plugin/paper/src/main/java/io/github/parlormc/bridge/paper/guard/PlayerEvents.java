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

  static void watch(GuardCheck check) {
    // Digging gets its notice at once but goes on, since a guard may relay the finished break.
    check.on(BlockDamageEvent.class, e -> check.stops(e.getPlayer(), BREAK, e.getBlock()));
    check.cancel(BlockBreakEvent.class, e -> check.stops(e.getPlayer(), BREAK, e.getBlock()));
    check.cancel(PlayerBucketFillEvent.class, e -> check.stops(e.getPlayer(), BREAK, e.getBlock()));

    check.cancel(
        BlockPlaceEvent.class,
        e -> placed(e).anyMatch(block -> check.stops(e.getPlayer(), PLACE, block)));
    check.cancel(
        PlayerBucketEmptyEvent.class, e -> check.stops(e.getPlayer(), PLACE, e.getBlock()));
    check.cancel(BlockIgniteEvent.class, e -> check.stops(e.getPlayer(), PLACE, e.getBlock()));

    check.on(PlayerInteractEvent.class, e -> interact(check, e));
    check.cancel(SignChangeEvent.class, e -> check.stopsAltering(e.getPlayer(), e.getBlock()));
    check.cancel(
        PlayerOpenSignEvent.class, e -> check.stopsAltering(e.getPlayer(), e.getSign().getBlock()));
    check.cancel(
        PlayerHarvestBlockEvent.class,
        e -> check.stopsAltering(e.getPlayer(), e.getHarvestedBlock()));
    check.cancel(
        PlayerShearBlockEvent.class, e -> check.stopsAltering(e.getPlayer(), e.getBlock()));
    check.cancel(
        PlayerFlowerPotManipulateEvent.class,
        e -> check.stopsAltering(e.getPlayer(), e.getFlowerpot()));
    check.cancel(
        PlayerInsertLecternBookEvent.class, e -> check.stopsAltering(e.getPlayer(), e.getBlock()));
    check.cancel(
        PlayerTakeLecternBookEvent.class,
        e -> check.stopsAltering(e.getPlayer(), e.getLectern().getBlock()));
    check.cancel(PlayerBedEnterEvent.class, e -> check.stops(e.getPlayer(), USE, e.getBed()));
    check.cancel(
        CauldronLevelChangeEvent.class, e -> check.stopsAltering(e.getEntity(), e.getBlock()));
    check.cancel(
        PlayerPortalEvent.class, e -> check.stops(e.getPlayer(), USE, e.getFrom().getBlock()));
    check.cancel(
        InventoryOpenEvent.class,
        e ->
            Containers.under(e.getInventory())
                .anyMatch(block -> check.stops(e.getPlayer(), USE, block)));
  }

  /** A bed or a door fills more than the block that was aimed at. */
  private static Stream<Block> placed(BlockPlaceEvent event) {
    return event instanceof BlockMultiPlaceEvent several
        ? several.getReplacedBlockStates().stream().map(BlockState::getBlock)
        : Stream.of(event.getBlock());
  }

  private static void interact(GuardCheck check, PlayerInteractEvent event) {
    Block block = event.getClickedBlock();
    if (block == null || event.getAction().isLeftClick()) {
      return;
    }
    // Standing on a pressure plate comes every tick, and so gets no notice.
    if (event.getAction() == Action.PHYSICAL
        ? check.denies(USE, block)
        : check.stops(event.getPlayer(), USE, block)) {
      // The item in hand is left alone, so that a player can eat while facing a guarded block.
      event.setUseInteractedBlock(Event.Result.DENY);
    }
  }
}
