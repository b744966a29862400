package io.github.parlormc.bridge.contract;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A real NATS server on a free loopback port: the version that the sidecar embeds. */
public final class NatsServer implements AutoCloseable {
  static final String USER = "bridge";
  static final String PASSWORD = "secret-of-the-test";
  private static final Pattern LISTENING = Pattern.compile("client connections on (\\S+)");

  private static final String BINARY = locate();

  private final Process process;
  private final String url;

  public NatsServer(String... options) throws IOException {
    List<String> command = new ArrayList<>(List.of(BINARY, "-a", "127.0.0.1", "-p", "-1"));
    command.addAll(List.of(options));
    if (!command.contains("--config")) {
      command.addAll(List.of("--user", USER, "--pass", PASSWORD));
    }
    process = new ProcessBuilder(command).redirectErrorStream(true).start();
    url = "nats://" + awaitAddress(process.inputReader(UTF_8));
  }

  public String url() {
    return url;
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }

  private static String locate() {
    try {
      Process go =
          new ProcessBuilder("go", "tool", "-n", "nats-server")
              .directory(new File(System.getProperty("parlor.root")))
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      return new String(go.getInputStream().readAllBytes(), UTF_8).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String awaitAddress(BufferedReader log) throws IOException {
    for (String line = log.readLine(); line != null; line = log.readLine()) {
      Matcher listening = LISTENING.matcher(line);
      if (listening.find()) {
        return listening.group(1);
      }
    }
    throw new IOException("nats-server stopped before it listened");
  }
}
