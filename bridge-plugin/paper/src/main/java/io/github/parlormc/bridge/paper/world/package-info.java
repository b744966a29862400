/** Worlds, their folders on disk, and the entities that the bridge puts in them. */
package io.github.parlormc.bridge.paper.world;
