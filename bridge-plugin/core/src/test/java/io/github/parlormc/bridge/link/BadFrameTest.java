package io.github.parlormc.bridge.link;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import io.github.parlormc.bridge.contract.ContractFixture;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.memory.MemoryHost;
import io.github.parlormc.bridge.memory.MemoryPlayer;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What no sound sidecar sends, and what no frame can hold. */
class BadFrameTest extends ContractFixture<MemoryHost> {
  private static final Pattern NUMBER = Pattern.compile("(?<=[:\\[,])-?\\d[\\d.]*");
  private static final String GOLDEN_PLAYER = "0f8fad5b-d9cb-469f-a165-70867728950e";

  private MemoryPlayer ann;

  @Override
  protected MemoryHost newRig() {
    return new MemoryHost();
  }

  @BeforeEach
  void join() {
    ann = rig.join("Ann");
  }

  @Test
  void aBadFrameEndsTheSessionAndTheNextGoesOn() {
    String doubling = "{\"markup\":\"<0><0>\",\"args\":[";
    Map.of(
            "{\"plain\":\"cut sh",
            "Unterminated string",
            "[".repeat(500_000),
            "Expected value",
            "{\"args\":[".repeat(20_000) + "{}" + "]}".repeat(20_000),
            "nested too deeply",
            doubling.repeat(60) + "{}" + "]}".repeat(60),
            "Failed to invoke constructor",
            "{\"markup\":\"" + "<b>".repeat(100_000) + "x\"}",
            "<b><b><b>")
        .forEach(
            (text, complaint) -> {
              publish(
                  "say",
                  "{\"player\":\"%s\",\"place\":\"chat\",\"text\":%s}".formatted(ann.id(), text));
              sidecar.send(new Down.Beat(0));

              sidecar.handshake();

              assertThat(rig.hasLogged(complaint)).as(complaint).isTrue();
              assertStillDraws();
            });
    assertThat(ann.seen()).isEmpty();
  }

  @Test
  void noNumberInAnyMessageStopsTheServer() throws IOException {
    Path golden = Path.of(System.getProperty("parlor.root"), "sidecar/internal/wire/testdata/down");
    try (Stream<Path> files = Files.list(golden)) {
      for (Path file : files.filter(path -> path.toString().contains("scene.")).sorted().toList()) {
        String body =
            JsonParser.parseString(Files.readString(file))
                .getAsJsonObject()
                .get("body")
                .toString()
                .replace(GOLDEN_PLAYER, ann.id().toString());
        for (MatchResult number : NUMBER.matcher(body).results().toList()) {
          for (int extreme :
              List.of(Integer.MIN_VALUE, 3000, Integer.MAX_VALUE - 2, Integer.MAX_VALUE)) {
            publish(
                "scene",
                body.substring(0, number.start()) + extreme + body.substring(number.end()));
            sidecar.catchUp();
            IntStream.range(0, 10).forEach(i -> rig.tick());
          }
        }
      }
    }

    assertThat(rig.hasLogged("A handler failed")).isFalse();
    assertThat(sidecar.unread(Up.Hello.class)).isEmpty();
    assertStillDraws();
  }

  @Test
  void anAbsurdVolumeOrBoxIsReportedAndNotDrawn() {
    String line =
        "{\"size\":{\"x\":67108864,\"y\":1,\"z\":1},\"palette\":[\"a\"],\"runs\":\"gICAIAA=\"}";
    String data = "{\"world\":\"world\",\"origin\":{},\"volume\":%s}".formatted(line);
    publish(
        "scene",
        "{\"put\":[{\"key\":\"k\",\"hash\":\"h\",\"kind\":\"blocks\",\"data\":%s}]}"
            .formatted(data));
    assertThat(sidecar.next(Up.Problem.class).reason())
        .isEqualTo("malformed blocks: a volume is too long");

    sidecar.send(
        new Down.Read(
            1, rig.world(), box(0, -2_000_000_000, 0, 0, 2_000_000_000, 0), false, false, null));
    assertThat(sidecar.next(Up.Region.class).error()).contains("at most 1024 blocks high");
  }

  @Test
  void aChestTooFullForAFrameFailsItsReadAndIsNotLeftOut() {
    Pos chest = new Pos(1, 64, 1);
    rig.setBlock(chest, "minecraft:chest");
    rig.memory.fill(chest, "♞".repeat(400_000));

    sidecar.send(new Down.Read(1, rig.world(), box(0, 64, 0, 3, 64, 3), true, false, null));

    assertThat(sidecar.next(Up.Region.class).error()).contains("hold too much");
    assertStillDraws();
  }

  @Test
  void anyOtherMessageTooLargeForAFrameIsDroppedAndTheSessionGoesOn() {
    rig.join("x".repeat(1 << 20));

    assertStillDraws();
    assertThat(rig.hasLogged("Dropped a message")).isTrue();
    assertThat(rig.hasLogged("x".repeat(2000))).isFalse();
  }

  @Test
  void longKeysAreDeclaredInPagesThatFit() {
    for (int i = 0; i < 30; i++) {
      sidecar.put(i + "k".repeat(50_000), new Part.Aim(ann.id(), 0));
    }
    sidecar.send(new Down.Call());

    int first = sidecar.handshake().parts().size();

    assertThat(
            sidecar.unread(Up.Holding.class).stream()
                .mapToInt(page -> ((Up.Holding) page).parts().size())
                .sum())
        .isEqualTo(30 - first);
  }

  @Test
  void aFloodOfComplaintsLeavesTheLogSmallAndEachOnOneLine() {
    List<Entry> bad =
        IntStream.range(0, 200)
            .mapToObj(i -> new Entry("key" + i + "\n\u001b[2J", "h", new Part.Unreadable("x")))
            .toList();

    sidecar.send(new Down.Scene(bad, List.of()));

    sidecar.catchUp();
    assertThat(rig.hasLogged("key99??[2J")).isTrue();
    assertThat(rig.hasLogged("are left out")).isTrue();
    assertThat(rig.hasLogged("key100")).isFalse();
  }

  private void publish(String type, String body) {
    sidecar.send(
        new Down.Synced(),
        next ->
            sidecar.publish(
                "{\"v\":2,\"session\":\"%s\",\"seq\":%d,\"lease\":%d,\"type\":\"%s\",\"body\":%s}"
                    .formatted(next.session(), next.seq(), next.lease(), type, body)
                    .getBytes(UTF_8)));
  }

  private void assertStillDraws() {
    Pos spot = new Pos(1, 70, 1);
    String state = rig.blockAt(spot).equals(GOLD) ? GLASS : GOLD;
    sidecar.put("spot", blocks(box(1, 70, 1, 1, 70, 1), 0, state));
    awaitBlock(spot, state);
  }
}
