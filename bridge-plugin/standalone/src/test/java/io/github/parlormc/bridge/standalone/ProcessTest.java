package io.github.parlormc.bridge.standalone;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The server as its owner runs it: a process with options, a console and signals. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ProcessTest {
  private final List<Process> started = new CopyOnWriteArrayList<>();
  private Path folder;

  @BeforeEach
  void choose(@TempDir Path dataFolder) {
    folder = dataFolder;
  }

  @AfterEach
  void kill() {
    started.forEach(process -> process.destroyForcibly().onExit().join());
  }

  @Test
  void theWorldOutlivesEveryWayOfEnding() throws Exception {
    Process first = launch("--port", "0");
    assertThat(awaitLine(first, "ready"))
        .matches("ready: connect to 127.0.0.1:[1-9]\\d+ \\(Minecraft 26.1.2\\)");
    type(first, "setblock 1 64 1 stone\nsave-all");
    awaitLine(first, "Saved the game");
    first.destroyForcibly().waitFor();

    Process second = launch("--port", "0");
    type(second, "fill 1 64 1 2 64 1 stone");
    second.getOutputStream().close();
    assertThat(awaitLine(second, "Successfully")).endsWith(" 1 block(s)");
    assertThat(errorOf(launch("--port", "0"))).contains("another server is using", "--data");
    assertThat(second.isAlive()).isTrue();
    second.toHandle().destroy();
    assertThat(second.waitFor()).isZero();

    Process third = launch("--port", "0");
    type(third, "fill 1 64 1 3 64 1 stone\nstop");
    assertThat(awaitLine(third, "Successfully")).endsWith(" 1 block(s)");
    assertThat(third.waitFor()).isZero();
  }

  @Test
  void aPortInUseGetsOneLine() throws Exception {
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.ofLiteral(Port.HOST))) {
      Process server = launch("--port", Integer.toString(taken.getLocalPort()));

      assertThat(errorOf(server)).contains(":" + taken.getLocalPort(), "--port");
    }
  }

  @Test
  void rconWithoutAPasswordGetsOneLine() throws Exception {
    assertThat(errorOf(launch("--port", "0", "--rcon-port", "0"))).contains("PARLOR_RCON_PASSWORD");
  }

  @Test
  void aWorldNameThatIsNoFolderNameGetsOneLine() throws Exception {
    assertThat(errorOf(launch("--port", "0", "--world", "My World"))).contains("--world", "a-z");
  }

  @Test
  void aSidecarThatCannotRunEndsTheServerBeforeItIsReady() throws Exception {
    Process server = launch("--port", "0", "--sidecar", folder.resolve("missing").toString());

    assertThat(server.inputReader(UTF_8).lines().toList())
        .anyMatch(line -> line.startsWith("error: the sidecar can't start"))
        .noneMatch(line -> line.startsWith("ready"));
    assertThat(server.waitFor()).isOne();
  }

  private Process launch(String... options) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(List.of("--data", folder.toString()));
    command.addAll(List.of(options));
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().remove(RconSettings.PASSWORD_VARIABLE);
    Process process = builder.start();
    started.add(process);
    return process;
  }

  private static void type(Process server, String lines) throws IOException {
    server.getOutputStream().write((lines + "\n").getBytes(UTF_8));
    server.getOutputStream().flush();
  }

  private static String awaitLine(Process server, String start) {
    return server
        .inputReader(UTF_8)
        .lines()
        .filter(line -> line.startsWith(start))
        .findFirst()
        .orElseThrow();
  }

  private static String errorOf(Process server) throws InterruptedException {
    List<String> lines = server.inputReader(UTF_8).lines().toList();
    assertThat(server.waitFor()).isOne();
    assertThat(lines).hasSize(1);
    return lines.getFirst();
  }
}
