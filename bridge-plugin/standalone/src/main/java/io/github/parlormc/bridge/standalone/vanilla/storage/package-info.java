/** Writing files safely and off the tick, and the text form of NBT. */
package io.github.parlormc.bridge.standalone.vanilla.storage;
