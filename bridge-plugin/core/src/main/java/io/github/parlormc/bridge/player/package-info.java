/** What the scene lends or shows to one player. */
package io.github.parlormc.bridge.player;
