package io.github.parlormc.bridge.paper.guard;

import java.util.List;
import java.util.stream.Stream;
import org.bukkit.block.Block;
import org.bukkit.block.data.Directional;
import org.bukkit.event.block.BlockDispenseEvent;
import org.bukkit.event.block.BlockExplodeEvent;
import org.bukkit.event.block.BlockPistonEvent;
import org.bukkit.event.block.BlockPistonExtendEvent;
import org.bukkit.event.block.BlockPistonRetractEvent;
import org.bukkit.event.block.BlockRedstoneEvent;
import org.bukkit.event.block.TNTPrimeEvent;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.event.inventory.InventoryMoveItemEvent;

/** What redstone and explosives do to blocks. Runs on the server thread. */
final class MachineEvents {
  private MachineEvents() {}

  static void watch(GuardCheck check) {
    check.cancel(
        BlockPistonExtendEvent.class,
        e ->
            check.keeps(e.getBlock().getRelative(e.getDirection()))
                || disturbs(check, e, e.getBlocks()));
    check.cancel(BlockPistonRetractEvent.class, e -> disturbs(check, e, e.getBlocks()));
    check.cancel(
        BlockDispenseEvent.class,
        e -> check.keeps(e.getBlock()) || check.keeps(faced(e.getBlock())));
    check.cancel(
        InventoryMoveItemEvent.class,
        e ->
            Stream.of(e.getSource(), e.getDestination())
                .flatMap(Containers::under)
                .anyMatch(check::keeps));
    check.on(
        BlockRedstoneEvent.class,
        e -> {
          if (check.keeps(e.getBlock())) {
            e.setNewCurrent(e.getOldCurrent());
          }
        });

    check.cancelChange(TNTPrimeEvent.class);
    check.on(EntityExplodeEvent.class, e -> e.blockList().removeIf(check::keeps));
    check.on(BlockExplodeEvent.class, e -> e.blockList().removeIf(check::keeps));
  }

  /** Whenever blocks move, the event's direction is theirs, for a pull as for a push. */
  private static boolean disturbs(GuardCheck check, BlockPistonEvent event, List<Block> moved) {
    return check.keeps(event.getBlock())
        || moved.stream()
            .anyMatch(
                block ->
                    check.keeps(block) || check.keeps(block.getRelative(event.getDirection())));
  }

  private static Block faced(Block dispenser) {
    return dispenser.getBlockData() instanceof Directional data
        ? dispenser.getRelative(data.getFacing())
        : dispenser;
  }
}
