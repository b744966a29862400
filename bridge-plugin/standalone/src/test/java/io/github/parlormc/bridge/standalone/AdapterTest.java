package io.github.parlormc.bridge.standalone;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.contract.Stage;
import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Text;
import io.github.parlormc.bridge.wire.Up;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import net.minestom.server.network.packet.server.play.DeclareCommandsPacket;
import net.minestom.server.network.packet.server.play.TabCompletePacket;
import org.junit.jupiter.api.Test;

/** What the contract leaves to each host. */
class AdapterTest extends Stage<MinestomRig> {
  private static final Part.Command GAME = new Part.Command("game", "Plays");
  private static final Box SITE = box(0, 64, 0, 7, 72, 7);
  private static final Pos SPOT = new Pos(3, 65, 3);

  @Override
  protected MinestomRig newRig() {
    return new MinestomRig();
  }

  @Test
  void theCommandTreeOfAPlayerWhoIsOnlineFollowsTheSidecarAndTheirRank() {
    PacketClient ann = rig.join("Ann");

    sidecar.put("command", GAME);
    assertThat(ann.commands()).containsExactly("game");
    assertThat(ann.connection.received(DeclareCommandsPacket.class).getLast().nodes())
        .anyMatch(node -> node.suggestionsType.equals("minecraft:ask_server"));

    sidecar.remove("command");
    assertThat(ann.commands()).isEmpty();

    ann.makeOperator();
    assertThat(ann.commands())
        .containsExactlyInAnyOrder(
            "tp",
            "gamemode",
            "setblock",
            "fill",
            "op",
            "stop",
            "save-all",
            "give",
            "damage",
            "kill",
            "say",
            "grant",
            "revoke");
  }

  @Test
  void argumentsPassThroughUntouched() {
    sidecar.put("command", GAME);

    rig.join("Ann").run("game O-O  e8=Q -12 \"~ @s");

    assertThat(sidecar.next(Up.Command.class).line()).isEqualTo("game O-O  e8=Q -12 \"~ @s");
  }

  @Test
  void suggestionsReplaceOnlyTheLastWord() {
    sidecar.put("command", GAME);
    PacketClient ann = rig.join("Ann");

    CompletableFuture<List<String>> options = ann.complete("game move e");
    sidecar.send(new Down.Completions(sidecar.next(Up.Complete.class).id(), List.of("e4")));

    await("the options", options::isDone);
    TabCompletePacket answer = ann.connection.received(TabCompletePacket.class).getLast();
    assertThat(List.of(answer.start(), answer.length())).containsExactly("/game move ".length(), 1);
  }

  @Test
  void aVanillaCommandCannotBeTakenOver() {
    sidecar.put("command", new Part.Command("stop", "Stops"));

    assertThat(sidecar.next(Up.Problem.class).reason()).contains("its own /stop");
  }

  @Test
  void aPunchInCreativeModeClicksAndBreaksNothing() {
    rig.setBlock(SPOT, GOLD);
    sidecar.put("target", new Part.Target(rig.world(), SITE, null, 32));
    PacketClient ann = rig.join("Ann");
    rig.answer("gamemode creative Ann");

    ann.punch(SPOT);

    assertThat(sidecar.next(Up.Click.class).pos()).isEqualTo(SPOT);
    assertThat(rig.blockAt(SPOT)).isEqualTo(GOLD);
  }

  @Test
  void usingATargetClicksAndPlacesNothing() {
    rig.setBlock(SPOT, GOLD);
    sidecar.put("target", new Part.Target(rig.world(), SITE, null, 32));

    assertThat(rig.join("Ann").places(SPOT.plus(0, 1, 0))).isFalse();

    assertThat(sidecar.next(Up.Click.class).pos()).isEqualTo(SPOT);
  }

  @Test
  void aGuardRefusesUseButNotCommands() {
    List<String> all = List.of("break", "place", "use", "change");
    sidecar.put(
        "guard",
        new Part.Guard(
            rig.world(),
            new Box(SPOT, SPOT),
            0,
            List.of(),
            all,
            List.of(),
            null,
            Text.plain("No")));
    PacketClient ann = rig.join("Ann");
    ann.makeOperator();

    assertThat(ann.answer("setblock 3 65 3 lever")).startsWith("Changed");
    ann.use(SPOT);

    assertThat(ann.seen()).contains("No");
  }

  @Test
  void lentFlightOutlastsAChangeOfModeAndCreativeFlightOutlastsTheVisit() {
    PacketClient ann = rig.join("Ann");
    sidecar.put(
        "visit",
        new Part.Visit(
            ann.id(), 1, rig.world(), SITE, 2, null, true, true, false, false, null, null));
    await("flight", ann::mayFly);

    rig.answer("gamemode adventure Ann");
    await("flight again", ann::mayFly);
    rig.answer("gamemode creative Ann");
    sidecar.remove("visit");

    assertThat(ann.mayFly()).isTrue();
  }

  @Test
  void theSetupIsGivenAgainIfTheLinkIsLostButNeverAfterItsAnswer() {
    rig.setup = "game build";
    restart();
    sidecar.next(Up.Command.class);
    sidecar.send(new Down.Call());
    sidecar.handshake();

    Up.Command again = sidecar.next(Up.Command.class);
    assertThat(again.line()).isEqualTo("game build");
    assertThat(rig.server().isSettled()).isFalse();
    sidecar.send(new Down.Reply(again.id(), false, List.of(Text.plain("No room"))));
    await("the setup", rig.server()::isSettled);
    assertThat(rig.lines).containsExactly("No room");

    restart();
    await("the link", rig.server()::isSettled);
    sidecar.catchUp();
    assertThat(sidecar.unread(Up.Command.class)).isEmpty();
  }

  private void restart() {
    rig.stop();
    rig.start(folder);
    sidecar.handshake();
  }
}
