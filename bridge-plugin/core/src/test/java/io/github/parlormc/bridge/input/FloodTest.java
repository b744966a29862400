package io.github.parlormc.bridge.input;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.contract.ContractFixture;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.memory.MemoryHost;
import io.github.parlormc.bridge.memory.MemoryPlayer;
import io.github.parlormc.bridge.player.RateLimiter;
import io.github.parlormc.bridge.wire.Button;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Text;
import io.github.parlormc.bridge.wire.Up;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class FloodTest extends ContractFixture<MemoryHost> {
  private static final String TOO_MUCH = "That was too much at once, so some of it was ignored.";

  /** Five times what the link can queue. */
  private static final int FLOOD = 20_000;

  private record Way(Class<? extends Up> sent, Consumer<MemoryPlayer> act) {}

  private long millis;

  @Override
  protected MemoryHost newRig() {
    return new MemoryHost();
  }

  @TestFactory
  Stream<DynamicTest> aFloodIsDroppedBeforeTheLinkAndAnotherPlayerIsHeard() {
    Pos ore = new Pos(3, 64, 3);
    Pos pawn = new Pos(9, 64, 9);
    List<String> relayed = List.of("break", "use", "drop");
    sidecar.put(
        "guard",
        new Part.Guard(
            rig.world(),
            box(0, 60, 0, 7, 72, 7),
            0,
            List.of(),
            List.of(),
            relayed,
            List.of(),
            null,
            null));
    sidecar.put("target", new Part.Target(rig.world(), box(9, 64, 9, 9, 64, 9), null, 32, 0));
    sidecar.put("mark", new Part.Mark("[Table]", null));
    Map<String, Way> ways =
        Map.of(
            "commands",
                new Way(
                    Up.Command.class,
                    p -> {
                      var unused = rig.bridge().commands().run(p, "greet");
                    }),
            "completions",
                new Way(
                    Up.Complete.class,
                    p -> {
                      var unused = rig.bridge().commands().complete(p, "greet ");
                    }),
            "buttons", new Way(Up.Choice.class, p -> p.clickSlot(0)),
            "clicks", new Way(Up.Click.class, p -> rig.bridge().clicked(p, pawn)),
            "breaks", new Way(Up.Attempt.class, p -> rig.bridge().attempts().broke(p, ore)),
            "uses", new Way(Up.Attempt.class, p -> rig.bridge().attempts().used(p, ore)),
            "drops", new Way(Up.Attempt.class, p -> rig.bridge().attempts().dropped(p, "log")),
            "signs",
                new Way(
                    Up.Marked.class,
                    p -> rig.bridge().marks().signWritten(p, ore, List.of("[Table]"))));
    return ways.entrySet().stream()
        .map(
            way ->
                DynamicTest.dynamicTest(way.getKey(), () -> flood(way.getKey(), way.getValue())));
  }

  @Test
  void aShareIsSixtyAtOnceAndTwentyASecondAndTypingHasItsOwn() {
    RateLimiter rateLimiter =
        new RateLimiter(() -> TimeUnit.MILLISECONDS.toNanos(millis), rig.bridge().notices());
    MemoryPlayer eve = rig.join("Eve");

    assertThat(allowed(() -> rateLimiter.allowsCompletion(eve))).isEqualTo(60);
    assertThat(allowed(() -> rateLimiter.allowsAction(eve))).isEqualTo(60);
    assertThat(eve.seen()).containsExactly(TOO_MUCH);
    millis += 1000;
    rateLimiter.tick(() -> true);
    assertThat(allowed(() -> rateLimiter.allowsAction(eve))).isEqualTo(20);
    millis += 3_600_000;
    assertThat(allowed(() -> rateLimiter.allowsAction(eve))).isEqualTo(60);
    assertThat(eve.seen()).hasSize(3);
  }

  @Test
  void aPlayerWhoActsInEveryTickIsNeverRateLimited() {
    RateLimiter rateLimiter =
        new RateLimiter(() -> TimeUnit.MILLISECONDS.toNanos(millis), rig.bridge().notices());
    MemoryPlayer ann = rig.join("Ann");

    for (int tick = 0; tick < 10_000; tick++) {
      // A stall of the server hands it two seconds of her packets at once.
      millis += tick % 40 == 0 ? 2000 : 0;
      assertThat(rateLimiter.allowsAction(ann)).isTrue();
    }
  }

  @Test
  void theConsoleMayGiveAScriptAndMoreAsItIsAnswered() {
    List<List<String>> answers =
        IntStream.range(0, FLOOD).mapToObj(i -> rig.console("greet")).toList();

    assertThat(answers.subList(0, 1024)).allMatch(List::isEmpty);
    assertThat(answers.subList(1024, FLOOD)).containsOnly(List.of(TOO_MUCH));
    sidecar.send(new Down.Reply(sidecar.next(Up.Command.class).id(), true, List.of()));
    sidecar.catchUp();
    assertThat(rig.console("greet")).isEmpty();
    sidecar.catchUp();
    assertThat(sidecar.unread(Up.Command.class)).hasSize(1024);
  }

  private void flood(String name, Way way) {
    MemoryPlayer eve = withMenu("Eve" + name);
    MemoryPlayer ann = withMenu("Ann" + name);

    IntStream.range(0, FLOOD).forEach(i -> way.act.accept(eve));
    way.act.accept(ann);

    sidecar.catchUp();
    List<String> heard = sidecar.unread(way.sent).stream().map(Object::toString).toList();
    // The upper bound would take a stall of 47 seconds to reach.
    assertThat(heard).filteredOn(each -> each.contains(eve.name())).hasSizeBetween(1, 1000);
    assertThat(heard.getLast()).contains(ann.name());
    assertThat(ann.seen()).isEmpty();
    assertThat(sidecar.unread(Up.Hello.class)).isEmpty();
  }

  private MemoryPlayer withMenu(String name) {
    MemoryPlayer player = rig.join(name);
    player.moveTo(at(1, 64, 1));
    Button button = new Button(0, STONE, Text.plain("Stone"), List.of(), 1);
    sidecar.put(name, new Part.Menu(player.id(), Text.plain("Chest"), 1, List.of(button)));
    await("the menu", () -> !player.menu().isEmpty());
    return player;
  }

  private static long allowed(BooleanSupplier limit) {
    return IntStream.range(0, FLOOD).filter(i -> limit.getAsBoolean()).count();
  }
}
