/** The worlds and entities that the scene describes, and its zones. */
package io.github.parlormc.bridge.world;
