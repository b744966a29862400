package io.github.parlormc.bridge.standalone;

import static java.util.Objects.requireNonNull;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import net.minestom.server.network.packet.server.SendablePacket;
import net.minestom.server.network.packet.server.ServerPacket;
import net.minestom.server.network.player.PlayerConnection;

/** Stands where a socket would, and keeps what the server sends. */
final class RecordingConnection extends PlayerConnection {
  private final Queue<ServerPacket> received = new ConcurrentLinkedQueue<>();

  @Override
  public void sendPacket(SendablePacket packet) {
    received.add(requireNonNull(SendablePacket.extractServerPacket(getServerState(), packet)));
  }

  @Override
  public SocketAddress getRemoteAddress() {
    return new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
  }

  <T extends ServerPacket> List<T> received(Class<T> type) {
    return received.stream().filter(type::isInstance).map(type::cast).toList();
  }
}
