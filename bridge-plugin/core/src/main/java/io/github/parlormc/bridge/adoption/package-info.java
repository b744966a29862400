/** Moving, remaking and giving back the entities that somebody else put in a world. */
package io.github.parlormc.bridge.adoption;
