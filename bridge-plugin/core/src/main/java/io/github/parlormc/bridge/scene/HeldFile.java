package io.github.parlormc.bridge.scene;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.parlormc.bridge.wire.Codec;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;

/**
 * Keeps on disk the parts that must hold when the server starts without the sidecar. The file is
 * only a copy: the sidecar corrects whatever it lacks.
 */
public final class HeldFile implements Keeper {
  private static final int FORMAT = 1;

  private record Contents(int format, List<Entry> parts) {}

  private final Path path;
  private final Executor worker;
  private final Logger log;
  private final Map<String, Entry> kept = new ConcurrentHashMap<>();
  private final AtomicBoolean writeQueued = new AtomicBoolean();
  private boolean changed;

  /** Writes on {@code worker}, which must run one task at a time. */
  public HeldFile(Path folder, Executor worker, Logger log) {
    this.path = folder.resolve("held.json");
    this.worker = worker;
    this.log = log;
  }

  /** Reads the file, blocking. */
  public List<Entry> load() {
    if (!Files.exists(path)) {
      return List.of();
    }
    try {
      return Codec.fromJson(Files.readString(path), Contents.class).parts();
    } catch (IOException | RuntimeException e) {
      log.error("{} can't be read, so nothing is guarded until the sidecar connects", path, e);
      return List.of();
    }
  }

  @Override
  public void add(Entry entry) {
    if (entry.part() instanceof Part.Guard
        || entry.part() instanceof Part.Visit
        || entry.part() instanceof Part.Command
        || entry.part() instanceof Part.Permission) {
      kept.put(entry.key(), entry);
      changed = true;
    }
  }

  @Override
  public void remove(Entry entry) {
    changed |= kept.remove(entry.key()) != null;
  }

  /** Has this tick's changes written in the background. */
  public void flush() {
    if (changed && writeQueued.compareAndSet(false, true)) {
      worker.execute(this::write);
    }
    changed = false;
  }

  private void write() {
    writeQueued.set(false);
    Path draft = path.resolveSibling(path.getFileName() + ".new");
    try {
      Files.createDirectories(path.toAbsolutePath().getParent());
      try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
        out.write(Codec.toJson(new Contents(FORMAT, List.copyOf(kept.values()))).getBytes(UTF_8));
        out.getFD().sync();
      }
      Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      log.error("{} can't be written; check the disk and the folder's permissions", path, e);
    }
  }
}
