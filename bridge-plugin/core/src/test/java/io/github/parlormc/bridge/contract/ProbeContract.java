package io.github.parlormc.bridge.contract;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.ProbedChunk;
import io.github.parlormc.bridge.wire.ProbedPlayer;
import io.github.parlormc.bridge.wire.Up;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What every host must tell the self-test. */
public abstract class ProbeContract<R extends Rig> extends MatchFixture<R> {
  @Test
  protected void aProbeTellsWhatAPlayerCarriesAndIsOwed() {
    Down.Probe probe = new Down.Probe(1, ARENA, new Pos(1, 64, 1), ann.id(), false);
    ProbedPlayer before = requireNonNull(ask(probe).player());
    assertThat(before.items()).containsOnlyKeys(OWN.keySet());
    assertThat(requireNonNull(before.items().get(4)).item()).isEqualTo(DIAMOND);

    enterMatch();
    Up.Probed during = ask(probe);
    assertThat(during.owed()).isTrue();
    assertThat(requireNonNull(during.player()).items()).isEmpty();
    assertThat(requireNonNull(during.player()).tokens()).containsExactly("wood");

    leaveMatch();
    Up.Probed after = ask(probe);
    assertThat(after.owed()).isFalse();
    assertThat(requireNonNull(after.player()).items()).isEqualTo(before.items());
  }

  @Test
  protected void aProbeLoadsAndLooksAtOnlyAWorldOfTheBridgesOwn() {
    Location far = new Location(ARENA, 100.5, 65, 100.5, 0, 0);
    sidecar.put("sheep", new Part.Entity("minecraft:sheep", far, null, Map.of(), null, 0, 0, null));

    await(
        "the sheep, where nobody is",
        () -> {
          ProbedChunk chunk = ask(new Down.Probe(1, ARENA, far.block(), null, false)).chunk();
          return chunk != null && chunk.entities().equals(List.of("minecraft:sheep"));
        });
    Up.Probed owners = ask(new Down.Probe(2, rig.world(), new Pos(1, 64, 1), null, true));
    assertThat(owners.chunk()).isNull();
    assertThat(owners.reloaded()).isFalse();
    assertThat(owners.worlds()).contains(ARENA, rig.world());
    assertThat(owners.software()).isNotEmpty();
  }

  private Up.Probed ask(Down.Probe probe) {
    sidecar.send(probe);
    Up.Probed probed = sidecar.next(Up.Probed.class);
    assertThat(probed.error()).isNull();
    return probed;
  }
}
