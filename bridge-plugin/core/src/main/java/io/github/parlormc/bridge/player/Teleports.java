package io.github.parlormc.bridge.player;

import static java.util.Objects.requireNonNull;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.scene.Lifecycle;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Follows teleports, which may wait for a chunk, to their end. Used on the server thread. */
public final class Teleports implements Lifecycle {
  private record Move(
      String world, CompletableFuture<Boolean> done, BiConsumer<HostPlayer, Boolean> then) {}

  private final Host host;
  private final PlayerSaves saves;
  private final Consumer<HostPlayer> onArrival;
  private final Map<UUID, Move> moves = new HashMap<>();

  public Teleports(Host host, PlayerSaves saves, Consumer<HostPlayer> onArrival) {
    this.host = host;
    this.saves = saves;
    this.onArrival = onArrival;
  }

  /** Runs {@code then} in a later tick, moved or refused, unless the player has left by then. */
  public void move(HostPlayer player, Location to, Consumer<HostPlayer> then) {
    attempt(player, to, (same, moved) -> then.accept(same));
  }

  /**
   * As {@link #move}, and tells {@code then} whether the player was moved. One whose last save
   * failed stays in their world.
   */
  void attempt(HostPlayer player, Location to, BiConsumer<HostPlayer, Boolean> then) {
    Move earlier = moves.get(player.id());
    BiConsumer<HostPlayer, Boolean> all = earlier == null ? then : earlier.then.andThen(then);
    // The player counts as moving already in the events that setting off raises.
    moves.put(player.id(), new Move(to.world(), CompletableFuture.completedFuture(false), all));
    if (!saves.isUnsaved(player) || to.world().equals(player.location().world())) {
      moves.put(player.id(), new Move(to.world(), player.teleport(to), all));
    }
  }

  /** Runs {@code then} once no teleport of the player's is under way, which could land after it. */
  public void whenStill(HostPlayer player, Consumer<HostPlayer> then) {
    Move move = moves.get(player.id());
    if (move == null) {
      then.accept(player);
    } else {
      moves.put(
          player.id(),
          new Move(
              move.world, move.done, move.then.andThen((same, moved) -> whenStill(same, then))));
    }
  }

  /** Moves a player to a world's spawn, or to the main world's if that one is not loaded. */
  public void toSpawn(HostPlayer player, String world, Consumer<HostPlayer> then) {
    move(player, spawn(world), then);
  }

  /** A world's spawn, or the main world's if that one is not loaded. */
  Location spawn(String world) {
    HostWorld found = host.world(world);
    return (found == null ? requireNonNull(host.world(host.mainWorld())) : found).spawn();
  }

  public boolean isMoving(UUID player) {
    return moves.containsKey(player);
  }

  /** Whether anybody is on the way to a world. Unloading it would leave them waiting for good. */
  public boolean isBoundFor(String world) {
    return moves.values().stream().anyMatch(move -> move.world.equals(world));
  }

  @Override
  public void tick(BooleanSupplier hasTime) {
    for (UUID id : List.copyOf(moves.keySet())) {
      Move move = moves.get(id);
      HostPlayer player = host.player(id);
      if (player == null) {
        moves.remove(id);
      } else if (move != null && move.done.isDone()) {
        moves.remove(id);
        move.then.accept(player, !move.done.isCompletedExceptionally() && move.done.join());
        onArrival.accept(player);
      }
    }
  }
}
