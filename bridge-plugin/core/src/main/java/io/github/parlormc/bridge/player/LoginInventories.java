package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.host.Experience;
import io.github.parlormc.bridge.host.HostInventory;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.wire.Codec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;

/**
 * Tells a player's own things from what other plugins put in their inventory around a login to a
 * match. Used on the server thread.
 */
final class LoginInventories {
  private static final String EMPTY_NOTE = "empty_slots";

  /** How long after a login a plugin may still set the inventory that it saved at the logout. */
  private static final int SYNC_TICKS = 200;

  private record Slots(List<Integer> slots) {}

  private record Own(Map<Integer, String> items, Experience experience, long until) {}

  private final Map<UUID, Own> recent = new HashMap<>();
  private long ticks;

  void tick() {
    ticks++;
    recent.values().removeIf(own -> own.until < ticks);
  }

  /** A player is leaving a match's server with their own things. */
  void loggedOut(HostPlayer player) {
    player.setNote(
        EMPTY_NOTE, Codec.toJson(new Slots(slots(player.inventory(), HostInventory.EMPTY))));
    recent.remove(player.id());
  }

  /** The slots that have been filled since the player logged out. Their other things are noted. */
  List<Integer> loggedIn(HostPlayer player) {
    String note = player.note(EMPTY_NOTE);
    if (note == null) {
      return List.of();
    }
    forget(player);
    HostInventory inventory = player.inventory();
    List<Integer> wereEmpty = Codec.fromJson(note, Slots.class).slots;
    List<Integer> filled = slots(inventory, HostInventory.FOREIGN);
    Map<Integer, String> items = new HashMap<>();
    filled.stream()
        .filter(slot -> !wereEmpty.contains(slot))
        .forEach(slot -> items.put(slot, inventory.copy(slot)));
    recent.put(player.id(), new Own(items, inventory.experience(), ticks + SYNC_TICKS));
    return filled.stream().filter(wereEmpty::contains).toList();
  }

  static void forget(HostPlayer player) {
    player.setNote(EMPTY_NOTE, null);
  }

  /** Takes from a stashed player a second copy of all that they logged in with. */
  void removeCopy(HostPlayer player) {
    Own own = recent.get(player.id());
    if (own == null) {
      return;
    }
    HostInventory inventory = player.inventory();
    if (slots(inventory, HostInventory.FOREIGN).containsAll(own.items.keySet())
        && own.items.entrySet().stream()
            .allMatch(item -> item.getValue().equals(inventory.copy(item.getKey())))) {
      own.items.keySet().forEach(slot -> inventory.put(slot, null));
      if (inventory.experience().equals(own.experience)) {
        inventory.setExperience(Experience.NONE);
      }
    }
  }

  static List<Integer> slots(HostInventory inventory, String holding) {
    List<String> held = inventory.tokens();
    return IntStream.range(0, held.size())
        .filter(slot -> held.get(slot).equals(holding))
        .boxed()
        .toList();
  }
}
