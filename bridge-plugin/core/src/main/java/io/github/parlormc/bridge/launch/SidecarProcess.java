package io.github.parlormc.bridge.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/**
 * Runs {@code parlor serve}, shows its log, and starts it again when it dies. The sidecar stops
 * when its standard input closes, so it does not outlive a server that is killed.
 */
public final class SidecarProcess implements AutoCloseable {
  /** How the sidecar exits when only its owner can put things right. */
  private static final int EXIT_MISCONFIGURED = 78;

  private static final long FIRST_DELAY_MS = 250;
  private static final long LONGEST_DELAY_MS = 4000;
  private static final long STOP_MS = 10_000;

  private final ProcessBuilder command;
  private final Logger log;
  private final Thread watcher = new Thread(this::watch, "parlor-sidecar");
  private final CountDownLatch closed = new CountDownLatch(1);
  private @Nullable Process process;
  private volatile boolean misconfigured;

  public SidecarProcess(Path binary, Path folder, Logger log) {
    this.log = log;
    command =
        new ProcessBuilder(binary.toString(), "serve", "--data", folder.toString(), "--supervised")
            .redirectErrorStream(true);
  }

  public void start() {
    watcher.setDaemon(true);
    watcher.start();
  }

  /** Whether the last attempt failed for a reason, already logged, that waiting won't cure. */
  public boolean isMisconfigured() {
    return misconfigured;
  }

  /** Stops the sidecar, and waits until it has. */
  @Override
  public void close() {
    Process running;
    synchronized (this) {
      closed.countDown();
      running = process;
    }
    if (running == null) {
      return;
    }
    try {
      running.getOutputStream().close();
      watcher.join(STOP_MS);
    } catch (IOException e) {
      log.debug("The sidecar's input was already closed", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    running.destroyForcibly();
  }

  private void watch() {
    long delay = FIRST_DELAY_MS;
    try {
      do {
        long started = System.nanoTime();
        runOnce();
        boolean lasted = System.nanoTime() - started > TimeUnit.SECONDS.toNanos(5);
        delay = lasted ? FIRST_DELAY_MS : Math.min(2 * delay, LONGEST_DELAY_MS);
      } while (!closed.await(delay, TimeUnit.MILLISECONDS));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void runOnce() throws InterruptedException {
    try {
      Process running = launch();
      if (running == null) {
        return;
      }
      misconfigured = false;
      log.info("Started the sidecar as process {}", running.pid());
      try (BufferedReader lines = running.inputReader(UTF_8)) {
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
          log.info("{}", line);
        }
      }
      int status = running.waitFor();
      misconfigured = status == EXIT_MISCONFIGURED;
      if (status != 0 && !misconfigured && closed.getCount() > 0) {
        log.warn("The sidecar died with status {}, and will be started again", status);
      }
    } catch (IOException e) {
      log.error("The sidecar can't be run: {}", e.getMessage());
      misconfigured = true;
    }
  }

  private synchronized @Nullable Process launch() throws IOException {
    if (closed.getCount() == 0) {
      return null;
    }
    process = command.start();
    return process;
  }
}
