/** The events that Paper has and Minestom lacks, and their listeners' order. */
package io.github.parlormc.bridge.standalone.vanilla.event;
