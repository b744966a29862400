package io.github.parlormc.bridge.wire;

import io.github.parlormc.bridge.geometry.Extent;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Point;
import io.github.parlormc.bridge.geometry.Pos;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A message to the sidecar. Every {@code at} is a time on the sidecar's clock. */
public sealed interface Up extends Message {
  /** Somebody who is online. */
  record Player(UUID id, String name) {}

  /**
   * Who gave a command or clicked, with the declared nodes they hold. Only a player has an id.
   *
   * @param hindrance why they may not be taken anywhere just now
   */
  record Sender(
      @OptionalField @Nullable UUID id,
      String name,
      Location location,
      List<String> permissions,
      @OptionalField @Nullable String hindrance) {
    public Sender(@Nullable UUID id, String name, Location location, List<String> permissions) {
      this(id, name, location, permissions, null);
    }
  }

  /** Opens a session. */
  record Hello(String version, String host, String minecraft) implements Up {}

  /** Shows that the bridge is alive, and whether players are kept from playing all the same. */
  record Beat(boolean stalled) implements Up {}

  /** One page of the held parts' hashes and kinds, by key. */
  record Holding(Map<String, String> parts, Map<String, String> kinds) implements Up {}

  /** Everybody who is online. It ends the bridge's side of the handshake. */
  record Roster(List<Player> players) implements Up {}

  /** A player logged in. */
  record Join(Player player) implements Up {}

  /** A player logged out. */
  record Quit(Player player) implements Up {}

  /** A command line, without its slash, and the players whom its sender can't see. */
  record Command(
      long id,
      long at,
      Sender sender,
      String line,
      Map<String, List<Player>> selected,
      List<UUID> hidden)
      implements Up {}

  /** A command line that is still being typed. */
  record Complete(long id, Sender sender, String line, List<UUID> hidden) implements Up {}

  /** A click on a block of a target. */
  record Click(long at, Sender sender, String key, String hash, Pos pos) implements Up {}

  /** A click on a menu's button. */
  record Choice(long at, Sender sender, String key, String hash, int slot) implements Up {}

  /** A player closed a menu. */
  record Dismiss(long at, Player player, String key, String hash) implements Up {}

  /** The main world, every world that the server has, and the ids of the loaded ones by name. */
  record Server(String mainWorld, List<String> worlds, Map<String, String> loaded) implements Up {}

  /** Everybody who has things of their own that are still to be given back. */
  record Owed(List<Player> players) implements Up {}

  /** A loaded chunk of a ground lacks its stamp, so nothing is drawn there. */
  record Unstamped(String key, String hash) implements Up {}

  /** An action that a guard denied and relays, with the key of the token held, or "". */
  record Attempt(
      long at,
      Sender sender,
      String key,
      String hash,
      String token,
      String action,
      @OptionalField @Nullable Pos pos)
      implements Up {}

  /** A click on an entity. */
  record Touched(long at, Sender sender, String key, String hash, String token) implements Up {}

  /** An entity was killed. */
  record Slain(String key, String hash) implements Up {}

  /** A click by the player of an aim. */
  record Aimed(long at, Sender sender, String key, String hash, Sight sight) implements Up {
    /** A line from the eyes. {@code along} is one block long. */
    public record Sight(Point from, Point along) {}
  }

  /** A player left a seat. */
  record Stood(Player player, String key, String hash) implements Up {}

  /** A sign or an entity bears a mark. It is answered as a command is. */
  record Marked(long id, Sender sender, Bearer marked) implements Up {
    /** A sign with its lines, or an entity with its tag and name. */
    public record Bearer(
        Location at,
        @OptionalField @Nullable List<String> lines,
        @OptionalField @Nullable UUID entity,
        @OptionalField @Nullable String tag,
        @OptionalField @Nullable String name) {}
  }

  /** One page of the details that a read asked for. All come before its {@link Region}. */
  record Found(long id, List<Specimen> entities, List<Contents> contents) implements Up {
    /** An entity, and the space in which it is seen. */
    public record Specimen(
        UUID id,
        Location at,
        @OptionalField @Nullable UUID rides,
        String snapshot,
        String type,
        @OptionalField @Nullable String name,
        List<String> tags,
        @OptionalField @Nullable String team,
        Extent body,
        boolean creature) {}
  }

  /** An errand has had its one chance, or a restore or a release is saved. */
  record Done(String key, String hash) implements Up {}

  /** The keys of the zones that a player is now in. */
  record Moved(Sender sender, List<String> zones) implements Up {}

  /** A player died. */
  record Died(Player player, Location location) implements Up {}

  /** Answers a read, with the world's height and the chunk's stamps, or with an error. */
  record Region(
      long id,
      int minY,
      int maxY,
      @OptionalField @Nullable Volume volume,
      List<Pos> blockEntities,
      List<String> stamps,
      @OptionalField @Nullable String error)
      implements Up {}

  /** Says why a part could not be carried out in full. */
  record Problem(String key, String reason) implements Up {}
}
