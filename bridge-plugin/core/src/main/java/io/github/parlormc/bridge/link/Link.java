package io.github.parlormc.bridge.link;

import io.github.parlormc.bridge.wire.Codec;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Frame;
import io.github.parlormc.bridge.wire.Up;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/** Keeps a session with the sidecar going, on threads of its own. */
public final class Link implements Uplink, AutoCloseable {
  private static final int QUEUE_SIZE = 4096;
  private static final long POLL_MS = 100;
  private static final long BEAT_MS = 200;
  private static final long HELLO_MS = 500;
  private static final long SILENCE_MS = 4000;

  /** How long without a tick, or without a frame, before the sidecar is told to stop its clocks. */
  private static final long STALL_MS = 600;

  /** Hears from the link, on the link's threads and under its lock, so it must not block. */
  public interface Listener {
    /** Takes the next message of a session. False means no room, and ends the session. */
    boolean received(Down message);

    /** The session that began with the last welcome is over. */
    void lost();

    /** Whether the server has yet to act on a loss. */
    boolean hasLossPending();
  }

  private final Up.Hello hello;
  private final Listener listener;
  private final Logger log;
  private final Transport transport;
  private final Thread sender = new Thread(this::run, "parlor-link");
  private final BlockingQueue<Frame> outbound = new ArrayBlockingQueue<>(QUEUE_SIZE);

  private @Nullable Session session;
  private long lease;
  private volatile long tickedAt = millis();
  private @Nullable String lastComplaint;

  /** Makes a link that finds the sidecar through the environment or the link file. */
  public Link(Path folder, Up.Hello hello, Listener listener, Logger log) {
    this.hello = hello;
    this.listener = listener;
    this.log = log;
    transport = new Transport(folder, System.getenv(), this::receive);
  }

  public void start() {
    sender.setDaemon(true);
    sender.start();
  }

  /**
   * Records a tick. Heartbeats come from another thread, so they alone can't show that the server
   * hangs.
   */
  public void ticked() {
    tickedAt = millis();
  }

  /**
   * A new session can begin before the server has acted on the end of the last. What it sent then
   * would be carried out, and yet given up as lost.
   */
  @Override
  public synchronized boolean send(Up message) {
    return !listener.hasLossPending() && enqueue(message);
  }

  private boolean enqueue(Up message) {
    if (session == null || !session.welcomed) {
      return false;
    }
    if (!outbound.offer(session.frame(lease, message))) {
      end("the sidecar is not keeping up");
      return false;
    }
    return true;
  }

  @Override
  public synchronized long now() {
    return session == null ? 0 : session.sidecarClock(millis());
  }

  @Override
  public void close() {
    sender.interrupt();
    try {
      sender.join(SILENCE_MS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void run() {
    try (transport) {
      while (true) {
        try {
          transport.connect();
          keepAlive();
          Frame frame = outbound.poll(POLL_MS, TimeUnit.MILLISECONDS);
          if (frame != null) {
            transport.publish(encode(frame));
          }
        } catch (Transport.Unreachable e) {
          end(String.valueOf(e.getMessage()));
          Thread.sleep(2 * POLL_MS);
        } catch (RuntimeException e) {
          end(e.toString());
          Thread.sleep(2 * POLL_MS);
        }
      }
    } catch (InterruptedException e) {
      log.debug("The link is closed");
    }
  }

  /** A beat takes the place of a message that can't be written, so that it leaves no gap. */
  private byte[] encode(Frame frame) {
    try {
      return Codec.encode(frame);
    } catch (RuntimeException e) {
      log.warn("Dropped a message that can't be written: {}", frame.message(), e);
      return Codec.encode(
          new Frame(
              frame.version(), frame.session(), frame.seq(), frame.lease(), new Up.Beat(false)));
    }
  }

  private synchronized void keepAlive() {
    long now = millis();
    if (session != null && now - session.heardAt > SILENCE_MS) {
      end(Objects.requireNonNullElseGet(session.reasonForSilence, transport::reasonForSilence));
    }
    if (session == null) {
      begin();
    } else if (session.welcomed && now - session.beatAt >= BEAT_MS) {
      session.beatAt = now;
      enqueue(new Up.Beat(now - Math.min(tickedAt, session.heardAt) > STALL_MS));
    } else if (!session.welcomed && now - session.beatAt >= HELLO_MS) {
      // The hello is repeated with the same session id, so that a slow welcome is still accepted.
      session.beatAt = now;
      outbound.add(new Frame(Frame.VERSION, session.id, 1, lease, hello));
    }
  }

  private void receive(byte[] data) {
    try {
      accept(Codec.decode(data, Down.class));
    } catch (RuntimeException e) {
      // The gap that it leaves ends the session, if it belonged to one.
      log.warn("Ignored a malformed message from the sidecar: {}", e.toString());
    }
  }

  private synchronized void accept(Frame frame) {
    if (frame.version() != Frame.VERSION) {
      mismatch(frame.version());
      return;
    }
    if (frame.lease() < lease || session == null) {
      return;
    }
    boolean successor = frame.lease() > lease;
    boolean ours = frame.session().equals(session.id);
    lease = frame.lease();
    if ((successor && session.welcomed)
        || (frame.message() instanceof Down.Call && (ours || successor))) {
      end("the sidecar asked for a new session");
      begin();
    } else if (ours && frame.seq() == session.received + 1) {
      deliver(session, frame);
    } else if (ours && frame.seq() > session.received) {
      end("a message from the sidecar went missing");
    }
  }

  private void deliver(Session current, Frame frame) {
    current.received++;
    current.heardAt = millis();
    if (frame.message() instanceof Down.Beat beat) {
      current.sampleClock(beat.clock(), current.heardAt);
      return;
    }
    if (frame.message() instanceof Down.Welcome welcome) {
      current.sampleClock(welcome.clock(), current.heardAt);
      current.welcomed = true;
      lastComplaint = null;
      log.info("Connected to sidecar {}", welcome.version());
    }
    if (frame.message() instanceof Down message && !listener.received(message)) {
      end("the server is not keeping up");
    }
  }

  private void mismatch(int theirs) {
    String reason =
        "the sidecar speaks wire version %d and this bridge speaks %d; upgrade the %s"
            .formatted(theirs, Frame.VERSION, theirs < Frame.VERSION ? "sidecar" : "bridge");
    if (session != null) {
      session.reasonForSilence = reason;
    }
    complain(reason);
  }

  private void begin() {
    session = new Session(millis());
    outbound.clear();
    outbound.add(session.frame(lease, hello));
  }

  private synchronized void end(String reason) {
    if (session != null && session.welcomed) {
      listener.lost();
    }
    session = null;
    complain(reason);
  }

  private void complain(String reason) {
    if (!Objects.equals(reason, lastComplaint)) {
      lastComplaint = reason;
      log.warn("Waiting for the sidecar: {}", reason);
    }
  }

  private static long millis() {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
  }
}
