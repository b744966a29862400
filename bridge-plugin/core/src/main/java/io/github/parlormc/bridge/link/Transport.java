package io.github.parlormc.bridge.link;

import io.github.parlormc.bridge.wire.Codec;
import io.nats.client.AuthenticationException;
import io.nats.client.Connection;
import io.nats.client.ErrorListener;
import io.nats.client.Nats;
import io.nats.client.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The NATS connection, used by the link's sending thread alone. The client's own reconnection is
 * off, because it would replay old clicks and because a restarted sidecar may have a new port.
 */
final class Transport implements AutoCloseable {
  /** Says why the sidecar can't be reached, and what to do about it. */
  static final class Unreachable extends Exception {
    private static final long serialVersionUID = 1;

    Unreachable(String message, @Nullable Throwable cause) {
      super(message, cause);
    }
  }

  private final Path linkFile;
  private final Consumer<byte[]> receiver;
  private @Nullable Connection connection;
  private String subject = "";

  Transport(Path linkFile, Consumer<byte[]> receiver) {
    this.linkFile = linkFile;
    this.receiver = receiver;
  }

  /** Connects, unless already connected. Throws once for each connection that has dropped. */
  void connect() throws Unreachable, InterruptedException {
    if (connection != null) {
      if (connection.getStatus() == Connection.Status.CONNECTED) {
        return;
      }
      close();
      throw new Unreachable("the connection dropped", null);
    }
    Address address = readAddress();
    try {
      connection =
          Nats.connect(
              Options.builder()
                  .server(address.url())
                  .userInfo(address.user(), address.password())
                  .connectionName("parlor-bridge")
                  .noReconnect()
                  // Failures surface as exceptions here, and are logged once by the link.
                  .errorListener(new ErrorListener() {})
                  .build());
      connection
          .createDispatcher(message -> receiver.accept(message.getData()))
          .subscribe(address.down());
      subject = address.up();
    } catch (AuthenticationException e) {
      throw new Unreachable(
          "NATS refused the secret in " + linkFile + "; copy that file from the sidecar again", e);
    } catch (IOException | IllegalArgumentException | IllegalStateException e) {
      throw new Unreachable("nothing answers at " + address + "; is `parlor serve` running?", e);
    }
  }

  void publish(byte[] data) throws Unreachable {
    try {
      if (connection != null) {
        connection.publish(subject, data);
      }
    } catch (IllegalArgumentException | IllegalStateException e) {
      throw new Unreachable("a message could not be sent: " + e.getMessage(), e);
    }
  }

  @Override
  public void close() {
    try {
      if (connection != null) {
        connection.close();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    connection = null;
  }

  private Address readAddress() throws Unreachable {
    try {
      return Codec.fromJson(Files.readString(linkFile), Address.class);
    } catch (NoSuchFileException e) {
      throw new Unreachable(
          "there is no %s yet; `parlor serve --data %s` writes it"
              .formatted(linkFile, linkFile.getParent()),
          e);
    } catch (IOException | RuntimeException e) {
      throw new Unreachable(
          linkFile + " can't be read; restart the sidecar, as the server's user, to rewrite it", e);
    }
  }
}
