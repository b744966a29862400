package io.github.parlormc.bridge.errand;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.memory.MemoryHost;
import io.github.parlormc.bridge.memory.MemoryPlayer;
import io.github.parlormc.bridge.player.Notices;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slf4j.helpers.NOPLogger;

/** Takes an errand's steps one at a time, so that the server can stop between any two. */
class ErrandsTest implements Uplink {
  private static final String PAY = "give Ann diamond";
  private static final String DOUBT = "A crash left /" + PAY + " in doubt. Check whether it ran.";
  private static final Entry REWARD =
      new Entry("reward", "h1", new Part.Errand(PAY, null, null, Map.of()));

  private final MemoryHost host = new MemoryHost();
  private final Queue<Runnable> steps = new ArrayDeque<>();
  private final List<Up> sent = new ArrayList<>();
  private Path folder;
  private Errands errands;
  private boolean stashed;

  @BeforeEach
  void start(@TempDir Path data) {
    folder = data;
    crash();
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "before it is journalled, 0, 1, false",
    "before it runs, 1, 0, true",
    "before its end is journalled, 2, 1, true",
    "before the sidecar lets go, 3, 1, false"
  })
  void aCrashNeverRepeatsAnErrand(String when, int stepsTaken, int runs, boolean doubted) {
    errands.add(REWARD);
    for (int i = 0; i < stepsTaken; i++) {
      steps.remove().run();
    }

    crash();
    describe(REWARD);
    errands.resume();

    assertThat(host.errands).as(when).hasSize(runs);
    assertThat(sent).containsOnly(new Up.Done("reward", "h1"));
    assertThat(login("Op", true)).isEqualTo(doubted ? List.of(DOUBT) : List.of());
  }

  @Test
  void aRewardWaitsForAPlayerWhoIsStashedAsItIsJournalled() {
    host.start(folder.resolve("bridge"));
    UUID ann = host.join("Ann").id();
    errands.add(new Entry("reward", "h1", new Part.Errand(PAY, ann, null, Map.of())));

    stashed = true;
    finish();
    assertThat(host.errands).isEmpty();

    stashed = false;
    errands.tick(() -> true);
    finish();
    assertThat(host.errands).containsExactly(PAY);
    host.stop();
  }

  @Test
  void aCleanStopLeavesNothingInDoubt() {
    errands.add(REWARD);
    steps.remove().run();
    steps.clear();
    errands.close();
    finish();

    crash();
    describe(REWARD);

    assertThat(host.errands).containsExactly(PAY);
    assertThat(login("Op", true)).isEmpty();
  }

  @Test
  void aDoubtOutlastsRestartsUntilAnOperatorHasSeenIt() {
    errands.add(REWARD);
    steps.remove().run();
    crash();
    describe(new Entry("later", "h1", new Part.Errand("say hello", null, null, Map.of())));
    assertThat(login("Ann", false)).isEmpty();

    crash();
    assertThat(login("Op", true)).containsExactly(DOUBT);
    assertThat(login("Deputy", true)).containsExactly(DOUBT);

    crash();
    assertThat(login("Third", true)).isEmpty();
  }

  @Test
  void anErrandThatIsDescribedAnewDoesNotRunAgain() {
    describe(REWARD);

    errands.remove(REWARD);
    describe(new Entry("reward", "h2", new Part.Errand("give Ann emerald", null, null, Map.of())));

    assertThat(host.errands).containsExactly(PAY);
    assertThat(sent).endsWith(new Up.Done("reward", "h2"));
  }

  @Test
  void aLaterRoomOfTheSameNameCanUseARemovedKey() {
    describe(REWARD);
    errands.remove(REWARD);
    finish();
    crash();

    describe(REWARD);

    assertThat(host.errands).containsExactly(PAY, PAY);
  }

  @Test
  void anErrandThatCannotBeJournalledWaits() throws IOException {
    Path obstacle = Files.createDirectory(folder.resolve("errands.json.new"));
    describe(new Entry("news", "h1", new Part.Errand(null, null, "won", Map.of("team", "red"))));
    assertThat(host.errands).isEmpty();
    assertThat(sent).isEmpty();

    Files.delete(obstacle);
    errands.resume();
    finish();

    assertThat(host.errands).containsExactly("won {team=red}");
  }

  @Test
  void withTheJournalDamagedWhatMayHaveRunIsInDoubtAndNotRunAgain() throws IOException {
    Entry second = new Entry("second", "h1", REWARD.part());
    describe(REWARD);
    describe(second);
    Files.writeString(folder.resolve("errands.json"), "{\"format\": 1, \"done\": [\"rew");

    crash();
    describe(REWARD);
    crash();
    describe(REWARD);
    describe(second);
    errands.resume();
    finish();

    assertThat(sent).contains(new Up.Done("reward", "h1"), new Up.Done("second", "h1"));
    crash();
    describe(new Entry("new", "h1", new Part.Errand("say hello", null, null, Map.of())));
    assertThat(host.errands).containsExactly(PAY, PAY, "say hello");
    assertThat(login("Op", true)).containsExactly(DOUBT, DOUBT);
  }

  @Override
  public boolean send(Up message) {
    return sent.add(message);
  }

  @Override
  public long now() {
    return 0;
  }

  private void crash() {
    steps.clear();
    sent.clear();
    errands =
        new Errands(
            host,
            player -> stashed,
            this,
            folder,
            steps::add,
            steps::add,
            NOPLogger.NOP_LOGGER,
            new Notices());
  }

  private void describe(Entry entry) {
    errands.add(entry);
    finish();
  }

  private void finish() {
    while (!steps.isEmpty()) {
      steps.remove().run();
    }
  }

  private List<String> login(String name, boolean operator) {
    MemoryPlayer player = new MemoryPlayer(host, name);
    if (operator) {
      player.makeOperator();
    }
    errands.joined(player);
    finish();
    return player.seen();
  }
}
