package io.github.parlormc.bridge.scene;

import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.wire.Codec;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.slf4j.Logger;

/** Every part that the bridge holds. Used on the server thread. */
public final class PartRegistry {
  /** Keeps a message of hashes well below NATS's limit of 1 MiB. */
  private static final int PAGE_SIZE = 2000;

  /** Does the same for long keys, of which a character may take six bytes. */
  private static final int PAGE_CHARS = 160_000;

  private final Map<String, Entry> entries = new HashMap<>();
  private final List<PartHandler> handlers;
  private final Uplink uplink;
  private final Logger log;

  public PartRegistry(List<PartHandler> handlers, Uplink uplink, Logger log) {
    this.handlers = handlers;
    this.uplink = uplink;
    this.log = log;
  }

  public void apply(Down.Scene change) {
    change.remove().forEach(this::remove);
    change.put().forEach(this::put);
  }

  public void put(Entry entry) {
    remove(entry.key());
    entries.put(entry.key(), entry);
    if (entry.part() instanceof Part.Unreadable unreadable) {
      report(entry, unreadable.reason());
    }
    for (PartHandler handler : handlers) {
      try {
        handler.add(entry);
      } catch (RuntimeException e) {
        report(entry, Objects.requireNonNullElse(e.getMessage(), e.toString()));
      }
    }
  }

  /** Tells the sidecar what is held, so that it sends only the difference. */
  public void declare() {
    Up.Holding page = new Up.Holding(new HashMap<>(), new HashMap<>());
    int chars = 0;
    for (Entry entry : entries.values()) {
      int length = 2 * entry.key().length() + entry.hash().length();
      if (page.parts().size() == PAGE_SIZE || chars + length > PAGE_CHARS) {
        uplink.send(page);
        page = new Up.Holding(new HashMap<>(), new HashMap<>());
        chars = 0;
      }
      page.parts().put(entry.key(), entry.hash());
      page.kinds().put(entry.key(), Codec.nameOf(entry.part().getClass()));
      chars += length;
    }
    uplink.send(page);
  }

  private void remove(String key) {
    Entry old = entries.remove(key);
    if (old != null) {
      handlers.forEach(handler -> handler.remove(old));
    }
  }

  private void report(Entry entry, String reason) {
    log.warn("Could not carry out {}: {}", entry.key(), reason);
    uplink.send(new Up.Problem(entry.key(), reason));
  }
}
