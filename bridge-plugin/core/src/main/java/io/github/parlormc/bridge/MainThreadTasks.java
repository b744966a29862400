package io.github.parlormc.bridge;

import io.github.parlormc.bridge.scene.Lifecycle;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;

/** Runs tasks from any thread within the tick, in order. */
final class MainThreadTasks implements Executor, Lifecycle {
  private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();

  @Override
  public void execute(Runnable task) {
    tasks.add(task);
  }

  /** Runs tasks while there is time, and at least one. */
  @Override
  public void tick(BooleanSupplier hasTime) {
    for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
      task.run();
      if (!hasTime.getAsBoolean()) {
        return;
      }
    }
  }
}
