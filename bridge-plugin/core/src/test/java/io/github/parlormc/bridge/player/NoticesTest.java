package io.github.parlormc.bridge.player;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.contract.ContractFixture;
import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.memory.MemoryHost;
import io.github.parlormc.bridge.memory.MemoryPlayer;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Place;
import io.github.parlormc.bridge.wire.Text;
import io.github.parlormc.bridge.wire.Token;
import io.github.parlormc.bridge.wire.Up;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NoticesTest extends ContractFixture<MemoryHost> {
  private static final Path ROOT = Path.of(System.getProperty("parlor.root"));

  @Override
  protected MemoryHost newRig() {
    return new MemoryHost();
  }

  @Test
  void eachLanguageHoldsWithoutTheSidecarAndOverBadMarkup() {
    sidecar.put("notices", away(translated("Back soon.", Text.markup("<gold>Gleich wieder da."))));
    sidecar.put("broken", away(Text.markup("§cBroken")));
    assertThat(sidecar.next(Up.Problem.class).key()).isEqualTo("broken");

    restartAlone();

    MemoryPlayer ann = rig.join("Ann");
    assertThat(answerTo(ann)).isEqualTo("Back soon.");
    ann.chooseLanguage(Locale.GERMANY);
    assertThat(answerTo(ann)).isEqualTo("Gleich wieder da.");
  }

  @Test
  void aNoticeGetsItsArgumentInEachLanguage() {
    Text doubt = translated("<0> is in doubt.", Text.markup("Lief <0>?"));
    sidecar.put("notices", new Part.Notices(Map.of(Notice.IN_DOUBT.stock, doubt)));

    Text said = rig.bridge().notices().say(Notice.IN_DOUBT, Text.plain("give"));

    assertThat(said.in("de_at").words()).isEqualTo("Lief give?");
    assertThat(said.in("fr_fr").words()).isEqualTo("give is in doubt.");
  }

  @Test
  void aSilencedTextIsNotEvenAnEmptyLine() {
    Text silent = new Text(null, null, List.of(), true, Map.of());
    MemoryPlayer ann = rig.join("Ann");
    ann.chooseLanguage(Locale.GERMANY);
    for (Place place : Place.values()) {
      sidecar.send(new Down.Say(ann.id(), place, silent, null));
    }
    sidecar.send(new Down.Broadcast(rig.world(), translated("Hello", silent), null));
    sidecar.alwaysReply(silent, Text.plain("Done"));
    ann.run("chess");

    awaitText(ann, "Done");
    assertThat(ann.seen()).containsExactly("Done");
  }

  @Test
  void aTokenIsReplacedWhenItsNameChanges() {
    MemoryPlayer ann = rig.join("Ann");
    Box site = box(0, 60, 0, 15, 80, 15);
    sidecar.put(
        "visit",
        new Part.Visit(
            ann.id(),
            1,
            rig.world(),
            site,
            2,
            at(8, 65, 8),
            false,
            false,
            true,
            false,
            null,
            null));
    sidecar.put("hands", hands(ann, token("log", 1, "minecraft:oak_log")));
    await("the token", () -> ann.slotContents().containsValue("minecraft:oak_log"));

    // This host shows only a token's item, so that changes too.
    Token renamed = new Token("log", 1, "minecraft:birch_log", Text.plain("Holz"), List.of(), 0);
    sidecar.put("hands", hands(ann, renamed));

    await("its new form", () -> ann.slotContents().equals(Map.of(0, "minecraft:birch_log")));
  }

  @Test
  void everyNoticeIsInTheCatalogue() throws IOException {
    assertThat(Files.readAllLines(ROOT.resolve("sidecar/locales/messages.pot")))
        .containsAll(
            Arrays.stream(Notice.values()).map(each -> "msgid \"" + each.stock + '"').toList());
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

  private static Text translated(String english, Text german) {
    return new Text(null, english, List.of(), false, Map.of("de", german));
  }

  private static Part.Notices away(Text text) {
    return new Part.Notices(Map.of(Notice.AWAY.stock, text));
  }

  private String answerTo(MemoryPlayer player) {
    assertThat(rig.bridge().commands().run(player, "chess")).isCompletedWithValue(false);
    return player.seen().getLast();
  }
}
