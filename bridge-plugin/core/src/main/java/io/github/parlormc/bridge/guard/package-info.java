/** Deciding, within the tick, what may happen where. */
package io.github.parlormc.bridge.guard;
