package io.github.parlormc.bridge.paper;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Text;
import io.github.parlormc.bridge.wire.Up;
import java.util.List;
import org.bukkit.event.Event;
import org.bukkit.event.block.Action;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Ann works a block under a guard that relays breaking and using. */
class AttemptTest extends PaperFixture {
  private static final Pos SPOT = new Pos(3, 65, 2);

  @BeforeEach
  void relay() {
    rig.setBlock(SPOT, STONE);
    List<String> relayed = List.of("break", "use");
    sidecar.put(
        "guard",
        new Part.Guard(
            rig.world(),
            box(0, 64, 0, 7, 72, 7),
            0,
            List.of(),
            List.of(),
            relayed,
            List.of(),
            null,
            Text.plain("No")));
  }

  @Test
  void diggingGoesOnAndOnlyItsEndIsRelayed() {
    assertThat(ann.startsDigging(SPOT)).isTrue();
    assertNothingRelayed();

    assertThat(ann.breaks(SPOT)).isFalse();
    assertThat(sidecar.next(Up.Attempt.class).action()).isEqualTo("break");
    assertThat(ann.seen()).isEmpty();
  }

  /**
   * Paper stops there, before the item is tried on the block, unless the item is allowed outright.
   */
  @Test
  void aRightClickNeitherOpensNorWorksTheBlock() {
    PlayerInteractEvent event = ann.interact(Action.RIGHT_CLICK_BLOCK, rig.block(SPOT));

    assertThat(event.useInteractedBlock()).isEqualTo(Event.Result.DENY);
    assertThat(event.useItemInHand()).isNotEqualTo(Event.Result.ALLOW);
    assertThat(sidecar.next(Up.Attempt.class).pos()).isEqualTo(SPOT);
  }

  @Test
  void theOffHandAndTheFeetUseNothing() {
    ann.interact(Action.RIGHT_CLICK_BLOCK, rig.block(SPOT), EquipmentSlot.OFF_HAND);
    ann.interact(Action.PHYSICAL, rig.block(SPOT));

    assertNothingRelayed();
  }

  private void assertNothingRelayed() {
    sidecar.catchUp();
    assertThat(sidecar.unread(Up.Attempt.class)).isEmpty();
  }
}
