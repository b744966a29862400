package io.github.parlormc.bridge.standalone.vanilla.player;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import net.kyori.adventure.text.Component;
import net.minestom.server.MinecraftServer;
import net.minestom.server.entity.Player;
import net.minestom.server.network.packet.client.ClientPacket;
import net.minestom.server.network.packet.server.SendablePacket;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.network.player.PlayerConnection;
import org.jspecify.annotations.Nullable;

/**
 * Handles players' packets as they arrive between ticks, as Paper does. Minestom would leave them
 * for the next tick, and still handles those of logins and those that arrive during one.
 *
 * <p>On Paper a block that is changed between ticks is sent in the next one, once plugins' tasks
 * have run. Here all that the handlers and those tasks send waits until then, so that no packet
 * overtakes another.
 */
public final class PacketProcessor {
  private record Outgoing(PlayerConnection connection, SendablePacket packet) {}

  private final OnlinePlayers onlinePlayers;

  /** Used only by the thread that is {@link #holding}. */
  private final List<Outgoing> held = new ArrayList<>();

  /** The server's thread, from the end of one tick until the tasks of the next have run. */
  private volatile @Nullable Thread holding;

  public PacketProcessor(OnlinePlayers onlinePlayers) {
    this.onlinePlayers = onlinePlayers;
  }

  /** Makes the player of a login, on any thread. */
  public Player createPlayer(PlayerConnection connection, GameProfile profile) {
    return new ServerPlayer(connection, profile);
  }

  /**
   * Handles what has arrived, and what arrives until {@link System#nanoTime} reaches {@code due}.
   * For the server's thread, between ticks.
   */
  public void processUntil(long due) {
    holding = Thread.currentThread();
    do {
      onlinePlayers.all().forEach(PacketProcessor::process);
      LockSupport.parkNanos(due - System.nanoTime());
    } while (due - System.nanoTime() > 0);
  }

  /** Runs the tasks that a tick begins with, and then sends all that was held. */
  public void beginTick(Runnable tasks) {
    try {
      processUntil(System.nanoTime());
      tasks.run();
    } finally {
      holding = null;
      flush();
    }
  }

  /** As in Minestom's tick, one who has gone is not heard, and no failure ends the server. */
  private static void process(Player player) {
    try {
      if (player.isOnline()) {
        player.interpretPacketQueue();
      }
    } catch (RuntimeException | Error e) {
      MinecraftServer.getExceptionManager().handleException(e);
    }
  }

  private boolean isHolding() {
    return Thread.currentThread().equals(holding);
  }

  private void flush() {
    held.forEach(outgoing -> outgoing.connection.sendPacket(outgoing.packet));
    held.clear();
  }

  private final class ServerPlayer extends Player {
    ServerPlayer(PlayerConnection connection, GameProfile profile) {
      super(connection, profile);
    }

    @Override
    public void addPacketToQueue(ClientPacket packet) {
      super.addPacketToQueue(packet);
      LockSupport.unpark(holding);
    }

    @Override
    public void sendPacket(SendablePacket packet) {
      if (isHolding()) {
        held.add(new Outgoing(getPlayerConnection(), packet));
      } else {
        super.sendPacket(packet);
      }
    }

    @Override
    public void sendPackets(SendablePacket... packets) {
      sendPackets(List.of(packets));
    }

    @Override
    public void sendPackets(Collection<SendablePacket> packets) {
      packets.forEach(this::sendPacket);
    }

    /** If a login needed more chunks than were loaded for it, it would end on another thread. */
    @Override
    public int effectiveViewDistance() {
      Integer loaded = getInstance() == null ? getTag(Logins.LOADED_RINGS) : null;
      return loaded == null ? super.effectiveViewDistance() : loaded;
    }

    /** Nothing reaches a client after its kick. */
    @Override
    public void kick(Component reason) {
      if (isHolding()) {
        flush();
      }
      super.kick(reason);
    }
  }
}
