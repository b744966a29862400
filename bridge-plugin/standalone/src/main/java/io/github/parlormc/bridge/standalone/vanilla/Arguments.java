package io.github.parlormc.bridge.standalone.vanilla;

import java.util.List;
import java.util.regex.Pattern;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.block.Block;

/** Reads a command's words from left to right, and throws a {@link Refusal} at a bad one. */
final class Arguments {
  private static final Pattern INTEGER = Pattern.compile("-?\\d{1,9}");
  private static final Pattern NUMBER = Pattern.compile("-?(\\d{1,9}(\\.\\d*)?|\\.\\d+)");

  private final Source source;
  private final Roster roster;
  private final String usage;
  private final List<String> words;
  private int next;

  Arguments(Source source, Roster roster, String usage, List<String> words) {
    this.source = source;
    this.roster = roster;
    this.usage = usage;
    this.words = words;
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

  Refusal misuse() {
    return new Refusal("Usage: " + usage);
  }

  String word() {
    return words.get(next++);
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
    Player player = roster.find(name);
    if (player == null) {
      throw new Refusal("No player was found: " + name);
    }
    return player;
  }

  int integer() {
    String word = word();
    if (!INTEGER.matcher(word).matches()) {
      throw new Refusal("Invalid integer '" + word + "'");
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

  Block block() {
    String state = word();
    Block block = BlockStates.parse(state);
    if (block == null) {
      throw new Refusal("Unknown block type or state '" + state + "'");
    }
    return block;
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
      throw new Refusal("Invalid number '" + word + "'");
    }
    return Double.parseDouble(word);
  }
}
