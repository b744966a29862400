package io.github.parlormc.bridge.host;

/** What {@link HostPlayer#sit} put a player on. Called on the server thread. */
public interface Mount {
  /** False once it has been removed, or has gone with its chunk or world. */
  boolean isPresent();

  /** Whether the player still rides it. Sneaking and being teleported both get them off. */
  boolean isRidden();

  /** Takes it out of the world, leaving the player on foot about where they sat. */
  void remove();
}
