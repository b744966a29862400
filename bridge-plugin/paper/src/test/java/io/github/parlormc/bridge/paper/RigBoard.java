package io.github.parlormc.bridge.paper;

import io.papermc.paper.scoreboard.numbers.NumberFormat;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.kyori.adventure.text.Component;
import org.bukkit.scoreboard.Criteria;
import org.bukkit.scoreboard.DisplaySlot;
import org.bukkit.scoreboard.Objective;
import org.bukkit.scoreboard.RenderType;
import org.jspecify.annotations.Nullable;
import org.mockbukkit.mockbukkit.scoreboard.ObjectiveMock;
import org.mockbukkit.mockbukkit.scoreboard.ScoreMock;
import org.mockbukkit.mockbukkit.scoreboard.ScoreboardMock;

/** The mock scoreboard, with lines that have names of their own. */
final class RigBoard extends ScoreboardMock {
  private final Map<String, Line> lines = new HashMap<>();
  private final Map<String, ObjectiveMock> objectives = new HashMap<>();
  private @Nullable NumberFormat numbers;

  /** The title and the lines as a client shows them, with each score unless that is hidden. */
  List<String> sidebar() {
    Objective shown = getObjective(DisplaySlot.SIDEBAR);
    if (shown == null) {
      return List.of();
    }
    return Stream.concat(
            Stream.of(RigServer.plain(shown.displayName())),
            lines.values().stream()
                .sorted(Comparator.comparingInt(Line::getScore).reversed())
                .map(line -> line.text + (NumberFormat.blank().equals(numbers) ? "" : " #")))
        .toList();
  }

  @Override
  public ObjectiveMock registerNewObjective(
      String name, Criteria criteria, @Nullable Component title) {
    ObjectiveMock objective =
        new ObjectiveMock(this, name, title, criteria, RenderType.INTEGER) {
          @Override
          public void numberFormat(@Nullable NumberFormat format) {
            numbers = format;
          }

          @Override
          public boolean isRegistered() {
            return objectives.containsKey(name);
          }

          // As on Paper, it is of no more use afterwards.
          @Override
          public void unregister() {
            if (objectives.remove(name) == null) {
              throw new IllegalStateException("Unregistered scoreboard component");
            }
            clearSlot(DisplaySlot.SIDEBAR);
            lines.clear();
          }

          @Override
          public ScoreMock getScore(String entry) {
            return lines.computeIfAbsent(entry, unused -> new Line(this, entry));
          }
        };
    objectives.put(name, objective);
    return objective;
  }

  @Override
  public @Nullable ObjectiveMock getObjective(String name) {
    return objectives.get(name);
  }

  @Override
  public void resetScores(String entry) {
    lines.remove(entry);
  }

  private static final class Line extends ScoreMock {
    String text;

    Line(ObjectiveMock objective, String entry) {
      super(objective, entry);
      text = entry;
    }

    @Override
    public void customName(@Nullable Component name) {
      text = name == null ? getEntry() : RigServer.plain(name);
    }
  }
}
