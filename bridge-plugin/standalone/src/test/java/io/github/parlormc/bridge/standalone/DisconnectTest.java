package io.github.parlormc.bridge.standalone;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.UUID;
import net.minestom.server.MinecraftServer;
import net.minestom.server.entity.Player;
import net.minestom.server.network.ConnectionManager;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.packet.PacketVanilla;
import net.minestom.server.network.packet.server.common.KeepAlivePacket;
import net.minestom.server.network.packet.server.configuration.UpdateEnabledFeaturesPacket;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.network.player.PlayerSocketConnection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.slf4j.event.EventRecordingLogger;
import org.slf4j.event.Level;
import org.slf4j.event.SubstituteLoggingEvent;
import org.slf4j.helpers.SubstituteLogger;

/** Clients that go without a word. */
@Timeout(120)
class DisconnectTest extends LoneServer {
  @Test
  void aResetThatAWriteMeetsIsNoError() throws IOException {
    try (SocketChannel channel = resetByItsClient()) {
      PlayerSocketConnection connection = connectionOn(channel);

      Throwable failure =
          catchThrowable(
              () -> {
                while (true) {
                  connection.sendPacket(new KeepAlivePacket(1));
                  connection.flushSync();
                }
              });

      assertThat(failure).isInstanceOf(IOException.class);
      assertThat(logged(failure)).containsExactly(Level.DEBUG);
    }
  }

  @Test
  void aResetThatAReadMeetsIsNoError() throws IOException {
    try (SocketChannel channel = resetByItsClient()) {
      Throwable failure =
          catchThrowable(() -> connectionOn(channel).read(PacketVanilla.CLIENT_PACKET_PARSER));

      assertThat(failure).isInstanceOf(IOException.class);
      assertThat(logged(failure)).containsExactly(Level.DEBUG);
    }
  }

  @Test
  void otherFailuresOfInputAndOutputAreErrors() {
    assertThat(logged(catchThrowable(() -> Files.readString(folder.resolve("missing")))))
        .containsExactly(Level.ERROR);
    assertThat(logged(new IOException("Connection reset by peer"))).containsExactly(Level.ERROR);
  }

  @Test
  void aLoginThatIsDroppedIsNotWaitedFor() {
    RecordingConnection connection = new RecordingConnection();
    Thread login = configure(connection, new GameProfile(UUID.randomUUID(), "Ann"));
    rig.await(
        "the features", () -> !connection.received(UpdateEnabledFeaturesPacket.class).isEmpty());

    connection.disconnect();

    rig.await("the login's end", () -> !login.isAlive());
    assertThat(rig.server().onlinePlayers().all()).isEmpty();
  }

  @Test
  void aLoginThatIsDroppedAtOnceReplacesNobody() {
    Player ann = rig.join("Ann").player();
    RecordingConnection connection = new RecordingConnection();
    Thread login = configure(connection, new GameProfile(ann.getUuid(), "Ann"));

    connection.disconnect();

    rig.await("the login's end", () -> !login.isAlive());
    assertThat(ann.isOnline()).isTrue();
  }

  private static Thread configure(RecordingConnection connection, GameProfile profile) {
    ConnectionManager manager = MinecraftServer.getConnectionManager();
    connection.setClientState(ConnectionState.CONFIGURATION);
    return Thread.startVirtualThread(
        () -> manager.doConfiguration(manager.createPlayer(connection, profile), true));
  }

  private static SocketChannel resetByItsClient() throws IOException {
    try (ServerSocketChannel listener = ServerSocketChannel.open();
        Socket client = new Socket()) {
      listener.bind(new InetSocketAddress(InetAddress.ofLiteral(Port.HOST), 0));
      client.setSoLinger(true, 0);
      client.connect(listener.getLocalAddress());
      return listener.accept();
    }
  }

  private static PlayerSocketConnection connectionOn(SocketChannel channel) throws IOException {
    Thread thread = Thread.currentThread();
    PlayerSocketConnection connection =
        new PlayerSocketConnection(channel, channel.getRemoteAddress(), thread, thread);
    connection.setClientState(ConnectionState.PLAY);
    return connection;
  }

  private static List<Level> logged(Throwable failure) {
    Queue<SubstituteLoggingEvent> events = new ArrayDeque<>();
    new FailureLog(new EventRecordingLogger(new SubstituteLogger("server", events, false), events))
        .handleException(requireNonNull(failure));
    return events.stream().map(SubstituteLoggingEvent::getLevel).toList();
  }
}
