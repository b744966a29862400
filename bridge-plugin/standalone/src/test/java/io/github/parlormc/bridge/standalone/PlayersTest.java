package io.github.parlormc.bridge.standalone;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.standalone.vanilla.player.Operators;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import net.minestom.server.entity.GameMode;
import net.minestom.server.network.packet.client.play.ClientChatMessagePacket;
import net.minestom.server.network.packet.server.common.DisconnectPacket;
import org.junit.jupiter.api.Test;

class PlayersTest extends LoneServer {
  @Test
  void aNewcomerStandsOnThePlainInSurvivalWithVanillasId() {
    PacketClient notch = rig.join("Notch");

    assertThat(notch.id()).hasToString("b50ad385-829d-3141-a216-7e7d7539ba7f");
    assertThat(notch.location()).isEqualTo(at(0.5, 64, 0.5, 0, 0));
    assertThat(notch.player().getGameMode()).isEqualTo(GameMode.SURVIVAL);
    assertThat(Stream.of(64, 63, 62, 59, -64).map(y -> blockAt(0, y, 0)))
        .containsExactly("air", "grass_block[snowy=false]", "dirt", "stone", "bedrock");
    assertThat(rig.instance().getTime()).isEqualTo(6000);
  }

  @Test
  void aSecondLoginTakesOverWhereTheFirstStood() {
    PacketClient first = rig.join("Ann");
    first.moveTo(at(9, 70, 9, 0, 0));

    PacketClient second = rig.join("Ann");

    assertThat(first.connection.received(DisconnectPacket.class))
        .extracting(packet -> Console.plain(packet.message()))
        .containsExactly("You logged in from another location");
    assertThat(second.location()).isEqualTo(at(9, 70, 9, 0, 0));
    assertThat(second.isHurt()).isTrue();
  }

  @Test
  void onlyTheFirstEverToJoinBecomesAnOperator() {
    rig.operators = null;
    restart();
    assertThat(Operators.includes(rig.join("Ann").player())).isTrue();

    restart();

    assertThat(Operators.includes(rig.join("Bob").player())).isFalse();
    assertThat(Operators.includes(rig.join("Ann").player())).isTrue();
  }

  @Test
  void namingOperatorsPromotesNobodyElse() {
    assertThat(Operators.includes(rig.join("Ann").player())).isFalse();

    rig.operators = List.of("bob");
    restart();

    assertThat(Operators.includes(rig.join("Ann").player())).isFalse();
    assertThat(Operators.includes(rig.join("Bob").player())).isTrue();
  }

  @Test
  void chatIsPlainText() {
    PacketClient bob = rig.join("Bob");

    rig.join("Ann")
        .send(new ClientChatMessagePacket("<red>§chi", 0, 0, null, 0, new BitSet(), (byte) 0));

    assertThat(bob.seen()).containsExactly("<Ann> <red>?chi");
  }

  @Test
  void aFallOutOfTheWorldEnds() {
    PacketClient ann = rig.join("Ann");

    rig.answer("tp Ann 0 -200 0");

    rig.await("Ann's death", ann.player()::isDead);
    assertThat(ann.player().getHealth()).isZero();
  }
}
