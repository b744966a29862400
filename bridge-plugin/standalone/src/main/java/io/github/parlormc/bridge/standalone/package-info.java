/**
 * The bridge on Minestom, as a small server of its own. It only translates, and knows no game.
 *
 * <p>Minestom runs part of each tick on a second thread while the first waits for it, so the two
 * together are the core's server thread. What happens on any other goes through the tick's queue.
 */
package io.github.parlormc.bridge.standalone;
