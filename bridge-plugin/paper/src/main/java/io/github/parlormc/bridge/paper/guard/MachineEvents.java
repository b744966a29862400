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

  static void watch(Gate gate) {
    gate.cancel(
        BlockPistonExtendEvent.class,
        e ->
            gate.keeps(e.getBlock().getRelative(e.getDirection()))
                || disturbs(gate, e, e.getBlocks()));
    gate.cancel(BlockPistonRetractEvent.class, e -> disturbs(gate, e, e.getBlocks()));
    gate.cancel(
        BlockDispenseEvent.class, e -> gate.keeps(e.getBlock()) || gate.keeps(faced(e.getBlock())));
    gate.cancel(
        InventoryMoveItemEvent.class,
        e ->
            Stream.of(e.getSource(), e.getDestination())
                .flatMap(Containers::under)
                .anyMatch(gate::keeps));
    gate.on(
        BlockRedstoneEvent.class,
        e -> {
          if (gate.keeps(e.getBlock())) {
            e.setNewCurrent(e.getOldCurrent());
          }
        });

    gate.cancelChange(TNTPrimeEvent.class);
    gate.on(EntityExplodeEvent.class, e -> e.blockList().removeIf(gate::keeps));
    gate.on(BlockExplodeEvent.class, e -> e.blockList().removeIf(gate::keeps));
  }

  /** Whenever blocks move, the event's direction is theirs, for a pull as for a push. */
  private static boolean disturbs(Gate gate, BlockPistonEvent event, List<Block> moved) {
    return gate.keeps(event.getBlock())
        || moved.stream()
            .anyMatch(
                block -> gate.keeps(block) || gate.keeps(block.getRelative(event.getDirection())));
  }

  private static Block faced(Block dispenser) {
    return dispenser.getBlockData() instanceof Directional data
        ? dispenser.getRelative(data.getFacing())
        : dispenser;
  }
}
