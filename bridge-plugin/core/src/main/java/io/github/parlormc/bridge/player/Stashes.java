package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.host.Experience;
import io.github.parlormc.bridge.host.HostInventory;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.host.MovementState;
import io.github.parlormc.bridge.wire.Codec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/**
 * Moves players' things into their notes and back. A note is saved in one file with the inventory,
 * so whatever crashes, each thing is in one or the other. Used on the server thread.
 */
final class Stashes {
  private static final String SAVED_STATE_NOTE = "belongings";
  private static final String WAITING_NOTE = "waiting";

  /**
   * Items and experience to deliver once the player is back and has room, and saved states that
   * can't be read.
   */
  private record Waiting(List<String> items, List<Experience> experience, List<String> packs) {}

  private final LoginInventories loginInventories = new LoginInventories();
  private final PlayerSaves saves;
  private final PendingReturns pendingReturns;
  private final Notices notices;
  private final Logger log;

  /** Who has heard that something waits for room, or can't be read. */
  private final Set<UUID> told = new HashSet<>();

  /** How the slots looked when a delivery last left something over. */
  private final Map<UUID, List<String>> full = new HashMap<>();

  Stashes(PlayerSaves saves, PendingReturns pendingReturns, Notices notices, Logger log) {
    this.saves = saves;
    this.pendingReturns = pendingReturns;
    this.notices = notices;
    this.log = log;
  }

  void tick() {
    loginInventories.tick();
  }

  static boolean holds(HostPlayer player) {
    return player.hasNote(SAVED_STATE_NOTE);
  }

  static boolean hasWaiting(HostPlayer player) {
    return player.hasNote(WAITING_NOTE);
  }

  static void setMode(HostPlayer player, String mode) {
    if (!player.motion().mode().equals(mode)) {
      player.setMode(mode);
    }
  }

  static void removeTokens(HostInventory inventory) {
    removeTokensBut(inventory, -1);
  }

  static void removeTokensBut(HostInventory inventory, int keptSlot) {
    List<String> held = inventory.tokens();
    for (int slot = 0; slot < held.size(); slot++) {
      if (slot != keptSlot
          && !held.get(slot).equals(HostInventory.EMPTY)
          && !held.get(slot).equals(HostInventory.FOREIGN)) {
        inventory.put(slot, null);
      }
    }
  }

  /**
   * The mode changes first, since a plugin may swap the inventory when it does. For a player who is
   * stashed already, nothing else does.
   */
  void pack(HostPlayer player, String mode) {
    MovementState before = player.motion();
    holdLoginItems(player);
    setMode(player, mode);
    if (holds(player)) {
      return;
    }
    removeTokens(player.inventory());
    player.setNote(SAVED_STATE_NOTE, player.inventory().pack(before));
    player.inventory().reset();
    player.setMayFly(false);
    save(player);
  }

  /** Undoes {@link #pack}, in the opposite order. What the player has gained stays theirs. */
  void unpack(HostPlayer player) {
    String pack = player.note(SAVED_STATE_NOTE);
    if (pack == null) {
      return;
    }
    holdReceivedItems(player);
    removeTokens(player.inventory());
    Waiting waiting = waiting(player);
    Experience gained = player.inventory().experience();
    if (!gained.equals(Experience.NONE)) {
      waiting.experience.add(gained);
      player.inventory().setExperience(Experience.NONE);
    }
    MovementState motion = open(player, pack, waiting);
    player.setNote(SAVED_STATE_NOTE, null);
    note(player, waiting);
    if (motion == null) {
      player.inventory().setSpeed(Tokens.USUAL_SPEED);
      motion = new MovementState("survival", false, false);
    }
    setMode(player, motion.mode());
    player.setMayFly(motion.mayFly());
    if (motion.flying()) {
      player.takeOff();
    }
    save(player);
  }

  /** As {@link #unpack}, for a player who may be stashed again at their next login. */
  void unpackForLogout(HostPlayer player) {
    if (holds(player)) {
      unpack(player);
      loginInventories.loggedOut(player);
    }
  }

  /**
   * Moves every item but tokens out of a stashed player's inventory, to be delivered after the
   * match. Outside their visit's world, what they hold may be another world's inventory, and is
   * left alone.
   */
  void holdReceivedItems(HostPlayer player) {
    SavedVisit savedVisit = SavedVisit.of(player);
    if (savedVisit != null && savedVisit.stash() && savedVisit.hasInWorld(player)) {
      loginInventories.removeCopy(player);
      takeAway(player, LoginInventories.slots(player.inventory(), HostInventory.FOREIGN));
    }
  }

  /**
   * Holds back the items that plugins gave a player at login, until they are back in their own
   * world.
   */
  void holdLoginItems(HostPlayer player) {
    takeAway(player, loginInventories.loggedIn(player));
  }

  private void takeAway(HostPlayer player, List<Integer> slots) {
    if (!slots.isEmpty()) {
      keep(player, slots.stream().map(player.inventory()::copy).toList());
      slots.forEach(slot -> player.inventory().put(slot, null));
      saves.save(player);
    }
  }

  /** Saves items for later delivery to a player. The caller must remove the originals. */
  void keep(HostPlayer player, List<String> items) {
    Waiting waiting = waiting(player);
    if (waiting.items.isEmpty() && holds(player)) {
      player.send(notices.say(Notice.ITEMS_KEPT));
    }
    waiting.items.addAll(items);
    note(player, waiting);
    full.remove(player.id());
    pendingReturns.set(player, true);
  }

  /** Gives a player who is home as much as fits of what waits for them. */
  void deliver(HostPlayer player) {
    if (!player.hasNote(WAITING_NOTE)
        || player.inventory().tokens().equals(full.get(player.id()))) {
      return;
    }
    Waiting before = waiting(player);
    Waiting after = new Waiting(new ArrayList<>(before.items), List.of(), new ArrayList<>());
    Experience earned =
        before.experience.stream().reduce(player.inventory().experience(), Experience::plus);
    player.inventory().setExperience(Experience.NONE);
    if (told.contains(player.id())) {
      after.packs.addAll(before.packs);
    } else {
      before.packs.forEach(pack -> open(player, pack, after));
    }
    player.inventory().setExperience(player.inventory().experience().plus(earned));
    boolean unreadable = !after.packs.isEmpty();
    List<String> due = List.copyOf(after.items);
    after.items.clear();
    for (String item : due) {
      try {
        Optional.ofNullable(player.inventory().give(item)).ifPresent(after.items::add);
      } catch (RuntimeException e) {
        after.items.add(item);
        unreadable = true;
        if (!told.contains(player.id())) {
          log.error("An item of {} can't be read, and is kept", player.name(), e);
        }
      }
    }
    if (!after.equals(before)) {
      note(player, after);
      save(player);
    }
    if (!player.hasNote(WAITING_NOTE)) {
      forget(player.id());
      player.send(notices.say(Notice.ITEMS_DELIVERED));
      return;
    }
    full.put(player.id(), player.inventory().tokens());
    if (told.add(player.id())) {
      player.send(notices.say(unreadable ? Notice.UNREADABLE : Notice.ITEMS_WAITING));
    }
  }

  /**
   * Updates the pending returns from a player's notes, since a crash may have left either one
   * behind.
   */
  void review(HostPlayer player) {
    pendingReturns.set(player, holds(player) || player.hasNote(WAITING_NOTE));
  }

  void forget(UUID player) {
    told.remove(player);
    full.remove(player);
  }

  private void save(HostPlayer player) {
    saves.save(player);
    full.remove(player.id());
    review(player);
  }

  /** Adds to {@code waiting} what can't be given back. Null if that is the whole pack. */
  private @Nullable MovementState open(HostPlayer player, String pack, Waiting waiting) {
    try {
      HostInventory.Unpacked unpacked = player.inventory().unpack(pack);
      waiting.items.addAll(unpacked.leftOver());
      return unpacked.motion();
    } catch (RuntimeException e) {
      log.error(
          "The things of {} can't be read, and are kept for a version that can", player.name(), e);
      waiting.packs.add(pack);
      return null;
    }
  }

  private static Waiting waiting(HostPlayer player) {
    Waiting saved =
        Codec.fromJson(Objects.requireNonNullElse(player.note(WAITING_NOTE), "{}"), Waiting.class);
    return new Waiting(
        new ArrayList<>(saved.items),
        new ArrayList<>(saved.experience),
        new ArrayList<>(saved.packs));
  }

  private static void note(HostPlayer player, Waiting waiting) {
    boolean none =
        waiting.items.isEmpty() && waiting.experience.isEmpty() && waiting.packs.isEmpty();
    player.setNote(WAITING_NOTE, none ? null : Codec.toJson(waiting));
  }
}
