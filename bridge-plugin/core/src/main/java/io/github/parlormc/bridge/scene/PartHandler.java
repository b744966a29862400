package io.github.parlormc.bridge.scene;

import io.github.parlormc.bridge.wire.Entry;

/**
 * Carries out one kind of part, or a few related kinds. Every handler is offered every part, and
 * ignores the other kinds. A changed part is removed and then added. Called on the server thread.
 */
public interface PartHandler extends Lifecycle {
  /** May throw, once it has done what it can, to have a fault reported to the sidecar. */
  void add(Entry entry);

  void remove(Entry entry);
}
