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

  static void watch(GuardCheck check) {
    // The source counts too: a guarded pool must not flood its surroundings, nor a dragon egg
    // leave.
    check.cancel(
        BlockFromToEvent.class, e -> check.keeps(e.getToBlock()) || check.keeps(e.getBlock()));
    check.cancelChange(FluidLevelChangeEvent.class);
    check.cancelChange(MoistureChangeEvent.class);
    check.on(SpongeAbsorbEvent.class, e -> spare(check, e.getBlocks()));

    check.cancelChange(BlockBurnEvent.class);
    check.cancel(
        LightningStrikeEvent.class, e -> check.keeps(e.getLightning().getLocation().getBlock()));

    // These three extend one another, yet each has its own handlers.
    check.cancelChange(BlockGrowEvent.class);
    check.cancelChange(BlockFormEvent.class);
    check.cancelChange(BlockSpreadEvent.class);
    check.cancelChange(SculkBloomEvent.class);
    check.on(StructureGrowEvent.class, e -> spare(check, e.getBlocks()));
    check.on(BlockFertilizeEvent.class, e -> spare(check, e.getBlocks()));

    check.cancelChange(BlockFadeEvent.class);
    check.cancelChange(LeavesDecayEvent.class);
    check.cancelChange(BlockDestroyEvent.class);

    // The whole portal is cancelled if any of its blocks is guarded.
    check.cancel(
        PortalCreateEvent.class,
        e -> e.getBlocks().stream().map(BlockState::getBlock).anyMatch(check::keeps));
  }

  private static void spare(GuardCheck check, List<BlockState> changes) {
    changes.removeIf(change -> check.keeps(change.getBlock()));
  }
}
