package io.github.parlormc.bridge.standalone.vanilla.storage;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.slf4j.Logger;

/** Does the saving away from the tick, in the order in which it was asked for. For any thread. */
public final class SaveQueue implements AutoCloseable {
  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().name("parlor-disk").daemon().factory());
  private final Logger log;

  public SaveQueue(Logger log) {
    this.log = log;
  }

  /** Completes on the disk's thread, with whether it worked. A failure is logged. */
  public CompletableFuture<Boolean> write(Runnable writing) {
    return CompletableFuture.supplyAsync(
        () -> {
          try {
            writing.run();
            return true;
          } catch (RuntimeException e) {
            log.error("{}; check the disk and the folder's permissions", e.getMessage());
            return false;
          }
        },
        thread);
  }

  /** Completes on the disk's thread, and leaves a failure to the caller. */
  public CompletableFuture<Void> run(Runnable work) {
    return CompletableFuture.runAsync(work, thread);
  }

  /** Blocks, and sees every write that was asked for before. */
  public <T> T read(Supplier<T> reading) {
    return CompletableFuture.supplyAsync(reading, thread).join();
  }

  /** Waits for the writes that are left. */
  @Override
  public void close() {
    thread.close();
  }
}
