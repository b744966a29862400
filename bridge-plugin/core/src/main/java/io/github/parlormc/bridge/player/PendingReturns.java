package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.scene.DurableFile;
import io.github.parlormc.bridge.wire.PlayerIdentity;
import io.github.parlormc.bridge.wire.Up;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/**
 * Lists the players who still have items to get back. It is a file of its own because a player's
 * saved data can't be read while they are offline. Used on the server thread.
 */
public final class PendingReturns {
  private record Saved(int format, List<PlayerIdentity> players) {}

  private final Host host;
  private final Uplink uplink;
  private final DurableFile<Saved> file;
  private final Map<UUID, PlayerIdentity> owed = new LinkedHashMap<>();
  private @Nullable List<PlayerIdentity> reported;

  public PendingReturns(Host host, Uplink uplink, Path folder, Executor worker, Logger log) {
    this.host = host;
    this.uplink = uplink;
    file = new DurableFile<>(folder.resolve("owed.json"), Saved.class, worker, log);
    file.read().ifPresent(saved -> saved.players.forEach(player -> owed.put(player.id(), player)));
  }

  /** Tells a new sidecar the whole list. */
  public void resume() {
    reported = List.copyOf(overdue());
    uplink.send(new Up.Owed(reported));
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A failure is logged, and the notes still hold.
  void set(HostPlayer player, boolean isOwed) {
    if (isOwed
        ? owed.put(player.id(), player.identity()) == null
        : owed.remove(player.id()) != null) {
      file.write(new Saved(DurableFile.FORMAT, List.copyOf(owed.values())));
    }
  }

  boolean owes(UUID player) {
    return owed.containsKey(player);
  }

  void report() {
    if (reported != null && !reported.equals(overdue())) {
      resume();
    }
  }

  /** Leaves out those who are playing. */
  private List<PlayerIdentity> overdue() {
    return owed.values().stream()
        .filter(
            each -> {
              HostPlayer player = host.player(each.id());
              return player == null || !SavedVisit.isAway(player);
            })
        .toList();
  }
}
