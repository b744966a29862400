/** The parts that the sidecar has described, in memory and on disk. Touches no world. */
package io.github.parlormc.bridge.scene;
