/**
 * What Minestom lacks of vanilla, imitated as simply as play allows. Imports nothing of the bridge.
 * Used within the tick, or by a packet's handler between two, unless a method says otherwise.
 */
package io.github.parlormc.bridge.standalone.vanilla;
