package io.github.parlormc.bridge.standalone;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.network.packet.client.ClientPacket;
import net.minestom.server.network.packet.client.play.ClientAnimationPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerRotationPacket;
import net.minestom.server.network.packet.client.play.ClientTeleportConfirmPacket;
import net.minestom.server.network.packet.client.play.ClientTickEndPacket;
import net.minestom.server.network.packet.client.play.ClientUseItemPacket;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ann looks south at a piece from afar, and her client sends its packets in vanilla's order. */
class FarClickTest extends LinkedServer {
  private static final Pos PIECE = new Pos(3, 66, 12);
  private static final ClientPacket SWING = new ClientAnimationPacket(PlayerHand.MAIN);

  private PacketClient ann;

  @BeforeEach
  void faceAPiece() {
    rig.setBlock(PIECE, GOLD);
    sidecar.put("target", new Part.Target(rig.world(), box(0, 64, 10, 7, 72, 15), null, 32, 0));
    ann = join("Ann", at(3, 65, 0));
    ann.send(new ClientTeleportConfirmPacket(ann.player().getLastSentTeleportId()));
  }

  @Test
  void aSwingGoesByTheLookThatFollowsIt() {
    Pos other = PIECE.plus(2, 0, 0);
    rig.setBlock(other, GOLD);

    sendTogether(SWING, look(-9));

    assertThat(sidecar.next(Up.Click.class).pos()).isEqualTo(other);
  }

  @Test
  void aSwingWaitsForTheEndOfItsClientsTickThoughTheServerTicks() {
    Pos other = PIECE.plus(2, 0, 0);
    rig.setBlock(other, GOLD);
    ann.send(new ClientTickEndPacket());

    ann.send(SWING);
    sendTogether(look(-9), new ClientTickEndPacket());

    assertThat(sidecar.next(Up.Click.class).pos()).isEqualTo(other);
  }

  @Test
  void anAimGoesByTheLookThatFollowsIt() {
    sidecar.put("aim", new Part.Aim(ann.id(), 1));

    sendTogether(SWING, look(-90));

    assertThat(sidecar.next(Up.Aimed.class).sight().along().x()).isGreaterThan(0.99);
  }

  @ParameterizedTest
  @ValueSource(strings = {"bread", "shield", "bow", "potion", "snowball"})
  void usingAnItemIsNoClickEvenIfTheArmSwings(String item) {
    ann.give(0, item);

    sendTogether(new ClientUseItemPacket(PlayerHand.MAIN, 0, 0, 0), SWING);

    assertOnlyALaterSwingClicks();
  }

  @Test
  void theSwingOfADropIsNoClick() {
    ann.give(0, "stone");

    ann.drop();
    ann.swingArm();

    assertOnlyALaterSwingClicks();
  }

  private void assertOnlyALaterSwingClicks() {
    rig.tick();
    sidecar.catchUp();
    assertThat(sidecar.unread(Up.Click.class)).isEmpty();
    ann.swingArm();
    assertThat(sidecar.next(Up.Click.class).pos()).isEqualTo(PIECE);
  }

  private void sendTogether(ClientPacket first, ClientPacket second) {
    ann.player().addPacketToQueue(first);
    ann.send(second);
  }

  private static ClientPacket look(float yaw) {
    return new ClientPlayerRotationPacket(yaw, 0, true, false);
  }
}
