package io.github.parlormc.bridge.player;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.contract.ContractFixture;
import io.github.parlormc.bridge.memory.MemoryHost;
import io.github.parlormc.bridge.memory.MemoryPlayer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NoticesTest extends ContractFixture<MemoryHost> {
  private static final Path ROOT = Path.of(System.getProperty("parlor.root"));

  @Override
  protected MemoryHost newRig() {
    return new MemoryHost();
  }

  @Test
  void theOwnersWordingHoldsWithoutTheSidecarAndOverADamagedFile() throws IOException {
    reword("<gold>Gleich wieder da.");
    restartAlone();
    MemoryPlayer ann = rig.join("Ann");
    assertThat(answerTo(ann)).isEqualTo("Gleich wieder da.");

    reword("Moment.");
    await("the new wording", () -> answerTo(ann).equals("Moment."));

    reword("§cBroken");
    await("the complaint", () -> rig.hasLogged("notices.json can't be used"));
    assertThat(answerTo(ann)).isEqualTo("Moment.");
  }

  @Test
  void everyNoticeIsInTheCatalogue() throws IOException {
    assertThat(Files.readAllLines(ROOT.resolve("sidecar/messages.list")))
        .containsAll(Arrays.stream(Notice.values()).map(each -> '"' + each.stock + '"').toList());
  }

  @Test
  void theBridgeHasNoOtherWordsForPlayers() throws IOException {
    for (String module : List.of("core", "paper")) {
      try (Stream<Path> files = Files.walk(ROOT.resolve("bridge-plugin/" + module + "/src/main"))) {
        for (Path file : files.filter(path -> path.toString().endsWith(".java")).toList()) {
          assertThat(Files.readString(file))
              .as("%s, which should use a Notice", file)
              .doesNotContainPattern(
                  "(Component\\.text|Text\\.plain|Text\\.markup|Message)\\(\\s*\"[^\"]*[A-Za-z]{2}");
        }
      }
    }
  }

  private void reword(String away) throws IOException {
    Files.writeString(
        folder.resolve("notices.json"),
        "{\"wording\": {\"%s\": \"%s\"}}".formatted(Notice.AWAY.stock, away));
  }

  private String answerTo(MemoryPlayer player) {
    assertThat(rig.bridge().commands().run(player, "chess")).isCompletedWithValue(false);
    return player.seen().getLast();
  }
}
