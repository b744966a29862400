package io.github.parlormc.bridge.standalone.vanilla.event;

import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;

/**
 * The order in which listeners hear of an event, as on Paper. Those on the server's own node come
 * before all of these. A listener does not hear of an event that is cancelled.
 */
public enum EventPriority {
  LOWEST,
  LOW,
  NORMAL,
  HIGH,
  HIGHEST,
  /** For acting on the outcome. */
  MONITOR;

  /** Adds a node for listeners of this priority to the server's node. */
  @SuppressWarnings("EnumOrdinal") // The constants' order is what they mean.
  public EventNode<Event> in(EventNode<Event> events) {
    EventNode<Event> node = EventNode.all(name()).setPriority(ordinal());
    events.addChild(node);
    return node;
  }
}
