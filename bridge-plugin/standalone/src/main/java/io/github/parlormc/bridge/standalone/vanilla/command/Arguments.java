package io.github.parlormc.bridge.standalone.vanilla.command;

import io.github.parlormc.bridge.standalone.vanilla.RefusedException;
import io.github.parlormc.bridge.standalone.vanilla.block.BlockStates;
import io.github.parlormc.bridge.standalone.vanilla.player.OnlinePlayers;
import io.github.parlormc.bridge.standalone.vanilla.storage.Snbt;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.block.Block;
import net.minestom.server.utils.block.BlockUtils;

/**
 * Reads a command's words from left to right, and throws a {@link RefusedException} at a bad one.
 */
final class Arguments {
  private static final Pattern INTEGER = Pattern.compile("-?\\d{1,9}");
  private static final Pattern NUMBER = Pattern.compile("-?(\\d{1,9}(\\.\\d*)?|\\.\\d+)");

  /** White space, a bracket or a brace, or a value in quotes, in which those don't count. */
  private static final Pattern TOKEN =
      Pattern.compile("\\s+|[\\[\\]{}]|(?<=[:,=\\[] ?)([\"'])(?:\\\\.|(?!\\1).)*+\\1");

  private final CommandSource source;
  private final OnlinePlayers onlinePlayers;
  private final String usage;
  private final List<String> words;
  private int next;

  Arguments(CommandSource source, OnlinePlayers onlinePlayers, String usage, List<String> words) {
    this.source = source;
    this.onlinePlayers = onlinePlayers;
    this.usage = usage;
    this.words = words;
  }

  /** Splits a line at white space, other than within brackets or braces. */
  static List<String> split(String line) {
    List<String> words = new ArrayList<>();
    Matcher token = TOKEN.matcher(line);
    int start = 0;
    int depth = 0;
    while (token.find()) {
      char first = line.charAt(token.start());
      if (first == '[' || first == '{') {
        depth++;
      } else if (first == ']' || first == '}') {
        depth = Math.max(0, depth - 1);
      } else if (Character.isWhitespace(first) && depth == 0) {
        words.add(line.substring(start, token.start()));
        start = token.end();
      }
    }
    words.add(line.substring(start));
    return words;
  }

  int left() {
    return words.size() - next;
  }

  /** Refuses unless the words that are left number one of these. */
  void expect(Integer... counts) {
    if (!List.of(counts).contains(left())) {
      throw misuse();
    }
  }

  RefusedException misuse() {
    return new RefusedException("Usage: " + usage);
  }

  String word() {
    return words.get(next++);
  }

  String peek() {
    return words.get(next);
  }

  String rest() {
    String rest = String.join(" ", words.subList(next, words.size()));
    next = words.size();
    return rest;
  }

  Player player() {
    String name = word();
    if (name.equals("@s")) {
      return source.self();
    }
    Player player = onlinePlayers.find(name);
    if (player == null) {
      throw new RefusedException("No player was found: " + name);
    }
    return player;
  }

  int integer() {
    String word = word();
    if (!INTEGER.matcher(word).matches()) {
      throw new RefusedException("Invalid integer '" + word + "'");
    }
    return Integer.parseInt(word);
  }

  double number() {
    return number(word());
  }

  /** A number, or with a tilde an offset from {@code base}. */
  double relative(double base) {
    if (!isRelative()) {
      return number();
    }
    String offset = word().substring(1);
    return offset.isEmpty() ? base : base + number(offset);
  }

  /** A place to stand, where a whole x or z means the middle of that block. */
  Point point() {
    Pos base = source.position();
    return new Vec(centred(base.x()), relative(base.y()), centred(base.z()));
  }

  Point blockPosition() {
    Pos base = source.position();
    return new Vec(whole(base.x()), whole(base.y()), whole(base.z()));
  }

  CompoundBinaryTag data() {
    return data(word());
  }

  /** A state, and perhaps its data in braces. */
  Block block() {
    String word = word();
    int brace = word.indexOf('{');
    String state = brace < 0 ? word : word.substring(0, brace);
    Block block = BlockStates.parse(state);
    if (block == null) {
      throw new RefusedException("Unknown block type or state '" + state + "'");
    }
    return brace < 0 ? block : block.withNbt(data(word.substring(brace)));
  }

  /** Matches the blocks of a kind that have the properties that are named. */
  Predicate<Block> blockFilter() {
    String word = peek();
    Block wanted = block();
    Set<String> named =
        BlockUtils.parseProperties(word.substring(Math.max(0, word.indexOf('[')))).keySet();
    return block ->
        block.id() == wanted.id()
            && named.stream()
                .allMatch(key -> Objects.equals(block.getProperty(key), wanted.getProperty(key)));
  }

  private static CompoundBinaryTag data(String text) {
    try {
      return Snbt.read(text);
    } catch (IllegalArgumentException e) {
      throw new RefusedException("Invalid data: " + e.getMessage());
    }
  }

  private double centred(double base) {
    return INTEGER.matcher(words.get(next)).matches() ? integer() + 0.5 : relative(base);
  }

  private double whole(double base) {
    return isRelative() ? Math.floor(relative(base)) : integer();
  }

  private boolean isRelative() {
    return words.get(next).startsWith("~");
  }

  private static double number(String word) {
    if (!NUMBER.matcher(word).matches()) {
      throw new RefusedException("Invalid number '" + word + "'");
    }
    return Double.parseDouble(word);
  }
}
