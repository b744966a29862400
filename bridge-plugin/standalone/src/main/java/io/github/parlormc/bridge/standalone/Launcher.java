package io.github.parlormc.bridge.standalone;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.parlormc.bridge.launch.SidecarProcess;
import io.github.parlormc.bridge.launch.Sidecars;
import io.github.parlormc.bridge.standalone.vanilla.RefusedException;
import io.github.parlormc.bridge.standalone.vanilla.command.RconServer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import net.minestom.server.MinecraftServer;
import net.minestom.server.ServerProcess;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs a server from start to stop. It ticks the server on the calling thread, in place of
 * Minestom's own loop, so that the last save can follow the last tick.
 */
final class Launcher {
  private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

  private final Logger log = LoggerFactory.getLogger("server");
  private final FailureLog failures = new FailureLog(log);
  private final Server.Config config;
  private final Port port;
  private final @Nullable RconSettings rcon;
  private final @Nullable String sidecarChoice;
  private final BooleanSupplier stopping;
  private @Nullable SidecarProcess sidecar;

  /** Without a {@code sidecarChoice}, the data folder's setting counts. */
  Launcher(
      Server.Config config,
      Port port,
      @Nullable RconSettings rcon,
      @Nullable String sidecarChoice,
      BooleanSupplier stopping) {
    this.config = config;
    this.port = port;
    this.rcon = rcon;
    this.sidecarChoice = sidecarChoice;
    this.stopping = stopping;
  }

  /**
   * Returns whether everything was saved, or throws a {@link RefusedException} if it can't start.
   *
   * @param ticker makes what is run for each tick
   */
  boolean run(Function<Server, Runnable> ticker) throws IOException {
    port.check();
    try (var _ = new FolderLock(config.folder());
        ServerSocket rconSocket = rcon == null ? null : rcon.port().listen();
        SidecarProcess chosen = chooseSidecar()) {
      sidecar = chosen;
      if (sidecar != null) {
        sidecar.start();
      }
      // Minestom's own hook would send the players away before they are saved.
      System.setProperty("minestom.shutdown-on-signal", "false");
      // Far enough to see across a game's world, though the main one shows less.
      System.setProperty("minestom.chunk-view-distance", "12");
      // This many more rings of chunks must stay loaded around each player.
      System.setProperty("minestom.player.chunk-update-limiter-history-size", "2");
      MinecraftServer.init();
      ServerProcess process = MinecraftServer.process();
      process.exception().setExceptionHandler(failures);
      checkSidecar();
      Server server = new Server(process, config);
      boolean saved;
      try {
        server.start();
        if (rcon != null && rconSocket != null) {
          new RconServer(rconSocket, rcon.password(), line -> server.ask(line).join()).start();
          config
              .output()
              .accept("rcon: listening on " + Port.HOST + ":" + rconSocket.getLocalPort());
        }
        serve(server, ticker.apply(server), port.open(process));
      } finally {
        saved = server.stop();
      }
      return saved;
    }
  }

  private @Nullable SidecarProcess chooseSidecar() {
    Sidecars sidecars =
        new Sidecars(
            getClass().getClassLoader(), config.folder(), LoggerFactory.getLogger("sidecar"));
    return sidecarChoice == null
        ? sidecars.configured()
        : sidecars.named(sidecarChoice, Path.of(""));
  }

  private void serve(Server server, Runnable tick, int portNumber) {
    Thread.ofPlatform().name("parlor-console").daemon().start(() -> readConsole(server));
    boolean ready = false;
    long due = System.nanoTime();
    while (!stopping.getAsBoolean()) {
      try {
        tick.run();
      } catch (RuntimeException e) {
        failures.handleException(e);
      }
      if (!ready && isReady(server)) {
        ready = true;
        config
            .output()
            .accept(
                "ready: connect to "
                    + Port.HOST
                    + ":"
                    + portNumber
                    + " (Minecraft "
                    + MinecraftServer.VERSION_NAME
                    + ")");
      }
      // Ticks that were missed are not made up for.
      due += TICK_NANOS;
      due += Math.max(0, System.nanoTime() - due);
      server.awaitTick(due);
    }
  }

  private boolean isReady(Server server) {
    checkSidecar();
    return sidecar == null || server.isSettled();
  }

  private void checkSidecar() {
    if (sidecar != null && sidecar.isMisconfigured()) {
      throw new RefusedException(
          "the sidecar can't start; put right what it says above, and try again");
    }
  }

  private void readConsole(Server server) {
    try {
      new BufferedReader(new InputStreamReader(System.in, UTF_8)).lines().forEach(server::type);
    } catch (UncheckedIOException e) {
      log.warn("The console can't be read: {}", e.getMessage());
    }
  }
}
