/** Worlds, their chunks and their folders on disk. */
package io.github.parlormc.bridge.standalone.vanilla.world;
