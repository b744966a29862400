package io.github.parlormc.bridge.host;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.PlayerIdentity;
import io.github.parlormc.bridge.wire.Text;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import net.kyori.adventure.text.Component;
import org.jspecify.annotations.Nullable;

/** An online player. Called on the server thread. */
public interface HostPlayer extends HostSender {
  UUID id();

  @Override
  String locale();

  /** What the client calls itself, such as "vanilla", if it has said. */
  @Nullable String brand();

  /**
   * Whether the player comes through Geyser. Its brand covers linked accounts, and Floodgate's
   * UUIDs a proxy that withholds the brand.
   */
  default boolean isBedrock() {
    return "Geyser".equals(brand()) || id().getMostSignificantBits() == 0;
  }

  /** A line of chat as this player reads it. Bedrock has no links, and so a form of its own. */
  default Text reading(Text line) {
    return (isBedrock() ? line.in("bedrock") : line).in(locale());
  }

  @Override
  default void send(Text line) {
    reading(line).show(locale(), this::send);
  }

  /** How far the eyes are above the feet, in the player's present pose. */
  double eyeHeight();

  MovementState motion();

  /** Changes the game mode, given in lower case, unless another plugin refuses. */
  void setMode(String mode);

  default boolean isSpectator() {
    return motion().mode().equals("spectator");
  }

  /** How many blocks the player has fallen since they last stood, swam or flew. */
  double fallDistance();

  boolean isGliding();

  boolean isBurning();

  /** Whether the player has less air than they can hold. */
  boolean isShortOfAir();

  /** False if a plugin hides the other player from this one. */
  boolean canSee(HostPlayer other);

  /**
   * Whether a plugin has marked the player as vanished, which shows even with nobody there to hide
   * from. A host that has no such mark relies on {@link #canSee}.
   */
  default boolean isMarkedVanished() {
    return false;
  }

  /** Writes the player's position, inventory and notes to disk, and returns whether that worked. */
  boolean save();

  /** Whether the player has died and not yet respawned. */
  boolean isDead();

  HostInventory inventory();

  Screen screen();

  /** Plays a sound, by its key, where the player is and for them alone. */
  void playSound(String key);

  /** Sends a plugin message on BungeeCord's channel, which Velocity reads too. */
  void sendToProxy(byte[] message);

  /** Moves the player without blocking. Completes on any thread, with whether they were moved. */
  CompletableFuture<Boolean> teleport(Location to);

  /**
   * Seats the player at once, off whatever they rode, on an invisible mount that is never saved and
   * can't be clicked. No guard stops it. The place is in a loaded chunk of their world. They are
   * turned to look as {@code at} does, and while they sit, {@link #location} follows their gaze and
   * is {@link #eyeHeight} below their eyes, which are 1.02 above {@code at}.
   */
  Mount sit(Location at);

  default boolean mayFly() {
    return motion().mayFly();
  }

  /** Allows or ends flight. A game mode that flies by itself keeps flying. */
  void setMayFly(boolean allowed);

  /** Starts the flight of a player who may fly, as jumping twice would. */
  void takeOff();

  /** Reads what {@link #setNote} wrote. */
  @Nullable String note(String name);

  default boolean hasNote(String name) {
    return note(name) != null;
  }

  /**
   * Keeps, or with null forgets, a note that is saved in one file with the player's position and
   * inventory. It may be megabytes long.
   */
  void setNote(String name, @Nullable String value);

  void showActionBar(Component text);

  default void showActionBar(Text text) {
    text.show(locale(), this::showActionBar);
  }

  void showTitle(Component text);

  /** Shows this player alone one still particle, however far off it is. */
  void showParticle(double x, double y, double z);

  /**
   * Opens a menu in place of any other window, or refills an open menu of the same title and size.
   * No item can be moved while it is open.
   */
  void openMenu(Part.Menu menu);

  /** Closes the window that {@link #openMenu} opened, if it is still open. */
  void closeMenu();

  /** This player as the wire names them. */
  default PlayerIdentity identity() {
    return new PlayerIdentity(id(), name());
  }
}
