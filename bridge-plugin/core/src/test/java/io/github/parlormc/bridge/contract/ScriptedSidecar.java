package io.github.parlormc.bridge.contract;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.link.Address;
import io.github.parlormc.bridge.wire.Codec;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Frame;
import io.github.parlormc.bridge.wire.Message;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Text;
import io.github.parlormc.bridge.wire.Up;
import io.nats.client.Connection;
import io.nats.client.Nats;
import io.nats.client.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** The sidecar's end of the wire, over real NATS, saying whatever a test tells it to. */
public final class ScriptedSidecar {
  public static final long LEASE = 7;
  private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(60);

  /** Runs after each tick of a wait. */
  Runnable afterTick = () -> {};

  private final Address address;
  private final Connection nats;
  private final Runnable tick;
  private final List<Frame> unread = new CopyOnWriteArrayList<>();
  private final Map<String, Integer> hellos = new ConcurrentHashMap<>();
  private String session = "";
  private Up.Hello greeting = new Up.Hello("", "", "", false);
  private volatile boolean stalled;
  private long seq;
  private long hashes;
  private List<Text> standingReply = List.of();

  /** Writes the link file into {@code folder}. {@code tick} is run while waiting for anything. */
  public ScriptedSidecar(NatsServer server, Path folder, Runnable tick)
      throws IOException, InterruptedException, TimeoutException {
    this.tick = tick;
    address =
        new Address(
            server.url(), UUID.randomUUID().toString(), NatsServer.USER, NatsServer.PASSWORD);
    nats =
        Nats.connect(
            Options.builder()
                .server(address.url())
                .userInfo(address.user(), address.password())
                .connectionTimeout(Duration.ofNanos(PATIENCE_NANOS))
                .noReconnect()
                .build());
    nats.createDispatcher(message -> hear(Codec.decode(message.getData(), Up.class)))
        .subscribe(address.up());
    nats.flush(Duration.ofNanos(PATIENCE_NANOS));
    Files.writeString(folder.resolve(Address.FILE), Codec.toJson(address));
  }

  /** Answers the bridge's next hello, and returns what it says that it holds. */
  public Up.Holding handshake() {
    // On a slow machine, the bridge may have given up the session of an unread hello.
    do {
      welcome();
      await("an answer", () -> !unread(Up.Holding.class).isEmpty() || hasUnreadHello());
    } while (unread(Up.Holding.class).isEmpty());
    Up.Holding holding = next(Up.Holding.class);
    next(Up.Roster.class);
    send(new Down.Synced());
    return holding;
  }

  /** Answers the bridge's next hello, with no tick if that has come already. */
  public void welcome() {
    Frame hello = nextFrame(Up.Hello.class);
    synchronized (this) {
      session = hello.session();
      greeting = (Up.Hello) hello.message();
      seq = 0;
      stalled = false;
      send(new Down.Welcome("test", 0));
    }
  }

  /** The hello that began this session. */
  public synchronized Up.Hello hello() {
    return greeting;
  }

  public synchronized void send(Down message) {
    send(message, frame -> publish(Codec.encode(frame)));
  }

  /** Numbers a message as the session's next, and lets no beat overtake what is made of it. */
  public synchronized void send(Down message, Consumer<Frame> publisher) {
    publisher.accept(new Frame(Frame.VERSION, session, ++seq, LEASE, message));
  }

  /** Answers every command from now on, with no need for the server to tick. */
  public synchronized void alwaysReply(Text... lines) {
    standingReply = List.of(lines);
  }

  public void publish(byte[] data) {
    nats.publish(address.down(), data);
  }

  /** Describes a part, waits until the bridge holds it, and returns its hash. */
  public String put(String key, Part part) {
    String hash = "hash" + ++hashes;
    send(new Down.Scene(List.of(new Entry(key, hash, part)), List.of()));
    catchUp();
    return hash;
  }

  public void remove(String key) {
    send(new Down.Scene(List.of(), List.of(key)));
    catchUp();
  }

  /** Waits until the bridge has handled all that was sent, and all that it sent has been heard. */
  public void catchUp() {
    Pos origin = new Pos(0, 0, 0);
    send(new Down.Read(0, "no such world", new Box(origin, origin), false, false, null));
    next(Up.Region.class);
  }

  /** Waits for the oldest unread message of a type. */
  public <T extends Up> T next(Class<T> type) {
    return type.cast(nextFrame(type).message());
  }

  public List<Message> unread(Class<? extends Up> type) {
    return unread.stream().map(Frame::message).filter(type::isInstance).toList();
  }

  public boolean hasUnreadHello() {
    return !unread(Up.Hello.class).isEmpty();
  }

  /** Whether the bridge has said hello more than once under one id. */
  public boolean hasHeardHelloAgain() {
    return hellos.values().stream().anyMatch(count -> count > 1);
  }

  /** What the bridge's latest beat said. */
  public boolean isStalled() {
    return stalled;
  }

  /** Ticks the server until a condition holds. */
  public void await(String what, BooleanSupplier condition) {
    long deadline = System.nanoTime() + PATIENCE_NANOS;
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - deadline > 0) {
        throw new AssertionError("gave up waiting for " + what);
      }
      tick.run();
      afterTick.run();
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(2));
    }
  }

  public void disconnect() throws InterruptedException {
    nats.close();
  }

  private Frame nextFrame(Class<? extends Up> type) {
    await("a " + type.getSimpleName(), () -> !unread(type).isEmpty());
    Frame frame =
        unread.stream().filter(f -> type.isInstance(f.message())).findFirst().orElseThrow();
    unread.remove(frame);
    return frame;
  }

  private synchronized void hear(Frame frame) {
    if (frame.message() instanceof Up.Command command && !standingReply.isEmpty()) {
      send(new Down.Reply(command.id(), true, standingReply));
    } else if (frame.message() instanceof Up.Hello) {
      if (hellos.merge(frame.session(), 1, Integer::sum) == 1) {
        unread.add(frame);
      }
    } else if (!(frame.message() instanceof Up.Beat beat)) {
      unread.add(frame);
    } else if (frame.session().equals(session)) {
      stalled = beat.stalled();
      send(new Down.Beat(0));
    }
  }
}
