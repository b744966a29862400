/** Logins, chat, operators and what is saved of each player. */
package io.github.parlormc.bridge.standalone.vanilla.player;
