package io.github.parlormc.bridge;

import io.github.parlormc.bridge.host.HostSender;
import io.github.parlormc.bridge.input.Commands;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import org.slf4j.Logger;

/**
 * Commands from RCON, which takes only what is said before the command returns. This is the one
 * place where the server thread waits for the sidecar. An answer that takes longer is logged, and
 * kept for the sender to ask for.
 */
final class RemoteCommands {
  private static final Duration PATIENCE = Duration.ofSeconds(1);
  private static final int KEPT = 64;

  /** The command line's RCON client looks for these words, so they are not for translating. */
  private static final String LATER = "Parlor is still working on that. Ask again with: ";

  private static final String ASK = "parlor answer ";
  private static final Pattern ASKING = Pattern.compile(ASK + "(\\d{1,18})");

  private record Answer(List<String> lines, CompletableFuture<Boolean> done) {}

  private final Commands commands;
  private final Inbox inbox;
  private final Logger log;
  private final NavigableMap<Long, Answer> late = new TreeMap<>();

  RemoteCommands(Commands commands, Inbox inbox, Logger log) {
    this.commands = commands;
    this.inbox = inbox;
    this.log = log;
  }

  List<String> run(HostSender sender, String line) {
    Matcher asking = ASKING.matcher(line);
    if (asking.matches()) {
      return lateAnswer(Long.parseLong(asking.group(1)));
    }
    List<String> lines = new ArrayList<>();
    CompletableFuture<Boolean> done =
        commands.run(sender, line, text -> text.show("", shown -> lines.add(plain(shown))));
    long id = commands.lastId();
    if (!done.isDone()) {
      inbox.takeReply(id, PATIENCE).ifPresent(commands::answer);
    }
    if (done.isDone()) {
      return lines;
    }
    late.put(id, new Answer(lines, done));
    if (late.size() > KEPT) {
      late.pollFirstEntry();
    }
    var unused =
        done.thenRun(() -> lines.forEach(text -> log.info("Answer {} for RCON: {}", id, text)));
    return lateAnswer(id);
  }

  private List<String> lateAnswer(long id) {
    Answer answer = late.get(id);
    if (answer == null) {
      return List.of("There is no answer " + id + " any more. Look for it in the server's log.");
    }
    return answer.done.isDone() ? answer.lines : List.of(LATER + ASK + id);
  }

  private static String plain(Component text) {
    return PlainTextComponentSerializer.plainText().serialize(text);
  }
}
