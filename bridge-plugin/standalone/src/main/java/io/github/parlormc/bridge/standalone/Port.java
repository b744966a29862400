package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.standalone.vanilla.RefusedException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.channels.ServerSocketChannel;
import net.minestom.server.ServerProcess;

/**
 * Where the server listens: always on loopback, since anyone may claim any name.
 *
 * @param option the option that gave the number
 */
record Port(String option, int number) {
  static final String HOST = "127.0.0.1";

  Port {
    if (number < 0 || number > 65_535) {
      throw new RefusedException(
          "there is no port %d; give %s a number from 0 to 65535".formatted(number, option));
    }
  }

  /** Refuses a port that is taken, before anything slow or noisy has started. */
  void check() {
    try (ServerSocketChannel probe = ServerSocketChannel.open()) {
      probe.bind(new InetSocketAddress(InetAddress.ofLiteral(HOST), number));
    } catch (IOException e) {
      throw unavailable(e);
    }
  }

  /** Starts to accept clients, and returns the number that they connect to. */
  int open(ServerProcess process) {
    try {
      process.start(new InetSocketAddress(InetAddress.ofLiteral(HOST), number));
    } catch (RuntimeException e) {
      throw e.getCause() instanceof IOException cause ? unavailable(cause) : e;
    }
    return process.server().getPort();
  }

  ServerSocket listen() {
    try {
      return new ServerSocket(number, 0, InetAddress.ofLiteral(HOST));
    } catch (IOException e) {
      throw unavailable(e);
    }
  }

  private RefusedException unavailable(IOException cause) {
    return new RefusedException(
        "can't listen on %s:%d (%s); stop what is using it, or choose another with %s"
            .formatted(HOST, number, cause.getMessage(), option));
  }
}
