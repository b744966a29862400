package io.github.parlormc.bridge.standalone.vanilla.command;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The command with which PlaceholderAPI lets an owner try a placeholder. */
public final class PlaceholderCommand {
  /** Finds the value of a placeholder, or null if there is none of that name. */
  public interface Values {
    @Nullable String get(@Nullable UUID player, String name);
  }

  private static final Pattern PLACEHOLDER = Pattern.compile("(?i)%parlor_([^%]*)%");

  private final Values values;

  public PlaceholderCommand(Values values) {
    this.values = values;
  }

  List<VanillaCommand> commands() {
    return List.of(new VanillaCommand("papi", "parse <player>|me|--null <text>", this::parse));
  }

  private CompletableFuture<String> parse(CommandSource source, Arguments words) {
    if (words.left() < 3 || !words.word().equals("parse")) {
      throw words.misuse();
    }
    UUID player =
        switch (words.peek()) {
          case "me", "--null" -> words.word().equals("me") ? source.self().getUuid() : null;
          default -> words.player().getUuid();
        };
    return completedFuture(
        PLACEHOLDER
            .matcher(words.rest())
            .replaceAll(
                found ->
                    Matcher.quoteReplacement(
                        requireNonNullElse(values.get(player, found.group(1)), found.group()))));
  }
}
