/** Positions and boxes. Imports nothing else of the bridge. */
package io.github.parlormc.bridge.geometry;
