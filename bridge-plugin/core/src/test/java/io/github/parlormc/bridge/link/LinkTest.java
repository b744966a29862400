package io.github.parlormc.bridge.link;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.contract.ContractFixture;
import io.github.parlormc.bridge.contract.ScriptedSidecar;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.memory.MemoryHost;
import io.github.parlormc.bridge.memory.MemoryPlayer;
import io.github.parlormc.bridge.wire.Codec;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Frame;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Place;
import io.github.parlormc.bridge.wire.Text;
import io.github.parlormc.bridge.wire.Up;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinkTest extends ContractFixture<MemoryHost> {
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
  void aGapEndsTheSessionAndTheNextStartsFromWhatIsHeld() {
    String hash = sidecar.put("command", new Part.Command("greet", ""));
    sidecar.send(say("lost"), frame -> {});

    sidecar.send(say("after the gap"));

    assertThat(sidecar.handshake().parts()).containsEntry("command", hash);
    assertThat(heard()).isEmpty();
    assertThat(rig.hasLogged("went missing")).isTrue();
  }

  @Test
  void aRepeatedFrameCountsOnce() {
    sidecar.send(say("once"), frame -> publish(frame, frame));

    assertThat(heard()).containsExactly("once");
  }

  @Test
  void framesOfAnOlderLeaseOrAnotherSessionAreIgnored() {
    sidecar.send(
        say("current"),
        next ->
            publish(
                new Frame(
                    next.version(), next.session(), next.seq(), next.lease() - 1, say("deposed")),
                new Frame(next.version(), next.session(), 0, next.lease() - 1, new Down.Call()),
                new Frame(next.version(), "another", next.seq(), next.lease(), say("stray")),
                next));

    assertThat(heard()).containsExactly("current");
  }

  @Test
  void aSuccessorEndsTheSessionAtOnce() {
    publish(new Frame(Frame.VERSION, "", 0, ScriptedSidecar.LEASE + 1, new Down.Call()));

    sidecar.next(Up.Hello.class);

    assertThat(rig.hasLogged("asked for a new session")).isTrue();
  }

  @Test
  @Timeout(60)
  void aCommandIsNotSentIfItsAnswerWouldBeGivenUpWithTheLastSession() throws InterruptedException {
    sidecar.send(new Down.Call());
    awaitWithoutTicking(sidecar::hasUnreadHello);
    sidecar.welcome();
    awaitWithoutTicking(sidecar::isStalled);

    ann.run("greet");

    sidecar.next(Up.Roster.class);
    assertThat(sidecar.unread(Up.Command.class)).isEmpty();
    assertThat(heard()).singleElement().asString().contains("not available");
  }

  @Test
  void aHelloThatIsNotAnsweredIsSaidAgainUnderItsId() {
    sidecar.send(new Down.Call());

    await("the second hello", sidecar::hasHeardHelloAgain);
  }

  @Test
  @Timeout(30)
  void beatsSayWhileTheServerDoesNotTick() throws InterruptedException {
    awaitWithoutTicking(sidecar::isStalled);

    await("a beat of a server that ticks", () -> !sidecar.isStalled());
  }

  @ParameterizedTest
  @CsvSource({"1, upgrade the bridge", "-1, upgrade the sidecar"})
  void anotherVersionSaysWhichToUpgrade(int ahead, String remedy) {
    publish(new Frame(Frame.VERSION + ahead, "", 0, ScriptedSidecar.LEASE, new Down.Call()));

    await(remedy, () -> rig.hasLogged(remedy));
  }

  @Test
  void aWrongSecretIsNamed() throws IOException {
    rig.stop();
    Path file = folder.resolve(Address.FILE);
    Address right = Codec.fromJson(Files.readString(file), Address.class);
    Files.writeString(
        file, Codec.toJson(new Address(right.url(), right.server(), right.user(), "wrong")));

    rig.start(folder);

    await("the complaint", () -> rig.hasLogged("NATS refused the secret in " + file));
    Files.writeString(file, Codec.toJson(right));
    sidecar.handshake();
    assertThat(rig.hasLogged(right.password())).isFalse();
  }

  @Test
  void malformedFramesAreIgnored() {
    for (String junk :
        List.of("", "null", "[]", "{", "{\"v\":2}", "{\"v\":2,\"type\":\"say\",\"body\":{}}")) {
      sidecar.publish(junk.getBytes(UTF_8));
    }
    sidecar.send(say("still here"));

    assertThat(heard()).containsExactly("still here");
    assertThat(rig.hasLogged("the field player is missing")).isTrue();
  }

  @Test
  void whatOnlyALaterBridgeKnowsSpoilsNothingElse() {
    Down.Scene scene =
        new Down.Scene(
            List.of(
                new Entry("new", "1", new Part.Command("x", "")),
                new Entry("gold", "2", blocks(box(1, 70, 1, 1, 70, 1), 0, GOLD))),
            List.of());

    publishRenamed(new Down.Synced(), "synced", "sneeze");
    publishRenamed(scene, "command", "hologram");

    assertThat(sidecar.next(Up.Problem.class).reason()).contains("hologram; upgrade the bridge");
    awaitBlock(new Pos(1, 70, 1), GOLD);
  }

  @Test
  void aMessageThatCannotBeWrittenIsDroppedAndTheSessionGoesOn() {
    ann.moveTo(new Location(rig.world(), Double.NaN, 64, 0, 0, 0));

    rig.bridge().died(ann);

    sidecar.catchUp();
    assertThat(sidecar.unread(Up.Died.class)).isEmpty();
    assertThat(rig.hasLogged("Dropped a message")).isTrue();
  }

  private static void awaitWithoutTicking(BooleanSupplier condition) throws InterruptedException {
    while (!condition.getAsBoolean()) {
      Thread.sleep(10);
    }
  }

  private Down.Say say(String words) {
    return new Down.Say(ann.id(), Place.CHAT, Text.plain(words), null);
  }

  private void publish(Frame... frames) {
    for (Frame frame : frames) {
      sidecar.publish(Codec.encode(frame));
    }
  }

  private void publishRenamed(Down message, String from, String to) {
    sidecar.send(
        message,
        frame ->
            sidecar.publish(
                new String(Codec.encode(frame), UTF_8).replace(from, to).getBytes(UTF_8)));
  }

  private List<String> heard() {
    sidecar.catchUp();
    return ann.seen();
  }
}
