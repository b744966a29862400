package io.github.parlormc.bridge;

import io.github.parlormc.bridge.link.Link;
import io.github.parlormc.bridge.wire.Down;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Carries what the link hears over to the server thread, in order. */
final class Inbox implements Link.Listener {
  private static final int CAPACITY = 8192;

  /** An empty element marks the end of a session, for which there is always room. */
  private final Queue<Optional<Down>> queue = new ConcurrentLinkedQueue<>();

  private final AtomicInteger messages = new AtomicInteger();

  @Override
  public boolean received(Down message) {
    if (messages.get() >= CAPACITY) {
      return false;
    }
    messages.incrementAndGet();
    return queue.add(Optional.of(message));
  }

  @Override
  public void lost() {
    queue.add(Optional.empty());
  }

  boolean isEmpty() {
    return queue.isEmpty();
  }

  /** Hands over what has arrived while there is time, and at least one thing. */
  void drain(Consumer<Down> onMessage, Runnable onLoss, BooleanSupplier hasTime) {
    while (!queue.isEmpty()) {
      Optional<Down> next = queue.remove();
      next.ifPresent(message -> messages.decrementAndGet());
      next.ifPresentOrElse(onMessage, onLoss);
      if (!hasTime.getAsBoolean()) {
        return;
      }
    }
  }
}
