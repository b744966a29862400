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
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.slf4j.Logger;

/** A record in a JSON file that a crash leaves either as it was or wholly replaced. */
public final class DurableFile<T extends Record> {
  private final Path path;
  private final Class<T> type;
  private final Executor worker;
  private final Logger log;

  /** Writes on {@code worker}, which must run one task at a time. */
  public DurableFile(Path path, Class<T> type, Executor worker, Logger log) {
    this.path = path.toAbsolutePath();
    this.type = type;
    this.worker = worker;
    this.log = log;
  }

  /** Reads the file, blocking. One that is damaged is logged, and counts as absent. */
  public Optional<T> read() {
    if (!Files.exists(path)) {
      return Optional.empty();
    }
    try {
      return Optional.of(Codec.fromJson(Files.readString(path), type));
    } catch (IOException | RuntimeException e) {
      log.error("{} can't be read, so the bridge starts without it", path, e);
      return Optional.empty();
    }
  }

  /** Completes once an immutable value is on disk. A failure is logged too. */
  public CompletableFuture<Void> write(T value) {
    return CompletableFuture.runAsync(() -> replace(value), worker);
  }

  private void replace(T value) {
    Path draft = path.resolveSibling(path.getFileName() + ".new");
    try {
      Files.createDirectories(path.getParent());
      try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
        out.write(Codec.toJson(value).getBytes(UTF_8));
        out.getFD().sync();
      }
      Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      log.error("{} can't be written; check the disk and the folder's permissions", path, e);
      throw new UncheckedIOException(e);
    }
    try (FileChannel folder = FileChannel.open(path.getParent())) {
      folder.force(true);
    } catch (IOException e) {
      log.debug("Folders can't be synced here, as on Windows", e);
    }
  }
}
