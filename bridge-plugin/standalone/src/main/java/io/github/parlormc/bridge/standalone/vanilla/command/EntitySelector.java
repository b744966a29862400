package io.github.parlormc.bridge.standalone.vanilla.command;

import io.github.parlormc.bridge.standalone.vanilla.RefusedException;
import io.github.parlormc.bridge.standalone.vanilla.entity.StaticEntity;
import io.github.parlormc.bridge.standalone.vanilla.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.minestom.server.coordinate.Point;

/**
 * Finds entities by a UUID, or by {@code @e} or {@code @n} with a few of their options. Neither
 * finds players.
 */
final class EntitySelector {
  private static final Pattern SELECTOR = Pattern.compile("@([en])(?:\\[(.*)])?");
  private static final Pattern OPTION =
      Pattern.compile("\\s*(\\w+)\\s*=\\s*(!?)(?:\"([^\"]*)\"|([^,\"]*?))\\s*(?:,|$)");
  private static final Pattern ID =
      Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

  private EntitySelector() {}

  static boolean reads(String word) {
    return word.startsWith("@e") || word.startsWith("@n") || ID.matcher(word).matches();
  }

  /** Those of a world that match, nearest first. It refuses if there are none. */
  static List<StaticEntity> select(String word, World world, Point from) {
    Matcher selector = SELECTOR.matcher(word);
    Stream<StaticEntity> found =
        world.staticEntities().all().stream()
            .sorted(
                Comparator.comparingDouble(staticEntity -> staticEntity.getDistanceSquared(from)));
    if (ID.matcher(word).matches()) {
      found = found.filter(staticEntity -> staticEntity.getUuid().equals(UUID.fromString(word)));
    } else if (selector.matches()) {
      found =
          narrow(
              found,
              Objects.requireNonNullElse(selector.group(2), ""),
              from,
              selector.group(1).equals("n") ? 1 : Integer.MAX_VALUE);
    } else {
      throw new RefusedException("Invalid selector '" + word + "'; use @e, @n or a UUID");
    }
    List<StaticEntity> staticEntities = found.toList();
    if (staticEntities.isEmpty()) {
      throw new RefusedException("No entity was found");
    }
    return staticEntities;
  }

  private static Stream<StaticEntity> narrow(
      Stream<StaticEntity> all, String options, Point from, int usualLimit) {
    Stream<StaticEntity> found = all;
    long limit = usualLimit;
    Matcher option = OPTION.matcher(options);
    for (int at = 0; at < options.length(); at = option.end()) {
      if (!option.region(at, options.length()).lookingAt()) {
        throw new RefusedException("Invalid options '" + options.substring(at) + "'");
      }
      String key = option.group(1);
      String value = Objects.requireNonNullElse(option.group(3), option.group(4));
      if (key.equals("limit") && value.matches("[1-9]\\d{0,8}")) {
        limit = Integer.parseInt(value);
      } else if (!key.equals("sort") || !value.equals("nearest")) {
        Predicate<StaticEntity> test = test(key, value, from);
        found = found.filter(option.group(2).isEmpty() ? test : test.negate());
      }
    }
    return found.limit(limit);
  }

  private static Predicate<StaticEntity> test(String key, String value, Point from) {
    return switch (key) {
      case "tag" -> staticEntity -> staticEntity.tags().contains(value);
      case "name" -> staticEntity -> value.equals(staticEntity.name());
      case "type" ->
          staticEntity ->
              staticEntity
                  .getEntityType()
                  .name()
                  .equals(value.contains(":") ? value : "minecraft:" + value);
      default -> {
        if (!key.equals("distance") || !value.matches("\\.\\.\\d+(\\.\\d+)?")) {
          throw new RefusedException(
              "Unknown option '%s=%s'; this server has tag, name, type, distance=..<n>, limit and sort=nearest"
                  .formatted(key, value));
        }
        double reach = Double.parseDouble(value.substring(2));
        yield staticEntity -> staticEntity.getDistance(from) <= reach;
      }
    };
  }
}
