package io.github.parlormc.bridge.link;

import io.github.parlormc.bridge.link.Transport.Unreachable;
import io.github.parlormc.bridge.wire.Codec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How the bridge reaches NATS: from the environment if that names it, or else from the link file.
 *
 * @param source where the owner would correct the address
 * @param authorities the certificates to trust in place of Java's own
 */
record Endpoint(Address address, String source, @Nullable Path authorities) {
  static final String CA_FILE = "nats-ca.pem";
  private static final String PREFIX = "PARLOR_BRIDGE_";

  static Endpoint read(Path folder, Map<String, String> environment) throws Unreachable {
    String named = environment.getOrDefault(PREFIX + "CA_FILE", "");
    Path file = folder.resolve(named.isEmpty() ? CA_FILE : named);
    Path authorities = named.isEmpty() && !Files.exists(file) ? null : file;
    Path linkFile = folder.resolve(Address.FILE);
    Endpoint endpoint =
        environment.getOrDefault(PREFIX + "URLS", "").isEmpty()
            ? new Endpoint(fromFile(linkFile), linkFile.toString(), authorities)
            : new Endpoint(
                fromEnvironment(environment), "the " + PREFIX + " variables", authorities);
    endpoint.check();
    return endpoint;
  }

  String[] urls() {
    return address.url().strip().split("\\s*,\\s*", -1);
  }

  boolean wantsTls() {
    return authorities != null || address.url().contains("tls://");
  }

  /** Quotes no URL, since a wrong one may hold a password. */
  private void check() throws Unreachable {
    if (!Arrays.stream(urls()).allMatch(url -> url.matches("(nats|tls)://[^@/\\s]+/?"))) {
      throw new Unreachable(
          "write each URL in %s as nats://host:4222 or tls://host:4222, without a login"
              .formatted(source),
          null);
    }
    if (!address.server().matches("[A-Za-z0-9_-]{1,40}")) {
      throw new Unreachable(
          "\"%s\" in %s is no server id; write the sidecar's server_id"
              .formatted(address.server(), source),
          null);
    }
  }

  private static Address fromEnvironment(Map<String, String> environment) {
    return new Address(
        environment.getOrDefault(PREFIX + "URLS", ""),
        environment.getOrDefault(PREFIX + "SERVER_ID", "main"),
        environment.getOrDefault(PREFIX + "USER", ""),
        environment.getOrDefault(PREFIX + "PASSWORD", ""));
  }

  private static Address fromFile(Path linkFile) throws Unreachable {
    try {
      return Codec.fromJson(Files.readString(linkFile), Address.class);
    } catch (NoSuchFileException e) {
      throw new Unreachable(
          "there is no %s yet; `parlor serve --data %s` writes it, unless NATS is your own"
              .formatted(linkFile, linkFile.getParent()),
          e);
    } catch (IOException | RuntimeException e) {
      throw new Unreachable(
          linkFile
              + " can't be read; restart the sidecar, as the server's user, to rewrite it."
              + " One of your own needs url, server, user and password",
          e);
    }
  }
}
