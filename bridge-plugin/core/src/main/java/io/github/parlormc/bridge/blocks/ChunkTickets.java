package io.github.parlormc.bridge.blocks;

import static java.util.Objects.requireNonNull;

import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.scene.Lifecycle;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;

/**
 * Keeps a chunk loaded for as long as somebody asks for it in every tick. Used on the server
 * thread.
 */
public final class ChunkTickets implements Lifecycle {
  private final Host host;
  private final Map<Chunk, CompletableFuture<Void>> held = new HashMap<>();
  private final Set<Chunk> asked = new HashSet<>();

  public ChunkTickets(Host host) {
    this.host = host;
  }

  /**
   * Returns whether the chunk is loaded yet.
   *
   * @throws java.util.concurrent.CompletionException if it can't be
   */
  public boolean ask(HostWorld world, Chunk chunk) {
    asked.add(chunk);
    CompletableFuture<Void> loading =
        held.computeIfAbsent(chunk, unused -> world.hold(chunk.x(), chunk.z()));
    if (!loading.isDone()) {
      return false;
    }
    if (loading.isCompletedExceptionally() || !world.isLoaded(chunk.x(), chunk.z())) {
      // A ticket is lost when its world unloads, so the next call asks again.
      held.remove(chunk);
      loading.join();
      return false;
    }
    return true;
  }

  /** Lets go of the chunks that nobody has asked for since the last call. */
  @Override
  public void tick(BooleanSupplier hasTime) {
    for (Chunk chunk : Set.copyOf(held.keySet())) {
      if (!asked.contains(chunk) && requireNonNull(held.get(chunk)).isDone()) {
        held.remove(chunk);
        HostWorld world = host.world(chunk.world());
        if (world != null) {
          world.release(chunk.x(), chunk.z());
        }
      }
    }
    asked.clear();
  }
}
