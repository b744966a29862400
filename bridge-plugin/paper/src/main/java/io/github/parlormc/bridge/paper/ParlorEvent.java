package io.github.parlormc.bridge.paper;

import java.util.Map;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

/**
 * Something that a game tells other plugins, such as who won a match. Each game's documentation
 * lists its events' names and data.
 *
 * <p>It is fired on the server thread, after the fact, and at most once: a crash at that very
 * moment loses it rather than repeating it. To hear it, compile against Parlor's jar, name {@code
 * Parlor} under {@code depend} in your plugin.yml, and register a listener:
 *
 * <pre>
 * &#64;EventHandler
 * void onParlor(ParlorEvent event) {
 *   getLogger().info(event.getName() + " " + event.getData());
 * }
 * </pre>
 */
public final class ParlorEvent extends Event {
  private static final HandlerList HANDLERS = new HandlerList();

  private final String name;
  private final Map<String, String> data;

  /** Public so that a listener's own tests can fire one. */
  public ParlorEvent(String name, Map<String, String> data) {
    this.name = name;
    this.data = Map.copyOf(data);
  }

  /** Bukkit finds an event's listeners through this. */
  public static HandlerList getHandlerList() {
    return HANDLERS;
  }

  /** The game's name for what happened. {@link #getEventName} is only this class's name. */
  public String getName() {
    return name;
  }

  /** The particulars, which can't be changed. They may hold players' own words. */
  public Map<String, String> getData() {
    return data;
  }

  @Override
  public HandlerList getHandlers() {
    return HANDLERS;
  }
}
