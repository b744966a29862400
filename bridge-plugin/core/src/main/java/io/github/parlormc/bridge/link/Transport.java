package io.github.parlormc.bridge.link;

import io.nats.client.AuthenticationException;
import io.nats.client.Connection;
import io.nats.client.ErrorListener;
import io.nats.client.Nats;
import io.nats.client.Options;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;
import javax.net.ssl.SSLException;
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

  /** Notes what the client tells only its listener. Failures are logged once, by the link. */
  private static final class Trouble implements ErrorListener {
    volatile @Nullable String insecure;

    @Override
    public void exceptionOccurred(Connection connection, Exception exception) {
      for (Throwable cause = exception; cause != null; cause = cause.getCause()) {
        if (cause instanceof SSLException || String.valueOf(cause.getMessage()).startsWith("SSL")) {
          insecure = cause.getMessage();
        }
      }
    }
  }

  private final Path folder;
  private final Map<String, String> environment;
  private final Consumer<byte[]> receiver;
  private @Nullable Connection connection;
  private String subject = "";

  Transport(Path folder, Map<String, String> environment, Consumer<byte[]> receiver) {
    this.folder = folder;
    this.environment = environment;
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
    Endpoint endpoint = Endpoint.read(folder, environment);
    Address address = endpoint.address();
    Trouble trouble = new Trouble();
    try {
      connection = Nats.connect(options(endpoint).errorListener(trouble).build());
      connection
          .createDispatcher(message -> receiver.accept(message.getData()))
          .subscribe(address.down());
      subject = address.up();
    } catch (AuthenticationException e) {
      throw new Unreachable(
          "NATS refused the secret in %s; copy it again from the sidecar, or from NATS's users"
              .formatted(endpoint.source()),
          e);
    } catch (IOException | IllegalArgumentException | IllegalStateException e) {
      throw new Unreachable(
          trouble.insecure == null
              ? "nothing answers at " + address + "; is `parlor serve` running, or your own NATS?"
              : "TLS with %s failed (%s); check the URL's scheme and host, and the authority in %s"
                  .formatted(address, trouble.insecure, Endpoint.CA_FILE),
          e);
    }
  }

  private static Options.Builder options(Endpoint endpoint) throws Unreachable {
    Options.Builder options =
        Options.builder()
            .servers(endpoint.urls())
            .userInfo(endpoint.address().user(), endpoint.address().password())
            .connectionName("parlor-bridge")
            // A certificate is checked against the name, not against what that resolves to.
            .hostnameResolveMode(Options.HostnameResolveMode.HappyEyeballs)
            // A node that freezes is left within three pings.
            .pingInterval(Duration.ofSeconds(2))
            .noReconnect();
    try {
      return endpoint.wantsTls()
          ? options.sslContext(Tls.trusting(endpoint.authorities()))
          : options;
    } catch (IOException | GeneralSecurityException e) {
      throw new Unreachable(
          "%s can't be used (%s); put the certificate of NATS's authority there, as PEM"
              .formatted(endpoint.authorities(), e),
          e);
    }
  }

  /** Says why nothing comes, as far as the connection can tell. */
  String reasonForSilence() {
    String error = connection == null ? null : connection.getLastError();
    return error != null && error.contains("Permissions Violation")
        ? "NATS keeps this user from %s; check the server id, and the user's permissions"
            .formatted(subject)
        : "the sidecar does not answer";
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
}
