package io.github.parlormc.bridge.input;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.contract.ContractFixture;
import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.guard.Permissions;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.memory.MemoryHost;
import io.github.parlormc.bridge.memory.MemoryPlayer;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClicksTest extends ContractFixture<MemoryHost> implements Uplink {
  private static final Box BOARD = box(0, 64, 4, 15, 70, 15);
  private static final Pos PAWN = new Pos(3, 65, 12);
  private static final Pos ROOK = new Pos(5, 65, 12);

  private final List<Pos> sent = new ArrayList<>();
  private Targets targets;
  private Clicks clicks;
  private MemoryPlayer ann;
  private long millis;

  @Override
  protected MemoryHost newRig() {
    return new MemoryHost();
  }

  @BeforeEach
  void standBeforeAPawn() {
    targets = new Targets(rig);
    clicks =
        new Clicks(
            targets,
            new Permissions(rig, player -> null),
            this,
            () -> TimeUnit.MILLISECONDS.toNanos(millis));
    ann = rig.join("Ann");
    ann.moveTo(at(3, 64, 0));
    rig.setBlock(PAWN, GOLD);
    targets.add(target("first", 32));
  }

  @Override
  public boolean send(Up message) {
    return sent.add(((Up.Click) message).pos());
  }

  @Override
  public long now() {
    return millis;
  }

  @ParameterizedTest
  @CsvSource({"0, 1", "50, 1", "200, 1", "300, 10"})
  void aHeldButtonIsOneClick(int millisApart, int presses) {
    for (int report = 0; report < 10; report++) {
      assertThat(clicks.click(ann, report % 2 == 0 ? PAWN : null)).isTrue();
      clicks.beforeMessages();
      millis += millisApart;
    }

    assertThat(sent).hasSize(presses).containsOnly(PAWN);
  }

  @Test
  void aHeldButtonDoesNotClickAgainWhenItsClickChangesTheTarget() {
    clicks.click(ann, PAWN);
    targets.remove(target("first", 32));
    targets.add(target("second", 32));
    millis += 200;

    clicks.click(ann, PAWN);

    assertThat(sent).containsExactly(PAWN);
  }

  @ParameterizedTest
  @CsvSource({"50, 1", "100, 2"})
  void aQuickClickOnAnotherBlockCountsUnlessItIsADrag(int millisApart, int presses) {
    clicks.click(ann, PAWN);
    millis += millisApart;
    clicks.click(ann, ROOK);

    assertThat(sent).isEqualTo(List.of(PAWN, ROOK).subList(0, presses));
  }

  @Test
  void aNamedBlockIsClickedAtOnceAndASwingAtTheNextTick() {
    clicks.click(ann, null);
    clicks.click(rig.join("Bob"), ROOK);
    assertThat(sent).containsExactly(ROOK);

    clicks.beforeMessages();
    assertThat(sent).containsExactly(ROOK, PAWN);
  }

  @Test
  void theSwingOfSomebodyWhoHasLeftIsNoClick() {
    clicks.click(ann, null);
    clicks.quit(ann);
    clicks.beforeMessages();

    assertThat(sent).isEmpty();
  }

  @Test
  void twoPlayersCanClickAtOnce() {
    clicks.click(ann, PAWN);
    clicks.click(rig.join("Bob"), PAWN);

    assertThat(sent).hasSize(2);
  }

  @Test
  void aWallAnUnloadedChunkOrTheEndOfReachStopsAClick() {
    rig.setBlock(new Pos(3, 65, 2), STONE);
    assertThat(clicks.click(ann, null)).isFalse();
    rig.setBlock(new Pos(3, 65, 2), AIR);

    ann.moveTo(at(3, 64, -5));
    assertThat(clicks.click(ann, null)).isFalse();
    ann.moveTo(at(3, 64, 0));

    targets.remove(target("first", 32));
    targets.add(target("near", 11));
    assertThat(clicks.click(ann, null)).isFalse();
    ann.moveTo(at(3, 64, 1));
    assertThat(clicks.click(ann, null)).isTrue();
  }

  private static Entry target(String hash, int reach) {
    return new Entry("target", hash, new Part.Target("world", BOARD, null, reach, 0));
  }
}
