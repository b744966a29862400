package io.github.parlormc.bridge.standalone;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.contract.Rig;
import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.standalone.vanilla.entity.Seating;
import io.github.parlormc.bridge.wire.Button;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Grant;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.PlayerIdentity;
import io.github.parlormc.bridge.wire.Text;
import io.github.parlormc.bridge.wire.Up;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import net.minestom.server.component.DataComponents;
import net.minestom.server.entity.metadata.animal.SheepMeta;
import net.minestom.server.entity.metadata.display.TextDisplayMeta;
import net.minestom.server.entity.metadata.item.ItemEntityMeta;
import net.minestom.server.item.ItemStack;
import net.minestom.server.network.packet.server.play.DeclareCommandsPacket;
import net.minestom.server.network.packet.server.play.OpenWindowPacket;
import net.minestom.server.network.packet.server.play.SetSlotPacket;
import net.minestom.server.network.packet.server.play.TabCompletePacket;
import org.junit.jupiter.api.Test;

/** What the contract leaves to each host. */
class AdapterTest extends LinkedServer {
  private static final Part.Command GAME = new Part.Command("game", "Plays");
  private static final Box SITE = box(0, 64, 0, 7, 72, 7);
  private static final Pos SPOT = new Pos(3, 65, 3);

  @Test
  void aSeatedPlayerIsOnTheSeatWhereverTheirClientSaysTheyAre() {
    PacketClient ann = rig.join("Ann");
    sidecar.put("seat", new Part.Seat(ann.id(), at(3, 66, 3), at(5, 65, 5)));
    await("Ann to sit", ann::isSeated);
    var seated = Seating.feetOf(ann.player());

    ann.stepTo(65, true);
    rig.tick();

    assertThat(Seating.feetOf(ann.player())).isEqualTo(seated);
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
            "execute",
            "op",
            "stop",
            "save-all",
            "give",
            "damage",
            "kill",
            "summon",
            "tag",
            "say",
            "grant",
            "revoke",
            "papi",
            "forceload",
            "version");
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
    sidecar.put("target", new Part.Target(rig.world(), SITE, null, 32, 0));
    PacketClient ann = rig.join("Ann");
    rig.answer("gamemode creative Ann");

    ann.punch(SPOT);

    assertThat(sidecar.next(Up.Click.class).pos()).isEqualTo(SPOT);
    assertThat(rig.blockAt(SPOT)).isEqualTo(GOLD);
  }

  @Test
  void usingATargetClicksAndPlacesNothing() {
    rig.setBlock(SPOT, GOLD);
    sidecar.put("target", new Part.Target(rig.world(), SITE, null, 32, 0));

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

  @Test
  void aGrantOutlastsARestartAndBringsItsChildren() {
    sidecar.put("command", GAME);
    sidecar.put("all", node("game.*", "game.perks"));
    sidecar.put("perks", node("game.perks", "game.speed", "game.*"));
    sidecar.put("speed", node("game.speed"));
    sidecar.put("other", node("game.other"));
    assertThat(nodesOf(rig.join("Ann"))).isEmpty();

    assertThat(rig.answer("grant Ann game.*")).isEqualTo("Granted game.* to Ann");
    assertThat(rig.answer("grant Ann game.*"))
        .isEqualTo("Nothing changed. Ann already was granted game.*");
    restart();
    PacketClient ann = rig.join("Ann");
    assertThat(nodesOf(ann)).containsExactlyInAnyOrder("game.*", "game.perks", "game.speed");

    assertThat(rig.answer("revoke Ann game.*")).isEqualTo("Revoked game.* from Ann");
    assertThat(nodesOf(ann)).isEmpty();
  }

  @Test
  void theConsoleSelectsFromTheMainSpawn() {
    sidecar.put("command", GAME);
    open(flatWorld("isle", false));
    PlayerIdentity ann = new PlayerIdentity(join("Ann", in("isle", 0, 0)).id(), "Ann");
    PlayerIdentity bob = new PlayerIdentity(join("Bob", at(30, 64, 30)).id(), "Bob");

    rig.console("game @p @r @s");

    Map<String, List<PlayerIdentity>> selected = sidecar.next(Up.Command.class).selected();
    assertThat(selected.get("@p")).containsExactly(bob);
    assertThat(selected.get("@r")).singleElement().isIn(ann, bob);
    assertThat(selected.get("@s")).isEmpty();
  }

  @Test
  void anErrandIsAnsweredOnTheConsole() {
    PacketClient ann = rig.join("Ann");

    sidecar.put("errand", new Part.Errand("say Red <b>won", null, null, Map.of()));

    sidecar.next(Up.Done.class);
    assertThat(rig.lines).containsExactly("[Server] Red <b>won");
    assertThat(ann.seen()).containsExactly("[Server] Red <b>won");
  }

  @Test
  void aMenuIsRefilledInItsWindow() {
    PacketClient ann = rig.join("Ann");
    Text title = Text.plain("Shop");
    sidecar.put(
        "menu",
        new Part.Menu(ann.id(), title, 1, List.of(new Button(0, "brick", title, List.of(), 0))));
    await("the menu", () -> ann.menu().containsKey(0));

    Button axes = new Button(1, "stone_axe", title, List.of(Text.plain("2 wood")), 3);
    sidecar.put("menu", new Part.Menu(ann.id(), title, 1, List.of(axes)));

    await("the change", () -> ann.menu().equals(Map.of(1, "minecraft:stone_axe")));
    assertThat(ann.connection.received(OpenWindowPacket.class)).hasSize(1);
    ItemStack shown = ann.connection.received(SetSlotPacket.class).getLast().itemStack();
    assertThat(List.of(shown.amount(), shown.maxStackSize())).containsOnly(3);
    assertThat(shown.get(DataComponents.LORE, List.of()))
        .map(Console::plain)
        .containsExactly("2 wood");
  }

  @Test
  void entitiesLookAsTheyAreDescribed() {
    Text name = Text.plain("Port");
    sidecar.put(
        "sheep",
        new Part.Entity(
            "minecraft:sheep", at(1, 70, 1), null, Map.of("sheared", "true"), null, 0, 0, null));
    sidecar.put(
        "pile",
        new Part.Entity(
            "minecraft:item", at(1, 70, 1), null, Map.of("item", "brick"), null, 0, 0, null));
    sidecar.put(
        "sign",
        new Part.Entity("minecraft:text_display", at(1, 70, 1), name, Map.of(), null, 0, 0, null));
    PacketClient ann = join("Ann", at(1, 70, 1));

    rig.tick(40);

    assertThat(ann.slotContents()).isEmpty();
    assertThat(rig.creatures()).map(Rig.Creature::location).containsOnly(at(1, 70, 1));
    assertThat(rig.creatures())
        .map(
            each ->
                switch (((MinestomCreature) each).entity().getEntityMeta()) {
                  case SheepMeta sheep -> "sheared " + sheep.isSheared();
                  case ItemEntityMeta pile -> pile.getItem().material().name();
                  case TextDisplayMeta sign ->
                      each.name() + " " + sign.getBillboardRenderConstraints();
                  default -> each.type();
                })
        .containsExactlyInAnyOrder("sheared true", "minecraft:brick", "Port CENTER");
  }

  private List<String> nodesOf(PacketClient client) {
    client.run("game");
    return sidecar.next(Up.Command.class).sender().permissions();
  }

  private static Part.Permission node(String name, String... children) {
    return new Part.Permission(name, "", Grant.NOBODY, List.of(children));
  }
}
