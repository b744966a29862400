package io.github.parlormc.bridge.input;

import io.github.parlormc.bridge.guard.Permissions;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.host.HostSender;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.player.Notice;
import io.github.parlormc.bridge.player.Notices;
import io.github.parlormc.bridge.player.RateLimiter;
import io.github.parlormc.bridge.scene.PartHandler;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.MarkedObject;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.PlayerIdentity;
import io.github.parlormc.bridge.wire.Text;
import io.github.parlormc.bridge.wire.Up;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Declares the sidecar's commands to the host and relays them. Used on the server thread. */
public final class Commands implements PartHandler {
  /** The longest line that a command block can hold. */
  private static final int MAX_LINE = 32_767;

  private static final Pattern SELECTOR = Pattern.compile("(?<= )@\\S+");
  private static final int MAX_SELECTORS = 4;

  /** Unanswered lines of all who are not players, as many as the sidecar lets wait. */
  private static final int MAX_SCRIPT = 1024;

  /** Longer than any command takes, even one that waits behind another that reads the world. */
  private static final long PATIENCE_NANOS = TimeUnit.MINUTES.toNanos(2);

  private record Waiting(
      long since, boolean scripted, Consumer<Text> output, CompletableFuture<Boolean> done) {}

  private record Typing(long since, CompletableFuture<List<String>> options) {}

  private final Notices notices;
  private final Host host;
  private final Uplink uplink;
  private final RateLimiter rateLimiter;
  private final Permissions permissions;
  private final Map<Long, Waiting> commands = new HashMap<>();
  private final Map<Long, Typing> completions = new HashMap<>();
  private final LongSupplier nanos;
  private long lastId;
  private int scripted;

  /** False in a new data folder, until the sidecar has said which commands there are. */
  private boolean known;

  public Commands(
      Host host,
      Uplink uplink,
      RateLimiter rateLimiter,
      Permissions permissions,
      LongSupplier nanos,
      Notices notices) {
    this.notices = notices;
    this.nanos = nanos;
    this.permissions = permissions;
    this.host = host;
    this.uplink = uplink;
    this.rateLimiter = rateLimiter;
  }

  @Override
  public void add(Entry entry) {
    if (entry.part() instanceof Part.Command command) {
      known = true;
      host.addCommand(command);
    }
  }

  @Override
  public void remove(Entry entry) {
    if (entry.part() instanceof Part.Command command) {
      host.removeCommand(command);
    }
  }

  /**
   * Relays a command line that has no slash. The sender gets the answer when it comes, or at once
   * if the sidecar is away.
   *
   * @return completes on the server thread, with whether the command succeeded
   */
  public CompletableFuture<Boolean> run(HostSender sender, String line) {
    return run(sender, line, sender::send);
  }

  /** As {@link #run(HostSender, String)}, with the answer going to {@code output}. */
  public CompletableFuture<Boolean> run(HostSender sender, String line, Consumer<Text> output) {
    if (line.length() > MAX_LINE) {
      output.accept(notices.say(Notice.TOO_LONG));
      return CompletableFuture.completedFuture(false);
    }
    return ask(
        sender,
        output,
        id ->
            new Up.Command(
                id,
                uplink.now(),
                permissions.describe(sender),
                line,
                select(sender, line),
                hiddenFrom(sender)));
  }

  /** Reports a mark, whose answer goes to the sender as a command's does. */
  void report(HostSender sender, MarkedObject bearer) {
    var unused =
        ask(sender, sender::send, id -> new Up.Marked(id, permissions.describe(sender), bearer));
  }

  private CompletableFuture<Boolean> ask(
      HostSender sender, Consumer<Text> output, LongFunction<Up> question) {
    long id = ++lastId;
    CompletableFuture<Boolean> done = new CompletableFuture<>();
    boolean script = !(sender instanceof HostPlayer);
    if (sender instanceof HostPlayer player && !rateLimiter.allowsAction(player)) {
      done.complete(false);
    } else if (script && scripted >= MAX_SCRIPT) {
      output.accept(notices.say(Notice.TOO_FAST));
      done.complete(false);
    } else if (uplink.send(question.apply(id))) {
      commands.put(id, new Waiting(nanos.getAsLong(), script, output, done));
      scripted += script ? 1 : 0;
    } else {
      output.accept(notices.say(Notice.AWAY));
      done.complete(false);
    }
    return done;
  }

  /** The id that the reply to the latest line will have. */
  public long lastId() {
    return lastId;
  }

  /**
   * Asks how the last word of a line without a slash could end.
   *
   * @return completes on the server thread, which must therefore never wait for it
   */
  public CompletableFuture<List<String>> complete(HostSender sender, String line) {
    long id = ++lastId;
    CompletableFuture<List<String>> options = new CompletableFuture<>();
    if (line.length() <= MAX_LINE
        && (sender instanceof HostPlayer player
            ? rateLimiter.allowsCompletion(player)
            : completions.size() < MAX_SCRIPT)
        && uplink.send(
            new Up.Complete(id, permissions.describe(sender), line, hiddenFrom(sender)))) {
      completions.put(id, new Typing(nanos.getAsLong(), options));
    } else {
      options.complete(List.of());
    }
    return options;
  }

  /** The server has no command for a line that a sender gave, and tells them so itself. */
  public void missed(HostSender sender) {
    if (!known) {
      sender.send(notices.say(Notice.NOT_STARTED));
    }
  }

  /** The bridge holds every command that there is, perhaps none. */
  @Override
  public void resume() {
    known = true;
  }

  public void answer(Down.Reply reply) {
    Waiting waiting = take(reply.id());
    if (waiting != null) {
      reply.lines().forEach(waiting.output);
      waiting.done.complete(reply.ok());
    }
  }

  public void answer(Down.Completions answer) {
    Typing typing = completions.remove(answer.id());
    if (typing != null) {
      typing.options.complete(answer.options());
    }
  }

  /** Gives up on what has waited too long. */
  @Override
  public void tick(BooleanSupplier hasTime) {
    if (commands.isEmpty() && completions.isEmpty()) {
      return;
    }
    long now = nanos.getAsLong();
    giveUp(since -> now - since > PATIENCE_NANOS);
  }

  /** Answers everything that the sidecar now never will. */
  @Override
  public void pause() {
    giveUp(since -> true);
  }

  private @Nullable Waiting take(long id) {
    Waiting waiting = commands.remove(id);
    scripted -= waiting != null && waiting.scripted ? 1 : 0;
    return waiting;
  }

  /** Goes through copies, since whoever waits for an answer may give the next command at once. */
  private void giveUp(LongPredicate isLost) {
    Map.copyOf(commands)
        .forEach(
            (id, waiting) -> {
              if (isLost.test(waiting.since)) {
                take(id);
                waiting.output.accept(notices.say(Notice.UNANSWERED));
                waiting.done.complete(false);
              }
            });
    Map.copyOf(completions)
        .forEach(
            (id, typing) -> {
              if (isLost.test(typing.since)) {
                completions.remove(id);
                typing.options.complete(List.of());
              }
            });
  }

  private List<UUID> hiddenFrom(HostSender sender) {
    return sender instanceof HostPlayer viewer
        ? host.players().stream()
            .filter(other -> !viewer.canSee(other))
            .map(HostPlayer::id)
            .toList()
        : List.of();
  }

  private Map<String, List<PlayerIdentity>> select(HostSender sender, String line) {
    return SELECTOR
        .matcher(line)
        .results()
        .map(MatchResult::group)
        .distinct()
        .limit(MAX_SELECTORS)
        .collect(
            Collectors.toMap(
                selector -> selector,
                selector ->
                    host.select(sender, selector).stream().map(HostPlayer::identity).toList()));
  }
}
