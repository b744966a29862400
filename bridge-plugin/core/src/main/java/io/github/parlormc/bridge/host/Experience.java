package io.github.parlormc.bridge.host;

/** A level, and the share of the way to the next. */
public record Experience(int level, float progress) {
  public static final Experience NONE = new Experience(0, 0);

  /** Adds the points that each stands for, since levels cost more the higher they are. */
  public Experience plus(Experience other) {
    if (points() == 0 || other.points() == 0) {
      return other.points() == 0 ? this : other;
    }
    double points = points() + other.points();
    int reached = Math.max(level, other.level);
    while (reached < Integer.MAX_VALUE && pointsFor(reached + 1.0) <= points) {
      reached++;
    }
    return new Experience(
        reached, (float) Math.min(1, (points - pointsFor(reached)) / cost(reached)));
  }

  private double points() {
    return pointsFor(level) + Math.round(progress * cost(level));
  }

  private static double cost(int level) {
    return pointsFor(level + 1.0) - pointsFor(level);
  }

  /** Minecraft's own curve. */
  private static double pointsFor(double level) {
    if (level <= 16) {
      return level * level + 6 * level;
    }
    return level <= 31
        ? 2.5 * level * level - 40.5 * level + 360
        : 4.5 * level * level - 162.5 * level + 2220;
  }
}
