package io.github.parlormc.bridge.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import io.github.parlormc.bridge.link.Address;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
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
  private static final long LONGEST_DELAY_MS = 30_000;
  private static final long MENDING_DELAY_MS = 2000;
  private static final long STOP_MS = 10_000;

  private final Binary binary;
  private final Path folder;
  private final Logger log;
  private final LogRelay relay;
  private final Thread watcher = new Thread(this::watch, "parlor-sidecar");
  private final CountDownLatch closed = new CountDownLatch(1);
  private @Nullable Process process;
  private volatile boolean misconfigured;

  SidecarProcess(Binary binary, Path folder, Logger log) {
    this.binary = binary;
    this.folder = folder;
    this.log = log;
    relay = new LogRelay(log);
  }

  /**
   * Call it before the bridge connects. The last sidecar's link file goes, which gives this one a
   * fresh secret, and keeps a copy of a running server's folder away from that server's sidecar.
   */
  public void start() {
    try {
      Path link = folder.resolve(Address.FILE);
      if (isSidecarsOwn(JsonParser.parseString(Files.readString(link)))) {
        Files.delete(link);
      }
    } catch (IOException | JsonParseException e) {
      log.debug("There is no link file to delete", e);
    }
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

  /** An owner who has a NATS of their own writes the file themselves. */
  private static boolean isSidecarsOwn(JsonElement link) {
    return link instanceof JsonObject fields
        && fields.has("builtin")
        && fields.get("builtin").equals(fields.get("url"));
  }

  private void watch() {
    long delay = FIRST_DELAY_MS;
    try {
      do {
        long started = System.nanoTime();
        runOnce();
        boolean lasted = System.nanoTime() - started > TimeUnit.SECONDS.toNanos(5);
        relay.endTry(misconfigured);
        long longest = misconfigured ? MENDING_DELAY_MS : LONGEST_DELAY_MS;
        delay = lasted ? FIRST_DELAY_MS : Math.min(2 * delay, longest);
      } while (!closed.await(delay, TimeUnit.MILLISECONDS));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void runOnce() throws InterruptedException {
    try {
      Process running = launch(binary.prepare());
      if (running != null) {
        follow(running);
      }
    } catch (Binary.Unusable | IOException e) {
      relay.show("The sidecar can't be run: " + e.getMessage());
      misconfigured = true;
    }
  }

  private synchronized @Nullable Process launch(Path program) throws Binary.Unusable {
    if (closed.getCount() == 0) {
      return null;
    }
    try {
      process =
          new ProcessBuilder(
                  program.toString(), "serve", "--data", folder.toString(), "--supervised")
              .redirectErrorStream(true)
              .start();
      return process;
    } catch (IOException e) {
      throw new Binary.Unusable(
          "%s. Check that it is built for %s, and that the server may start programs"
              .formatted(e.getMessage(), Platform.current()));
    }
  }

  private void follow(Process running) throws IOException, InterruptedException {
    if (!misconfigured) {
      log.info("Started the sidecar as process {}", running.pid());
    }
    misconfigured = false;
    try (BufferedReader lines = running.inputReader(UTF_8)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        relay.show(line);
      }
    }
    int status = running.waitFor();
    if (status == EXIT_MISCONFIGURED) {
      misconfigured = true;
    } else if (status != 0 && closed.getCount() > 0) {
      log.warn("The sidecar died with status {}, and will be started again", status);
    }
  }
}
