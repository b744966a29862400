package io.github.parlormc.bridge.errand;

import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.player.Notice;
import io.github.parlormc.bridge.player.Notices;
import io.github.parlormc.bridge.scene.DurableFile;
import io.github.parlormc.bridge.scene.PartHandler;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Grant;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Text;
import io.github.parlormc.bridge.wire.Up;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.slf4j.Logger;

/**
 * Runs each errand at most once. It is journalled before it runs and again after, so one that a
 * crash left between the two is in doubt: operators are told, and it is not run again. Used on the
 * server thread.
 */
public final class Errands implements PartHandler {
  private static final Part.Permission OPERATOR =
      new Part.Permission("parlor.errands", "", Grant.OP, List.of());

  private static final int RETRY_TICKS = 20;

  /** What was begun, by key; the keys of what was finished; and what no operator has been told. */
  private record Journal(
      int format,
      Map<String, Part.Errand> begun,
      List<String> done,
      List<String> doubts,
      boolean gap) {}

  private final Notices notices;
  private final Host host;
  private final Predicate<HostPlayer> away;
  private final Uplink uplink;
  private final Executor serverThread;
  private final Logger log;
  private final DurableFile<Journal> file;
  private final Map<String, Entry> held = new LinkedHashMap<>();
  private final Map<String, Part.Errand> begun = new HashMap<>();
  private final Set<String> waiting = new LinkedHashSet<>();

  /** The errands of offline players, which may be many and so are looked at only on a login. */
  private final Set<String> offline = new LinkedHashSet<>();

  private final Set<String> done = new HashSet<>();
  private final List<String> doubts = new ArrayList<>();
  private final Set<String> unjournalled = new LinkedHashSet<>();
  private boolean doubtsShown;
  private long ticks;

  /** The journal was lost, so any errand may have run that is described before the next sync. */
  private boolean gap;

  /** Keeps an errand waiting while its player is offline, or {@code away} at a match. */
  public Errands(
      Host host,
      Predicate<HostPlayer> away,
      Uplink uplink,
      Path folder,
      Executor worker,
      Executor serverThread,
      Logger log,
      Notices notices) {
    this.notices = notices;
    this.host = host;
    this.away = away;
    this.uplink = uplink;
    this.serverThread = serverThread;
    this.log = log;
    file = new DurableFile<>(folder.resolve("errands.json"), Journal.class, worker, log);
    Journal journal =
        file.read()
            .orElse(
                new Journal(DurableFile.FORMAT, Map.of(), List.of(), List.of(), file.wasDamaged()));
    gap = journal.gap;
    done.addAll(journal.done);
    done.addAll(journal.begun.keySet());
    doubts.addAll(journal.doubts);
    journal.begun.values().forEach(this::doubt);
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // A failed write is logged, and tried again.
  public void add(Entry entry) {
    if (!(entry.part() instanceof Part.Errand errand)) {
      return;
    }
    held.put(entry.key(), entry);
    if (gap && done.add(entry.key())) {
      doubt(errand);
      save();
    }
    if (done.contains(entry.key())) {
      uplink.send(new Up.Done(entry.key(), entry.hash()));
    } else if (mustWait(errand)) {
      (isOffline(errand) ? offline : waiting).add(entry.key());
    } else if (begun.putIfAbsent(entry.key(), errand) == null) {
      save()
          .whenCompleteAsync(
              (unused, failure) -> {
                begun.remove(entry.key());
                if (failure != null) {
                  unjournalled.add(entry.key());
                } else if (mustWait(errand)) {
                  waiting.add(entry.key());
                  save();
                } else {
                  run(entry, errand);
                }
              },
              serverThread);
    }
  }

  @Override
  public void remove(Entry entry) {
    // A changed part is removed and added at once, so check later whether this one is really gone.
    if (held.remove(entry.key()) != null) {
      serverThread.execute(() -> forget(entry.key()));
    }
  }

  @Override
  public void tick(BooleanSupplier hasTime) {
    if (++ticks % RETRY_TICKS == 0) {
      waiting.addAll(unjournalled);
      unjournalled.clear();
    }
    if (waiting.isEmpty()) {
      return;
    }
    List<Entry> due = waiting.stream().map(held::get).filter(Objects::nonNull).toList();
    waiting.clear();
    due.forEach(this::add);
  }

  /** Forgets what the sidecar has let go of, and tells it again of the rest. */
  @SuppressWarnings("FutureReturnValueIgnored") // At worst the next start doubts some more.
  @Override
  public void resume() {
    if (gap) {
      gap = false;
      save();
    }
    List.copyOf(done).forEach(this::forget);
    List.copyOf(held.values()).forEach(this::add);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // At worst the doubts are shown once more.
  @Override
  public void joined(HostPlayer player) {
    waiting.addAll(offline);
    offline.clear();
    if (!doubts.isEmpty() && player.has(OPERATOR)) {
      for (String doubt : doubts) {
        player.send(notices.say(Notice.IN_DOUBT, Text.plain(doubt)));
      }
      doubtsShown = true;
      save();
    }
  }

  /** Takes back what is journalled but has not run, so that it runs after the next start. */
  @SuppressWarnings("FutureReturnValueIgnored") // If this write fails, those errands are in doubt.
  @Override
  public void close() {
    if (!begun.isEmpty()) {
      begun.clear();
      save();
    }
  }

  private void doubt(Part.Errand errand) {
    doubts.add(errand.command() == null ? String.valueOf(errand.event()) : "/" + errand.command());
    doubtsShown = false;
    log.warn("The server stopped around {}, which may or may not have run", doubts.getLast());
  }

  private boolean mustWait(Part.Errand errand) {
    HostPlayer player = errand.player() == null ? null : host.player(errand.player());
    return player == null ? errand.player() != null : away.test(player);
  }

  private boolean isOffline(Part.Errand errand) {
    return errand.player() != null && host.player(errand.player()) == null;
  }

  /** The sidecar removes an errand only once it has saved that it is done. */
  @SuppressWarnings("FutureReturnValueIgnored") // What stays on disk is forgotten on resuming.
  private void forget(String key) {
    if (!held.containsKey(key) && done.remove(key)) {
      save();
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // If this write fails, the errand is in doubt.
  private void run(Entry entry, Part.Errand errand) {
    done.add(entry.key());
    try {
      if (errand.command() != null) {
        host.runCommand(errand.command());
      }
      if (errand.event() != null) {
        host.announce(errand.event(), errand.data());
      }
    } catch (RuntimeException e) {
      log.error("The errand {} failed, and will not be tried again", entry.key(), e);
    }
    save();
    uplink.send(new Up.Done(entry.key(), entry.hash()));
  }

  private CompletableFuture<Void> save() {
    return file.write(
        new Journal(
            DurableFile.FORMAT,
            Map.copyOf(begun),
            List.copyOf(done),
            doubtsShown ? List.of() : List.copyOf(doubts),
            gap));
  }
}
