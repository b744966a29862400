package io.github.parlormc.bridge.wire;

import com.google.gson.annotations.SerializedName;
import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Something that the sidecar wants to be so until it says otherwise. A record's name, in lower
 * case, is its kind on the wire.
 */
public sealed interface Part {
  /** Blocks in a world. Where parts overlap, the higher layer shows. */
  record Blocks(String world, Pos origin, int layer, Volume volume) implements Part {
    public Box box() {
      Pos size = volume.size();
      return new Box(origin, origin.plus(size.x() - 1, size.y() - 1, size.z() - 1));
    }

    public String at(int x, int y, int z) {
      return volume.at(x - origin.x(), y - origin.y(), z - origin.z());
    }
  }

  /** What may happen in a box. The guard of highest priority that names an action decides it. */
  record Guard(
      String world,
      Box box,
      int priority,
      List<String> allow,
      List<String> deny,
      @Omissible @Nullable Text notice)
      implements Part {}

  /**
   * A box whose blocks can be clicked from afar, and through those of {@code through}. The revision
   * serves only to change the part's hash.
   */
  record Target(String world, Box box, @Omissible @Nullable Box through, int reach, int revision)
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
      @Omissible @Nullable Location entrance,
      boolean fly,
      boolean shield)
      implements Part {}

  /** A chest window that a player has open. */
  record Menu(UUID player, Text title, int rows, List<Button> buttons) implements Part {
    /** An item, by its key, that stands for a choice. */
    public record Button(int slot, String item, Text name) {}
  }

  /** The edges of a box, shown to one player. */
  record Outline(UUID player, String world, Box box) implements Part {}

  /** A command that the sidecar answers. */
  record Command(String name, String description) implements Part {}

  /** A permission node, and who has it unless the owner says otherwise. */
  record Permission(String node, String description, Grant grant) implements Part {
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
}
