package io.github.parlormc.bridge.host;

import io.github.parlormc.bridge.wire.ItemSummary;
import io.github.parlormc.bridge.wire.Token;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A player's inventory, with the experience, health and effects that are stashed along with it.
 * Called on the server thread.
 */
public interface HostInventory {
  /** The slots from 0 to 35 are the hotbar and then the rest of the inventory. */
  int STORAGE = 36;

  int FEET = 36;
  int LEGS = 37;
  int CHEST = 38;
  int HEAD = 39;
  int OFF_HAND = 40;
  int CURSOR = 41;

  /** What {@link #tokens} gives for an empty slot. */
  String EMPTY = "";

  /** What {@link #tokens} gives for an item that is no token. */
  String FOREIGN = "?";

  /** What {@link #tokens} gives for several tokens in one slot. */
  String STACKED = "*";

  /**
   * What {@link #unpack} leaves to its caller: the motion, and the items whose slots were taken.
   */
  record Unpacked(MovementState motion, List<String> leftOver) {}

  /**
   * Serializes a movement state with the player's inventory, experience, health, hunger, effects
   * and speed, in a form that later versions can read. What is on the cursor or in a crafting grid
   * is first put back in the inventory.
   */
  String pack(MovementState motion);

  /** Leaves the player with nothing, in full health and fed. Their motion stays. */
  void reset();

  /**
   * Gives back what was packed. Items that the player has now stay, and their experience is
   * replaced. If it throws, nothing has changed.
   */
  Unpacked unpack(String packed);

  /** Serializes the item in a slot that is not empty, in a form that later versions can read. */
  String copy(int slot);

  /**
   * Adds a copied item to the storage slots, and returns what found no room. If it throws, nothing
   * has changed.
   */
  @Nullable String give(String item);

  /** What is in a slot that is not empty. Like items give like summaries, after a restart too. */
  ItemSummary summary(int slot);

  /** The key of the token in each slot, from 0 to {@link #CURSOR}. */
  List<String> tokens();

  /** Puts one token into a slot, or with null empties it. An unknown item is shown as paper. */
  void put(int slot, @Nullable Token token);

  Experience experience();

  void setExperience(Experience experience);

  /** The hotbar slot that is in the main hand. */
  int heldSlot();

  /** Sets the walking speed, which is usually 0.2. */
  void setSpeed(float speed);

  /** The key of the token in the main hand, or {@link #EMPTY}. */
  default String heldToken() {
    String held = tokens().get(heldSlot());
    return held.equals(FOREIGN) || held.equals(STACKED) ? EMPTY : held;
  }
}
