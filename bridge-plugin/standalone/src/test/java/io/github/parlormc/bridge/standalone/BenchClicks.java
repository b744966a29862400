package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.link.Address;
import io.github.parlormc.bridge.wire.Codec;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Place;
import io.nats.client.Message;
import io.nats.client.Nats;
import io.nats.client.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import net.minestom.server.coordinate.Point;
import net.minestom.server.entity.Player;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.PlayerHandAnimationEvent;
import net.minestom.server.instance.block.Block;

/**
 * Answers the clicks of players named {@code Base…} on the spot, as a plugin would, and times the
 * round trip of everybody else's moves.
 */
final class BenchClicks {
  private static final int REACH = 100;

  private final Path folder;
  private final Map<UUID, Long> clicked = new ConcurrentHashMap<>();
  private final BlockingQueue<Double> trips = new LinkedBlockingQueue<>();
  private boolean listening;

  BenchClicks(Path folder, EventNode<Event> events) {
    this.folder = folder;
    events.addListener(PlayerHandAnimationEvent.class, event -> click(event.getPlayer()));
  }

  /**
   * Returns the milliseconds of each round trip since the last call. The first starts the timing.
   */
  List<Double> takeTrips() {
    if (!listening) {
      listening = true;
      listen();
    }
    List<Double> taken = new ArrayList<>();
    trips.drainTo(taken);
    return taken;
  }

  private void click(Player player) {
    if (!player.getUsername().startsWith("Base")) {
      clicked.put(player.getUuid(), System.nanoTime());
      return;
    }
    Point at = player.getTargetBlockPosition(REACH);
    if (at != null) {
      boolean gold = player.getInstance().getBlock(at).compare(Block.GOLD_BLOCK);
      player.getInstance().setBlock(at, gold ? Block.IRON_BLOCK : Block.GOLD_BLOCK, false);
    }
  }

  /** Hears all that the bridge hears, by the same client and the same decoder. */
  private void listen() {
    try {
      Address address =
          Codec.fromJson(Files.readString(folder.resolve("link.json")), Address.class);
      Nats.connect(
              Options.builder()
                  .server(address.url())
                  .userInfo(address.user(), address.password())
                  .build())
          .createDispatcher(this::hear)
          .subscribe(address.down());
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  /** A move is announced in chat, which follows its scene. Picking a piece up is only hinted at. */
  private void hear(Message message) {
    if (Codec.decode(message.getData(), Down.class).message() instanceof Down.Say say) {
      Long since = clicked.remove(say.player());
      if (since != null && say.place() == Place.CHAT) {
        trips.add(BenchServer.milliseconds(System.nanoTime() - since));
      }
    }
  }
}
