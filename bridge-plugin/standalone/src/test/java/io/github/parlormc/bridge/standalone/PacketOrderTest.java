package io.github.parlormc.bridge.standalone;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import net.kyori.adventure.text.Component;
import net.minestom.server.MinecraftServer;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.event.player.PlayerHandAnimationEvent;
import net.minestom.server.instance.block.Block;
import net.minestom.server.network.packet.client.play.ClientAnimationPacket;
import net.minestom.server.network.packet.server.ServerPacket;
import net.minestom.server.network.packet.server.common.DisconnectPacket;
import net.minestom.server.network.packet.server.play.BlockChangePacket;
import net.minestom.server.network.packet.server.play.SystemChatPacket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Packets that arrive between ticks. */
@Timeout(120)
class PacketOrderTest extends LoneServer {
  @Test
  void theyAreHandledInOrderOnTheServersThreadWithoutATick() {
    PacketClient ann = rig.join("Ann");
    List<Object> heard = new ArrayList<>();
    onSwing(event -> heard.addAll(List.of(event.getHand(), Thread.currentThread())));

    swing(ann, PlayerHand.OFF, PlayerHand.MAIN);

    Thread server = Thread.currentThread();
    assertThat(heard).containsExactly(PlayerHand.OFF, server, PlayerHand.MAIN, server);
  }

  @Test
  void whatTheyChangeIsSentInOrderOnceTheBridgeHasHadItsTick() {
    PacketClient ann = rig.join("Ann");
    Player player = ann.player();
    int before = received(ann).size();
    List<ServerPacket> early = new ArrayList<>();
    onSwing(
        _ -> {
          player.getInstance().setBlock(player.getPosition().add(2, 0, 0), Block.GOLD_BLOCK);
          player.sendMessage(Component.text("Done"));
        });

    swing(ann, PlayerHand.MAIN);
    rig.server()
        .tick(
            bridge -> {
              bridge.run();
              early.addAll(received(ann));
            });

    assertThat(early).hasSize(before);
    assertThat(received(ann).stream().skip(before).limit(2))
        .hasExactlyElementsOfTypes(BlockChangePacket.class, SystemChatPacket.class);
  }

  @Test
  void aKickComesAfterWhatWasSentBeforeIt() {
    PacketClient ann = rig.join("Ann");
    int before = received(ann).size();
    onSwing(
        event -> {
          event.getPlayer().sendMessage(Component.text("Goodbye"));
          event.getPlayer().kick("Out");
        });

    swing(ann, PlayerHand.MAIN);

    assertThat(received(ann).stream().skip(before))
        .hasExactlyElementsOfTypes(SystemChatPacket.class, DisconnectPacket.class);
  }

  @Test
  void thoseOfAPlayerWhoHasGoneAreDropped() {
    PacketClient ann = rig.join("Ann");
    List<PlayerHandAnimationEvent> heard = new ArrayList<>();
    onSwing(heard::add);
    ann.connection.disconnect();

    swing(ann, PlayerHand.MAIN);
    rig.await("the quit", ann.player()::isRemoved);

    assertThat(heard).isEmpty();
  }

  @Test
  void aHandlerThatOverflowsTheStackIsReportedAndEndsNothing() {
    PacketClient ann = rig.join("Ann");
    onSwing(
        _ -> {
          throw new StackOverflowError();
        });

    swing(ann, PlayerHand.MAIN);

    assertThat(rig.takeFailures()).hasExactlyElementsOfTypes(StackOverflowError.class);
  }

  private static void onSwing(Consumer<PlayerHandAnimationEvent> handler) {
    MinecraftServer.getGlobalEventHandler().addListener(PlayerHandAnimationEvent.class, handler);
  }

  private void swing(PacketClient client, PlayerHand... hands) {
    for (PlayerHand hand : hands) {
      client.player().addPacketToQueue(new ClientAnimationPacket(hand));
    }
    rig.server().awaitTick(System.nanoTime());
  }

  private static List<ServerPacket> received(PacketClient client) {
    return client.connection.received(ServerPacket.class);
  }
}
