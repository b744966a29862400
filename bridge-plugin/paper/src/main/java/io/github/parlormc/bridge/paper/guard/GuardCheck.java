package io.github.parlormc.bridge.paper.guard;

import static io.github.parlormc.bridge.guard.Action.CHANGE;

import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.guard.Action;
import io.github.parlormc.bridge.guard.Guards;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.paper.event.Events;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.block.BlockEvent;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/**
 * Asks the guards about Paper's events, and cancels those that they deny. Used on the server
 * thread.
 */
public final class GuardCheck {
  private final Events events;
  private final Guards guards;
  private final Function<Player, HostPlayer> players;

  private GuardCheck(Plugin plugin, Guards guards, Function<Player, HostPlayer> players) {
    events = new Events(plugin);
    this.guards = guards;
    this.players = players;
  }

  /** Enforces the guards until the plugin is disabled. */
  public static void install(Plugin plugin, Guards guards, Function<Player, HostPlayer> players) {
    GuardCheck check = new GuardCheck(plugin, guards, players);
    PlayerEvents.watch(check);
    MachineEvents.watch(check);
    NatureEvents.watch(check);
    EntityEvents.watch(check);
    GuardedEntities.watch(check);
  }

  <E extends Event> void on(Class<E> type, Consumer<E> handler) {
    events.on(type, handler);
  }

  <E extends Event & Cancellable> void cancel(Class<E> type, Predicate<E> forbidden) {
    events.cancel(type, forbidden);
  }

  /** Cancels an event whose own block may not change. */
  <E extends BlockEvent & Cancellable> void cancelChange(Class<E> type) {
    cancel(type, event -> keeps(event.getBlock()));
  }

  /** Whether a block must stay as it is, whatever other than a player would change it. */
  boolean keeps(Block block) {
    return denies(CHANGE, block);
  }

  boolean protects(Entity entity) {
    return guards.protects(entity.getUniqueId());
  }

  boolean denies(Action action, Block block) {
    return guards.denies(action, block.getWorld().getName(), pos(block));
  }

  /**
   * Judges a player by {@code action}, and tells them of a refusal. What any other entity does
   * counts as a change.
   */
  boolean stops(@Nullable Entity doer, Action action, Block block) {
    return doer instanceof Player player
        ? guards.refuses(players.apply(player), action, block.getWorld().getName(), pos(block))
        : keeps(block);
  }

  /** As for a block, at the block that {@code target} is in. */
  boolean stops(@Nullable Entity doer, Action action, Entity target) {
    return stops(doer, action, target.getLocation().getBlock());
  }

  /** Judges a use that leaves its mark, such as rewriting a sign, as breaking too. */
  boolean stopsAltering(@Nullable Entity doer, Block block) {
    return stops(doer, Action.USE, block) || stops(doer, Action.BREAK, block);
  }

  private static Pos pos(Block block) {
    return new Pos(block.getX(), block.getY(), block.getZ());
  }
}
