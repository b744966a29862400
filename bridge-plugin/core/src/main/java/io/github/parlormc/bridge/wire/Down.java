package io.github.parlormc.bridge.wire;

import com.google.gson.annotations.SerializedName;
import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Location;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A message from the sidecar. */
public sealed interface Down extends Message {
  /** Asks the bridge to start a session. */
  record Call() implements Down {}

  /** Accepts a hello. The clock is the sidecar's own, in milliseconds. */
  record Welcome(String version, long clock) implements Down {}

  /** Shows that the sidecar is alive. */
  record Beat(long clock) implements Down {}

  /** Changes the parts that the bridge holds. */
  record Scene(List<Entry> put, List<String> remove) implements Down {}

  /** Says that the bridge now holds the whole scene. */
  record Synced() implements Down {}

  /** Shows words to a player, if they have the permission or none is named. */
  record Say(UUID player, Place place, Text text, @OptionalField @Nullable String permission)
      implements Down {
    /** Where on the screen words go. */
    public enum Place {
      @SerializedName("chat")
      CHAT,
      @SerializedName("action_bar")
      ACTION_BAR,
      @SerializedName("title")
      TITLE
    }
  }

  /** Sends a line of chat to everybody in a world. */
  record Broadcast(String world, Text text) implements Down {}

  /** Moves a player, who with {@code hover} arrives flying if they may fly. */
  record Teleport(UUID player, Location to, boolean hover) implements Down {}

  /** Moves a player to a world's spawn. */
  record ToSpawn(UUID player, String world, boolean ifElsewhere) implements Down {}

  /** Plays a sound, by its key, to a player. */
  record Sound(UUID player, String key) implements Down {}

  /** Answers a command. */
  record Reply(long id, boolean ok, List<Text> lines) implements Down {}

  /** Offers endings for the last word of a command. */
  record Completions(long id, List<String> options) implements Down {}

  /**
   * Asks for the blocks of a box within one chunk, and with {@code details} for its entities and
   * what its blocks hold.
   *
   * @param raw answers at once, where any other read waits until the chunk is as described
   * @param stamp is first written into the chunk, if a ground there has it
   */
  record Read(
      long id,
      String world,
      Box box,
      boolean details,
      boolean raw,
      @OptionalField @Nullable String stamp)
      implements Down {
    public Read(long id, String world, Box box, boolean details) {
      this(id, world, box, details, false, null);
    }

    public Read(long id, String world, Box box) {
      this(id, world, box, false);
    }
  }
}
