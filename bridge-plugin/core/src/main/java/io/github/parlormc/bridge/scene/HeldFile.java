package io.github.parlormc.bridge.scene;

import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import org.slf4j.Logger;

/**
 * Keeps on disk the parts that must hold when the server starts without the sidecar. The file is
 * only a copy: the sidecar corrects whatever it lacks.
 */
public final class HeldFile implements PartHandler {
  private static final int RETRY_TICKS = 20;

  private record Contents(int format, List<Entry> parts) {}

  private final DurableFile<Contents> file;
  private final Set<Class<? extends Part>> kinds;
  private final Map<String, Entry> kept = new HashMap<>();
  private boolean changed;
  private long ticks;
  private CompletableFuture<Void> writing = CompletableFuture.completedFuture(null);

  /** Writes parts of these kinds on {@code worker}, which must run one task at a time. */
  public HeldFile(Path path, Set<Class<? extends Part>> kinds, Executor worker, Logger log) {
    this.file = new DurableFile<>(path, Contents.class, worker, log);
    this.kinds = kinds;
  }

  /** Reads the file, blocking. */
  public List<Entry> load() {
    return file.read().map(Contents::parts).orElse(List.of());
  }

  @Override
  public void add(Entry entry) {
    if (kinds.contains(entry.part().getClass())) {
      kept.put(entry.key(), entry);
      changed = true;
    }
  }

  @Override
  public void remove(Entry entry) {
    changed |= kept.remove(entry.key()) != null;
  }

  /** Has any changes written in the background, unless an earlier write is still under way. */
  @Override
  public void tick(BooleanSupplier hasTime) {
    boolean mayRetry = ++ticks % RETRY_TICKS == 0;
    if (writing.isDone() && (mayRetry || !writing.isCompletedExceptionally())) {
      flush();
    }
  }

  @Override
  public void close() {
    flush();
  }

  private void flush() {
    if (changed || writing.isCompletedExceptionally()) {
      changed = false;
      writing = file.write(new Contents(DurableFile.FORMAT, List.copyOf(kept.values())));
    }
  }
}
