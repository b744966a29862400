package io.github.parlormc.bridge.wire;

import com.google.gson.annotations.SerializedName;
import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Point;
import io.github.parlormc.bridge.geometry.Pos;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Something that the sidecar wants to be so until it says otherwise. A record's name, in lower
 * case, is its kind on the wire.
 */
public sealed interface Part {
  /**
   * Blocks in a world. Where parts overlap, the higher layer shows. The revision serves only to
   * change the part's hash.
   */
  record Blocks(
      String world, Pos origin, int layer, Volume volume, List<Contents> contents, int revision)
      implements Part {
    public Blocks {
      requireInWorld(origin);
    }

    public Blocks(String world, Pos origin, int layer, Volume volume) {
      this(world, origin, layer, volume, List.of(), 0);
    }

    public Box box() {
      Pos size = volume.size();
      return new Box(origin, origin.plus(size.x() - 1, size.y() - 1, size.z() - 1));
    }

    public String at(int x, int y, int z) {
      return volume.at(x - origin.x(), y - origin.y(), z - origin.z());
    }

    /**
     * Fills a row that runs east from a position with the first of some parts that says anything.
     */
    public static void read(
        List<Blocks> topFirst, String[] row, int x, int y, int z, String under) {
      Arrays.fill(row, under);
      for (int i = topFirst.size() - 1; i >= 0; i--) {
        Blocks part = topFirst.get(i);
        part.volume.overlay(row, x - part.origin.x(), y - part.origin.y(), z - part.origin.z());
      }
    }
  }

  /** The words on a sign that some blocks draw, or the owner of a player head. */
  record Sign(String world, Pos pos, List<Line> lines) implements Part {}

  /** Blocks to be put back once. Where restores overlap, the later {@code since} wins. */
  record Restore(String world, Pos origin, Volume volume, List<Contents> contents, long since)
      implements Part {
    public Restore {
      requireInWorld(origin);
    }

    /** The same blocks, under every layer. */
    public Blocks blocks() {
      return new Blocks(world, origin, Integer.MIN_VALUE, volume, contents, 0);
    }
  }

  /**
   * A box in which a room draws. Nothing is drawn in a chunk of it that lacks the stamp. With
   * {@code evict}, creatures are moved out of it as a chunk is stamped.
   */
  record Ground(String world, Box box, String stamp, boolean evict) implements Part {
    public Ground {
      requireInWorld(box.min());
      requireInWorld(box.max());
      if (Math.max(box.size().x(), box.size().z()) > Volume.MAX_SIDE
          || !stamp.matches("[\\w-]{1,64}")) {
        throw new IllegalArgumentException("a ground is too wide, or its stamp is not one word");
      }
    }
  }

  /**
   * The owner's rules for all games.
   *
   * @param worlds those from which players may join, or none for all
   * @param commands what may be typed in a match besides Parlor's own commands, in lower case
   * @param commandsExempt the declared node whose holders may type anything there
   * @param worldsExempt the declared node whose holders may enter a match's world
   */
  record Policy(
      List<String> worlds, List<String> commands, String commandsExempt, String worldsExempt)
      implements Part {}

  /** What may happen in a box. The guard of highest priority that names an action decides it. */
  record Guard(
      String world,
      Box box,
      int priority,
      List<String> allow,
      List<String> deny,
      List<String> relay,
      List<UUID> entities,
      @OptionalField @Nullable String exempt,
      @OptionalField @Nullable Text notice)
      implements Part {
    /** A guard of blocks alone. */
    public Guard(
        String world,
        Box box,
        int priority,
        List<String> allow,
        List<String> deny,
        List<String> relay,
        @Nullable String exempt,
        @Nullable Text notice) {
      this(world, box, priority, allow, deny, relay, List.of(), exempt, notice);
    }
  }

  /**
   * A box whose blocks can be clicked from afar, and through those of {@code through}. The revision
   * serves only to change the part's hash.
   */
  record Target(
      String world, Box box, @OptionalField @Nullable Box through, int reach, int revision)
      implements Part {
    public Target(String world, Box box, @Nullable Box through, int reach) {
      this(world, box, through, reach, 0);
    }
  }

  /** A player's stay at a site, with what they are lent within {@code range} blocks of it. */
  record Visit(
      UUID player,
      long since,
      String world,
      Box site,
      int range,
      @OptionalField @Nullable Location entrance,
      boolean fly,
      boolean shield,
      boolean stash,
      boolean spectate,
      @OptionalField @Nullable String team,
      @OptionalField @Nullable String exit)
      implements Part {
    /** Everywhere within range of the site. */
    public Box area() {
      return site.grow(range);
    }
  }

  /** A chest window that a player has open. */
  record Menu(UUID player, Text title, int rows, List<Button> buttons) implements Part {
    /** An item, by its key, that stands for a choice. */
    public record Button(int slot, String item, Text name, List<Text> lore, int count) {}
  }

  /** The edges of a box, shown to one player. */
  record Outline(UUID player, String world, Box box) implements Part {}

  /**
   * A world that the bridge makes once it holds all its blueprints, and deletes unless it is kept.
   */
  record World(
      String name,
      int blueprints,
      @OptionalField @Nullable String template,
      List<String> layers,
      int bottom,
      Pos spawn,
      boolean pvp,
      boolean keep)
      implements Part {
    public World {
      requireInWorld(new Pos(0, bottom, 0));
      requireInWorld(new Pos(0, bottom + layers.size(), 0));
      requireInWorld(spawn);
    }
  }

  /** Blocks that a world is generated with. */
  record Blueprint(String world, Pos origin, Volume volume) implements Part {
    public Blueprint {
      requireInWorld(origin);
    }

    /** The same blocks, under every other layer. */
    public Blocks blocks() {
      return new Blocks(world, origin, Integer.MIN_VALUE, volume);
    }
  }

  /** What a stashed player carries and wears. */
  record Hands(
      UUID player,
      List<Token> tokens,
      @OptionalField @Nullable Token head,
      @OptionalField @Nullable Token chest,
      @OptionalField @Nullable Token legs,
      @OptionalField @Nullable Token feet)
      implements Part {}

  /** How fast a stashed player walks. */
  record Pace(UUID player, float speed) implements Part {}

  /** The panel at the right of some players' screens. */
  record Sidebar(List<UUID> players, Text title, List<Line> lines) implements Part {}

  /** A line on a boss bar. */
  record Banner(UUID player, Text text) implements Part {}

  /** The picture on some players' maps: 128 by 128 map colours, in base64. */
  record Chart(List<UUID> players, Box area, String pixels) implements Part {}

  /** A creature or a thing. Only one that {@code hunts}, within that many blocks, can be harmed. */
  record Entity(
      String type,
      Location at,
      @OptionalField @Nullable Text name,
      @OptionalField @Nullable String item,
      @OptionalField @Nullable String block,
      @OptionalField @Nullable Point size,
      boolean sheared,
      int hunts,
      @OptionalField @Nullable Walk walk)
      implements Part {
    /** An entity that has neither a block nor a size. */
    public Entity(
        String type,
        Location at,
        @Nullable Text name,
        @Nullable String item,
        boolean sheared,
        int hunts,
        @Nullable Walk walk) {
      this(type, at, name, item, null, null, sheared, hunts, walk);
    }

    /** A straight way over the ground, between two times in Unix milliseconds. */
    public record Walk(Location to, long from, long until) {}
  }

  /** Somebody's entity and those that ride it, kept at an offset from where they were found. */
  record Adopted(
      String world,
      Box box,
      List<Member> members,
      Point offset,
      @OptionalField @Nullable String custody,
      int revision)
      implements Part {
    public Adopted {
      requireInWorld(box.min());
      requireInWorld(box.max());
      members.forEach(member -> requireInWorld(member.at().plus(offset).block()));
    }

    /** An entity as it was found. */
    public record Member(
        UUID id, Location at, @OptionalField @Nullable UUID rides, String snapshot) {}
  }

  /** Where a player sits, and where they stand afterwards. */
  record Seat(UUID player, Location at, Location exit) implements Part {}

  /** A player whose every click is reported. The revision serves only to change the part's hash. */
  record Aim(UUID player, int revision) implements Part {}

  /** A sign's first line, or an entity's tag, that the sidecar wants to hear of. */
  record Mark(@OptionalField @Nullable String sign, @OptionalField @Nullable String tag)
      implements Part {}

  /** A box, cut down to a polygon of x and z if it has one, whose visitors are reported. */
  record Zone(String world, Box box, List<List<Double>> polygon) implements Part {}

  /** A console command, or an event for other plugins, to be done at most once. */
  record Errand(
      @OptionalField @Nullable String command,
      @OptionalField @Nullable UUID player,
      @OptionalField @Nullable String event,
      Map<String, String> data)
      implements Part {}

  /** A command that the sidecar answers. */
  record Command(String name, String description) implements Part {}

  /** A permission node, and who has it unless the owner says otherwise. */
  record Permission(String node, String description, Grant grant, List<String> children)
      implements Part {
    /** Who has a node by default. */
    public enum Grant {
      @SerializedName("everyone")
      EVERYONE,
      @SerializedName("op")
      OP,
      @SerializedName("nobody")
      NOBODY
    }
  }

  /**
   * Stands for a part that this bridge can't read, so that the others in its message still count.
   */
  record Unreadable(String reason) implements Part {}

  /** Far enough for any world, and near enough that counting up from there ends. */
  private static void requireInWorld(Pos pos) {
    if (!new Box(new Pos(-1 << 25, -4096, -1 << 25), new Pos(1 << 25, 4096, 1 << 25))
        .contains(pos)) {
      throw new IllegalArgumentException(pos + " is beyond any world");
    }
  }
}
