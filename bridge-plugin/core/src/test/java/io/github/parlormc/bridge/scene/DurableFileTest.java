package io.github.parlormc.bridge.scene;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.contract.ContractFixture;
import io.github.parlormc.bridge.memory.MemoryHost;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The bridge's own files, when they are damaged, from a later version, or can't be written. */
class DurableFileTest extends ContractFixture<MemoryHost> {
  private static final List<String> FILES =
      List.of("held.json", "held-worlds.json", "made-worlds.json", "errands.json");

  @Override
  protected MemoryHost newRig() {
    return new MemoryHost();
  }

  @Test
  void filesOfALaterVersionAreNeverWrittenAndNothingThatNeedsThemIsDone() throws IOException {
    String later = "{\"format\": 2, \"parts\": 7, \"worlds\": {}, \"done\": \"all\"}";
    restartWith(later);

    describeOneOfEach();
    assertThat(sidecar.next(Up.Problem.class).reason())
        .contains("later version; upgrade the bridge");
    tickAWhile();
    rig.stop();

    assertThat(rig.errands).isEmpty();
    assertThat(rig.hasWorld("isle")).isFalse();
    assertThat(sidecar.unread(Up.Problem.class)).isEmpty();
    for (String name : FILES) {
      assertThat(folder.resolve(name)).hasContent(later);
      assertThat(rig.hasLogged(name + " is left untouched")).isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "{\"format\": 1, \"parts\": [", "\u0000\u0000", "{}"})
  void aDamagedFileIsKeptAndTheBridgeGoesOn(String damage) throws IOException {
    restartWith(damage);

    describeOneOfEach();

    awaitAllDone();
    for (String name : FILES) {
      try (Stream<Path> files = Files.list(folder)) {
        assertThat(files.filter(file -> file.toString().contains(name + ".damaged-")))
            .singleElement()
            .satisfies(copy -> assertThat(copy).hasContent(damage));
      }
      assertThat(rig.hasLogged(name + " is damaged")).isTrue();
    }
  }

  @Test
  void whatCouldNotBeWrittenIsTriedAgainWithinTheSession() throws IOException {
    for (String name : FILES) {
      Files.createDirectory(folder.resolve(name + ".new"));
    }
    describeOneOfEach();
    await(
        "the failures",
        () -> FILES.stream().allMatch(name -> rig.hasLogged(name + " can't be written")));
    assertThat(rig.errands).isEmpty();

    for (String name : FILES) {
      Files.delete(folder.resolve(name + ".new"));
    }

    awaitAllDone();
    await("the files", () -> FILES.stream().map(folder::resolve).allMatch(Files::exists));
  }

  private void restartWith(String contents) throws IOException {
    rig.stop();
    for (String name : FILES) {
      Files.writeString(folder.resolve(name), contents);
    }
    rig.start(folder);
    sidecar.handshake();
  }

  private void describeOneOfEach() {
    sidecar.put("command", new Part.Command("greet", ""));
    sidecar.put("world", flatWorld("isle", false));
    sidecar.put("reward", errand("give Ann diamond"));
  }

  private void awaitAllDone() {
    awaitWorld("isle");
    await("the reward", () -> rig.errands.equals(List.of("give Ann diamond")));
  }

  /** Long enough for two more tries of everything. */
  private void tickAWhile() {
    IntStream.range(0, 50).forEach(unused -> rig.tick());
    sidecar.catchUp();
  }

  private static Part.Errand errand(String command) {
    return new Part.Errand(command, null, null, Map.of());
  }
}
