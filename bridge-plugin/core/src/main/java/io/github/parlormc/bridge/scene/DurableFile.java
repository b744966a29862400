package io.github.parlormc.bridge.scene;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.parlormc.bridge.wire.Codec;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/**
 * A record in a JSON file that a crash leaves either as it was or wholly replaced. What can't be
 * understood is never lost: a damaged file is copied aside first, and any other is not written.
 */
public final class DurableFile<T extends Record> {
  /** Counts changes to the form of the bridge's files. Each record has it as its {@code format}. */
  public static final int FORMAT = 1;

  private record Header(int format) {}

  private final Path path;
  private final Class<T> type;
  private final Executor worker;
  private final Logger log;
  private @Nullable IOException untouchable;
  private boolean damaged;

  /** Whether the last write failed. It belongs to the worker. */
  private boolean failing;

  /** Writes on {@code worker}, which must run one task at a time. */
  public DurableFile(Path path, Class<T> type, Executor worker, Logger log) {
    this.path = path.toAbsolutePath();
    this.type = type;
    this.worker = worker;
    this.log = log;
  }

  /** Reads the file, blocking. One that can't be used is logged, and gives nothing. */
  public Optional<T> read() {
    if (!Files.exists(path)) {
      return Optional.empty();
    }
    try {
      return parse(Files.readAllBytes(path));
    } catch (IOException e) {
      untouchable = e;
      log.error("{} is left untouched, and what needs it waits: {}", path, e.toString());
      return Optional.empty();
    }
  }

  /** Whether {@link #read} found a damaged file, which the next write replaces. */
  public boolean wasDamaged() {
    return damaged;
  }

  /** Completes once an immutable value is on disk. The first of a run of failures is logged. */
  public CompletableFuture<Void> write(T value) {
    return untouchable == null
        ? CompletableFuture.runAsync(() -> replace(value), worker)
        : CompletableFuture.failedFuture(untouchable);
  }

  private Optional<T> parse(byte[] bytes) throws IOException {
    String json = new String(bytes, UTF_8);
    try {
      int format = Codec.fromJson(json, Header.class).format;
      if (format > FORMAT) {
        throw new IOException(
            path.getFileName() + " was written by a later version; upgrade the bridge");
      }
      if (format < 1) {
        throw new IllegalArgumentException("it has no format");
      }
      return Optional.of(Codec.fromJson(json, type));
    } catch (RuntimeException e) {
      // Named by its contents, so that no copy takes the place of another.
      Path copy =
          path.resolveSibling(
              "%s.damaged-%08x".formatted(path.getFileName(), Arrays.hashCode(bytes)));
      sync(copy, bytes);
      damaged = true;
      log.error("{} is damaged ({}), and is kept as {}", path, e.getMessage(), copy.getFileName());
      return Optional.empty();
    }
  }

  private void replace(T value) {
    Path draft = path.resolveSibling(path.getFileName() + ".new");
    try {
      Files.createDirectories(path.getParent());
      sync(draft, Codec.toJson(value).getBytes(UTF_8));
      Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
      failing = false;
    } catch (IOException e) {
      if (!failing) {
        log.error("{} can't be written; check the disk and the folder's permissions", path, e);
      }
      failing = true;
      throw new UncheckedIOException(e);
    }
    try (FileChannel folder = FileChannel.open(path.getParent())) {
      folder.force(true);
    } catch (IOException e) {
      log.debug("Folders can't be synced here, as on Windows", e);
    }
  }

  private static void sync(Path file, byte[] bytes) throws IOException {
    try (FileOutputStream out = new FileOutputStream(file.toFile())) {
      out.write(bytes);
      out.getFD().sync();
    }
  }
}
