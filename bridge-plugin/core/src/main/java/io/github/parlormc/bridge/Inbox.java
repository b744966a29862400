package io.github.parlormc.bridge;

import io.github.parlormc.bridge.link.Link;
import io.github.parlormc.bridge.wire.Down;
import java.time.Duration;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Carries what the link hears over to the server thread, in order. */
final class Inbox implements Link.Listener {
  private static final int CAPACITY = 8192;
  private static final long POLL_NANOS = 200_000;

  /** An empty element marks the end of a session, for which there is always room. */
  private final Queue<Optional<Down>> queue = new ConcurrentLinkedQueue<>();

  private final AtomicInteger messages = new AtomicInteger();
  private final AtomicInteger losses = new AtomicInteger();

  /**
   * Whether the queue ends with the end of a session, so that no second one is queued. Guarded by
   * the link's lock.
   */
  private boolean over;

  @Override
  public boolean received(Down message) {
    if (messages.get() >= CAPACITY) {
      return false;
    }
    over = false;
    messages.incrementAndGet();
    return queue.add(Optional.of(message));
  }

  @Override
  public void lost() {
    if (!over) {
      over = true;
      losses.incrementAndGet();
      queue.add(Optional.empty());
    }
  }

  @Override
  public boolean hasLossPending() {
    return losses.get() > 0;
  }

  boolean isEmpty() {
    return queue.isEmpty();
  }

  /**
   * Waits for the reply to a command, and takes it out of turn. It gives up early when the session
   * ends, or when the sidecar asks for blocks, which the waiting thread would have to read.
   */
  Optional<Down.Reply> takeReply(long id, Duration patience) {
    long deadline = System.nanoTime() + patience.toNanos();
    boolean hopeful = true;
    while (hopeful && System.nanoTime() - deadline < 0) {
      LockSupport.parkNanos(POLL_NANOS);
      for (Optional<Down> next : queue) {
        if (next.orElse(null) instanceof Down.Reply reply && reply.id() == id) {
          queue.remove(next);
          messages.decrementAndGet();
          return Optional.of(reply);
        }
        hopeful &= next.isPresent() && !(next.get() instanceof Down.Read);
      }
    }
    return Optional.empty();
  }

  /** Hands over what has arrived while there is time, and at least one thing. */
  void drain(Consumer<Down> onMessage, Runnable onLoss, BooleanSupplier hasTime) {
    while (!queue.isEmpty()) {
      Optional<Down> next = queue.remove();
      if (next.isPresent()) {
        messages.decrementAndGet();
        onMessage.accept(next.get());
      } else {
        try {
          onLoss.run();
        } finally {
          losses.decrementAndGet();
        }
      }
      if (!hasTime.getAsBoolean()) {
        return;
      }
    }
  }
}
