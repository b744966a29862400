package io.github.parlormc.bridge.host;

import io.github.parlormc.bridge.geometry.Location;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One of the {@link EntityStore}, or a copy of one. Called on the server thread. */
public interface WorldEntity {
  /**
   * What a builder can tell an entity by.
   *
   * @param type an entity type's key, with its namespace
   * @param name its custom name without formatting, if it has one
   * @param team the name of its team on the main scoreboard, if it has one
   */
  record Traits(
      String type, @Nullable String name, List<String> tags, @Nullable String team, Shape shape) {
    private static final Pattern VEHICLE = Pattern.compile(".*(minecart|boat|raft)");
    private static final Pattern FURNITURE =
        Pattern.compile(
            ".*(:armor_stand|:mannequin|item_frame|:painting|_display|:interaction|:marker|:end_crystal|:leash_knot)");

    /** Whether it stays where a builder put it. */
    public boolean isFurniture() {
      return FURNITURE.matcher(type).matches();
    }

    public boolean isCreature() {
      return !isFurniture() && !VEHICLE.matcher(type).matches();
    }
  }

  UUID id();

  /** False once it has died, been removed, or gone with its chunk or world. */
  boolean isPresent();

  Location location();

  Traits traits();

  /** All of it but its passengers, in a form that later versions can read. */
  String snapshot();

  /** What it rides, unless that is nothing or a player. */
  @Nullable WorldEntity vehicle();

  /** What rides it directly, players aside. */
  List<? extends WorldEntity> passengers();

  /** Has it ride another entity of its world, or with null get off. No guard stops it. */
  void ride(@Nullable WorldEntity vehicle);

  /**
   * Moves one that rides nothing, with its passengers, to a place in a loaded chunk of its world,
   * and leaves it at rest there. No guard stops it.
   */
  void moveTo(Location to);

  /** Takes it out of the world with no death and no drops, not even a container's items. */
  void remove();
}
