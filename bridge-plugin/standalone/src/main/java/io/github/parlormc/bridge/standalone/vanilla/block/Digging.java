package io.github.parlormc.bridge.standalone.vanilla.block;

import net.minestom.server.coordinate.Point;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.Instance;
import net.minestom.server.listener.PlayerActionListener;
import net.minestom.server.network.packet.client.play.ClientPlayerActionPacket;
import net.minestom.server.network.packet.server.play.AcknowledgeBlockChangePacket;
import net.minestom.server.network.packet.server.play.BlockChangePacket;
import net.minestom.server.tag.Tag;
import net.minestom.server.timer.TaskSchedule;
import net.minestom.server.utils.block.BlockBreakCalculation;

/** Makes a block take its time to dig. Minestom breaks it whenever the client says it is done. */
public final class Digging {
  private static final Tag<Dig> DIG = Tag.Transient("dig");

  /** The fraction of the digging time that is enforced, since packets arrive unevenly. */
  private static final double LENIENCE = 0.7;

  /**
   * The block that a player is digging, the tick at which they began, and the ticks it should take.
   */
  private record Dig(Point block, long since, int ticks) {}

  private Digging() {}

  /** Takes the place of Minestom's listener. */
  public static void act(ClientPlayerActionPacket packet, Player player) {
    Point at = packet.blockPosition();
    Dig dig = player.getTag(DIG);
    boolean loaded = player.getInstance().isChunkLoaded(at);
    if (loaded && packet.status() == ClientPlayerActionPacket.Status.FINISHED_DIGGING) {
      if (dig != null && dig.block.sameBlock(at)) {
        finish(packet, player, dig);
      } else {
        player.sendPacket(new BlockChangePacket(at, player.getInstance().getBlock(at)));
        player.sendPacket(new AcknowledgeBlockChangePacket(packet.sequence()));
      }
      return;
    }
    if (loaded && packet.status() == ClientPlayerActionPacket.Status.STARTED_DIGGING) {
      long since = Math.max(player.getAliveTicks(), dig == null ? 0 : dig.since);
      player.setTag(DIG, new Dig(at, since, ticksFor(player, at)));
    }
    PlayerActionListener.playerActionListener(packet, player);
  }

  /** A finish that comes early is put off. */
  private static void finish(ClientPlayerActionPacket packet, Player player, Dig dig) {
    int ticks = ticksFor(player, dig.block);
    long now = player.getAliveTicks();
    long due = Math.max(now, dig.since + (long) (Math.min(ticks, dig.ticks) * LENIENCE));
    // A client that goes on digging a block that came back does not say that it has begun again.
    player.setTag(DIG, new Dig(dig.block, due, ticks));
    if (due == now) {
      PlayerActionListener.playerActionListener(packet, player);
      return;
    }
    Instance world = player.getInstance();
    player
        .scheduler()
        .buildTask(
            () -> {
              if (world.equals(player.getInstance())) {
                PlayerActionListener.playerActionListener(packet, player);
              }
            })
        .delay(TaskSchedule.tick((int) (due - now)))
        .schedule();
  }

  private static int ticksFor(Player player, Point at) {
    return BlockBreakCalculation.breakTicks(player.getInstance().getBlock(at), player);
  }
}
