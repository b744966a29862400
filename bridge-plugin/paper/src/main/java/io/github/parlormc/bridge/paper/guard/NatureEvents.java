package io.github.parlormc.bridge.paper.guard;

import com.destroystokyo.paper.event.block.BlockDestroyEvent;
import java.util.List;
import org.bukkit.block.BlockState;
import org.bukkit.event.block.BlockBurnEvent;
import org.bukkit.event.block.BlockFadeEvent;
import org.bukkit.event.block.BlockFertilizeEvent;
import org.bukkit.event.block.BlockFormEvent;
import org.bukkit.event.block.BlockFromToEvent;
import org.bukkit.event.block.BlockGrowEvent;
import org.bukkit.event.block.BlockSpreadEvent;
import org.bukkit.event.block.FluidLevelChangeEvent;
import org.bukkit.event.block.LeavesDecayEvent;
import org.bukkit.event.block.MoistureChangeEvent;
import org.bukkit.event.block.SculkBloomEvent;
import org.bukkit.event.block.SpongeAbsorbEvent;
import org.bukkit.event.weather.LightningStrikeEvent;
import org.bukkit.event.world.PortalCreateEvent;
import org.bukkit.event.world.StructureGrowEvent;

/** What fluids, fire, weather, growth and decay do to blocks. Runs on the server thread. */
final class NatureEvents {
  private NatureEvents() {}

  static void watch(Gate gate) {
    // The source counts too: a guarded pool must not flood its surroundings, nor a dragon egg
    // leave.
    gate.cancel(
        BlockFromToEvent.class, e -> gate.keeps(e.getToBlock()) || gate.keeps(e.getBlock()));
    gate.cancelChange(FluidLevelChangeEvent.class);
    gate.cancelChange(MoistureChangeEvent.class);
    gate.on(SpongeAbsorbEvent.class, e -> spare(gate, e.getBlocks()));

    gate.cancelChange(BlockBurnEvent.class);
    gate.cancel(
        LightningStrikeEvent.class, e -> gate.keeps(e.getLightning().getLocation().getBlock()));

    // These three extend one another, yet each has its own handlers.
    gate.cancelChange(BlockGrowEvent.class);
    gate.cancelChange(BlockFormEvent.class);
    gate.cancelChange(BlockSpreadEvent.class);
    gate.cancelChange(SculkBloomEvent.class);
    gate.on(StructureGrowEvent.class, e -> spare(gate, e.getBlocks()));
    gate.on(BlockFertilizeEvent.class, e -> spare(gate, e.getBlocks()));

    gate.cancelChange(BlockFadeEvent.class);
    gate.cancelChange(LeavesDecayEvent.class);
    gate.cancelChange(BlockDestroyEvent.class);

    // Part of a portal is no use to anybody.
    gate.cancel(
        PortalCreateEvent.class,
        e -> e.getBlocks().stream().map(BlockState::getBlock).anyMatch(gate::keeps));
  }

  private static void spare(Gate gate, List<BlockState> changes) {
    changes.removeIf(change -> gate.keeps(change.getBlock()));
  }
}
