/** Combat, falls, fire, drowning and death. */
package io.github.parlormc.bridge.standalone.vanilla.damage;
