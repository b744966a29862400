/** What a player carries, sees and may do. */
package io.github.parlormc.bridge.paper.player;
