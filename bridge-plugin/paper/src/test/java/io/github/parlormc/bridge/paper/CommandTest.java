package io.github.parlormc.bridge.paper;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Grant;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.PlayerIdentity;
import io.github.parlormc.bridge.wire.Sender;
import io.github.parlormc.bridge.wire.Text;
import io.github.parlormc.bridge.wire.Up;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.bukkit.command.BlockCommandSender;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.event.command.UnknownCommandEvent;
import org.bukkit.permissions.Permission;
import org.bukkit.permissions.PermissionDefault;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mockbukkit.mockbukkit.MockBukkit;

class CommandTest extends PaperFixture {
  @BeforeEach
  void declareCommand() {
    sidecar.put("command", new Part.Command("greet", "Greets"));
  }

  @Test
  void anUnknownCommandIsExplainedOnlyInANewDataFolder(@TempDir Path empty) {
    UnknownCommandEvent typo = new UnknownCommandEvent(ann.player, "chess", null);
    typo.callEvent();
    assertThat(ann.seen()).isEmpty();

    rig.stop();
    rig.start(empty);
    typo.callEvent();

    awaitText(ann, "once its sidecar has started");
  }

  @Test
  void theNamespaceIsLeftOutOfTheLine() {
    ann.run("parlor:greet the world");
    assertThat(sidecar.next(Up.Command.class).line()).isEqualTo("greet the world");

    var unused = ann.complete("Parlor:Greet the ");
    assertThat(sidecar.next(Up.Complete.class).line()).isEqualTo("greet the ");
  }

  @Test
  void aRemovedCommandIsGoneFromTheServerAndItsClients() {
    int updates = ann.player.commandUpdates;

    sidecar.remove("command");

    assertThat(rig.server.getCommandMap().getKnownCommands())
        .doesNotContainKeys("greet", "parlor:greet");
    assertThat(updates).isPositive().isLessThan(ann.player.commandUpdates);
    assertThat(ann.complete("greet ").join()).containsExactly("left to the server");
  }

  @Test
  void anotherPluginKeepsItsCommand() {
    Command theirs =
        new Command("chess") {
          @Override
          public boolean execute(CommandSender sender, String label, String[] args) {
            return true;
          }
        };
    rig.server.getCommandMap().register("other", theirs);

    sidecar.put("chess", new Part.Command("chess", ""));

    assertThat(sidecar.next(Up.Problem.class).reason()).contains("use /parlor:chess");
    assertThat(ann.complete("chess ").join()).containsExactly("left to the server");
    ann.run("parlor:chess help");
    assertThat(sidecar.next(Up.Command.class).line()).isEqualTo("chess help");
    sidecar.remove("chess");
    assertThat(rig.server.getCommandMap().getCommand("chess")).isSameAs(theirs);
  }

  @Test
  void theServerTicksOnWhileACompletionGoesUnanswered() {
    CompletableFuture<List<String>> options = ann.complete("greet ");

    sidecar.next(Up.Complete.class);
    await("the completion to give up", options::isDone);

    assertThat(options.join()).isEmpty();
  }

  @Test
  void onePlayerHoldsAtMostTwoOfTheThreadsThatComplete() {
    List<CompletableFuture<List<String>>> waiting =
        List.of(ann.complete("greet a"), ann.complete("greet b"));
    sidecar.next(Up.Complete.class);
    sidecar.next(Up.Complete.class);

    CompletableFuture<List<String>> third = ann.complete("greet c");
    await(
        "an answer or a question",
        () -> third.isDone() || !sidecar.unread(Up.Complete.class).isEmpty());

    // Only on a machine that stalled for a second has an earlier one made room by now.
    assertThat(third.isDone() || waiting.stream().anyMatch(CompletableFuture::isDone)).isTrue();
    var unused = rig.join("Bob").complete("greet d");
    await("Bob's question", () -> sidecar.unread(Up.Complete.class).toString().contains("greet d"));
  }

  @Test
  void aReplyToAPlayerWhoHasLeftIsDropped() {
    ann.run("greet");
    long id = sidecar.next(Up.Command.class).id();
    ann.quit();

    reply(id);

    assertThat(ann.seen()).isEmpty();
  }

  @Test
  void aReplyFindsAPlayerWhoHasComeBack() {
    ann.run("greet");
    long id = sidecar.next(Up.Command.class).id();
    ann.quit();
    PaperClient again = rig.join("Ann");

    reply(id);

    assertThat(again.seen()).containsExactly("Hello");
  }

  @Test
  void aCommandBlockSendsFromWhereItStands() {
    List<String> output = new ArrayList<>();
    rig.server.dispatchCommand(rig.sender(BlockCommandSender.class, output), "greet");

    Up.Command command = sidecar.next(Up.Command.class);
    reply(command.id());

    assertThat(command.sender())
        .isEqualTo(
            new Sender(null, "@", new Location(rig.world(), 5, 70, 6, 0, 0), List.of(), null));
    assertThat(output).containsExactly("Hello");
  }

  @ParameterizedTest
  @ValueSource(strings = {"@p", "@p[limit=1]"})
  void aCommandBlockFindsTheNearestPlayerInItsOwnWorld(String selector) {
    sidecar.put("world", flatWorld("isle", false));
    awaitWorld("isle");
    joinAt("Bob", at(5, 70, 8));
    joinAt("Cy", new Location("isle", 5, 70, 6, 0, 0));

    rig.server.dispatchCommand(
        rig.sender(BlockCommandSender.class, new ArrayList<>()), "greet " + selector);

    assertThat(sidecar.next(Up.Command.class).selected().get(selector))
        .map(PlayerIdentity::name)
        .containsExactly("Bob");
  }

  @Test
  void aNodeGrantsItsChildrenEvenToSomebodyWhoHadItFirst() {
    ann.player.addAttachment(MockBukkit.createMockPlugin(), "game.all", true);
    Grant nobody = Grant.NOBODY;
    sidecar.put("child", new Part.Permission("game.one", "", nobody, List.of()));
    assertThat(ann.player.hasPermission("game.one")).isFalse();

    sidecar.put("parent", new Part.Permission("game.all", "", nobody, List.of("game.one")));
    assertThat(ann.player.hasPermission("game.one")).isTrue();

    sidecar.remove("parent");
    assertThat(ann.player.hasPermission("game.one")).isFalse();
  }

  @Test
  void aGroupGivesNodesThatAreDeclaredAfterItAndTheirChildren() {
    ann.player.addAttachment(MockBukkit.createMockPlugin(), "game.moderator", true);

    sidecar.put("a", new Part.Permission("game.moderator", "", Grant.NOBODY, List.of("game.ask")));
    sidecar.put("b", new Part.Permission("game.ask", "", Grant.OP, List.of("game.confirm")));
    sidecar.put("c", new Part.Permission("game.confirm", "", Grant.OP, List.of()));
    sidecar.put("d", new Part.Permission("game.build", "", Grant.OP, List.of()));

    assertThat(List.of("game.ask", "game.confirm", "game.build"))
        .filteredOn(node -> ann.player.hasPermission(node))
        .containsExactly("game.ask", "game.confirm");
  }

  @Test
  void aNodeThatIsTightenedIsLostByThoseWhoHadIt() {
    sidecar.put("node", new Part.Permission("game.play", "", Grant.EVERYONE, List.of()));
    assertThat(ann.player.hasPermission("game.play")).isTrue();

    sidecar.put("node", new Part.Permission("game.play", "", Grant.OP, List.of()));

    assertThat(ann.player.hasPermission("game.play")).isFalse();
  }

  @Test
  void theOwnersDeclarationOfANodeWins() {
    Permission owners = new Permission("game.play", PermissionDefault.FALSE);
    rig.server.getPluginManager().addPermission(owners);

    sidecar.put("node", new Part.Permission("game.play", "", Grant.EVERYONE, List.of()));
    assertThat(ann.player.hasPermission("game.play")).isFalse();

    sidecar.remove("node");
    assertThat(rig.server.getPluginManager().getPermission("game.play")).isSameAs(owners);
  }

  @Test
  void disablingThePluginWithdrawsCommandsAndNodes() {
    sidecar.put("node", new Part.Permission("game.play", "", Grant.EVERYONE, List.of()));

    rig.stop();

    assertThat(rig.server.getCommandMap().getKnownCommands())
        .doesNotContainKeys("greet", "parlor:greet");
    assertThat(rig.server.getPluginManager().getPermission("game.play")).isNull();
  }

  private void reply(long id) {
    sidecar.send(new Down.Reply(id, true, List.of(Text.plain("Hello"))));
    sidecar.catchUp();
  }
}
