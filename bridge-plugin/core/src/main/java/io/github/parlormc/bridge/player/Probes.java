package io.github.parlormc.bridge.player;

import static java.util.Objects.requireNonNull;

import io.github.parlormc.bridge.blocks.ChunkTickets;
import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostInventory;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.scene.Lifecycle;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.ItemSummary;
import io.github.parlormc.bridge.wire.ProbedChunk;
import io.github.parlormc.bridge.wire.ProbedPlayer;
import io.github.parlormc.bridge.wire.Up;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Tells the self-test how the server, a chunk and a player are. It judges nothing. Used on the
 * server thread.
 */
public final class Probes implements Lifecycle {
  /** How long the last chunk that was asked about stays loaded, with nobody near it. */
  private static final int HOLD_TICKS = 200;

  private final Host host;
  private final Visits visits;
  private final PendingReturns pendingReturns;
  private final ChunkTickets tickets;
  private final Uplink uplink;
  private final long started = System.currentTimeMillis();
  private @Nullable Chunk held;
  private int ticksLeft;

  public Probes(
      Host host,
      Visits visits,
      PendingReturns pendingReturns,
      ChunkTickets tickets,
      Uplink uplink) {
    this.host = host;
    this.visits = visits;
    this.pendingReturns = pendingReturns;
    this.tickets = tickets;
    this.uplink = uplink;
  }

  public void answer(Down.Probe probe) {
    UUID id = probe.player();
    boolean reloaded = false;
    ProbedChunk chunk = null;
    ProbedPlayer player = null;
    String error = null;
    try {
      if (visits.isTemporary(probe.world())) {
        reloaded = probe.reload() && host.reloadWorld(probe.world());
        chunk = chunk(probe);
      }
      HostPlayer online = id == null ? null : host.player(id);
      player = online == null ? null : describe(online);
    } catch (RuntimeException e) {
      error = e.toString();
    }
    uplink.send(
        new Up.Probed(
            probe.id(),
            started,
            System.getProperty("java.vendor") + " " + Runtime.version(),
            host.software(),
            host.worldNames(),
            requireNonNull(host.world(host.mainWorld())).time(),
            reloaded,
            chunk,
            player,
            id != null && pendingReturns.owes(id),
            error));
  }

  @Override
  public void tick(BooleanSupplier hasTime) {
    Chunk chunk = held;
    HostWorld world = chunk == null ? null : host.world(chunk.world());
    // Forgotten first, so that a chunk that can't be loaded is not tried in every tick.
    held = null;
    if (chunk != null && world != null && ticksLeft-- > 0) {
      tickets.ask(world, chunk);
      held = chunk;
    }
  }

  private @Nullable ProbedChunk chunk(Down.Probe probe) {
    HostWorld world = host.world(probe.world());
    Chunk chunk = Chunk.of(probe.world(), probe.pos());
    held = chunk;
    ticksLeft = HOLD_TICKS;
    if (world == null
        || !tickets.ask(world, chunk)
        || !world.has(probe.pos())
        || !host.entityStore().isLoaded(chunk)) {
      return null;
    }
    return new ProbedChunk(
        world.time(), world.mapColorAt(probe.pos()), world.entityTypes(chunk.x(), chunk.z()));
  }

  private static ProbedPlayer describe(HostPlayer player) {
    HostInventory inventory = player.inventory();
    List<String> slots = inventory.tokens();
    Map<Integer, ItemSummary> items = new HashMap<>();
    List<String> tokens = new ArrayList<>();
    for (int slot = 0; slot < slots.size(); slot++) {
      switch (slots.get(slot)) {
        case HostInventory.EMPTY -> {}
        case HostInventory.FOREIGN -> items.put(slot, inventory.summary(slot));
        default -> tokens.add(slots.get(slot));
      }
    }
    return new ProbedPlayer(
        player.location(),
        player.motion().mode(),
        player.isDead(),
        inventory.experience().level(),
        items,
        tokens,
        Stashes.hasWaiting(player));
  }
}
