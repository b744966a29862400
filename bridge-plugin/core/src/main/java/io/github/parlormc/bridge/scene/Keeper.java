package io.github.parlormc.bridge.scene;

import io.github.parlormc.bridge.wire.Entry;

/**
 * Carries out parts of the kinds it knows, and passes over the rest. A changed part is removed and
 * then added. Called on the server thread.
 */
public interface Keeper {
  /** May throw, once it has done what it can, to have a fault reported to the sidecar. */
  void add(Entry entry);

  void remove(Entry entry);
}
