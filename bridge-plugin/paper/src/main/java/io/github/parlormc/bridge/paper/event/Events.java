package io.github.parlormc.bridge.paper.event;

import java.util.function.Consumer;
import java.util.function.Predicate;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.plugin.EventExecutor;
import org.bukkit.plugin.Plugin;

/** Registers handlers that last until the plugin is disabled. They run on the server thread. */
public final class Events implements Listener {
  private final Plugin plugin;

  public Events(Plugin plugin) {
    this.plugin = plugin;
  }

  /** Hears an event unless it is cancelled, and before most plugins have acted on it. */
  public <E extends Event> void on(Class<E> type, Consumer<E> handler) {
    EventExecutor executor =
        (listener, event) -> {
          // Related events may share one list of handlers.
          if (type.isInstance(event)) {
            handler.accept(type.cast(event));
          }
        };
    plugin
        .getServer()
        .getPluginManager()
        .registerEvent(type, this, EventPriority.LOW, executor, plugin, true);
  }

  public <E extends Event & Cancellable> void cancel(Class<E> type, Predicate<E> forbidden) {
    on(
        type,
        event -> {
          if (forbidden.test(event)) {
            event.setCancelled(true);
          }
        });
  }
}
