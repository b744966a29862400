/** Commands for operators, from chat, the console or RCON. */
package io.github.parlormc.bridge.standalone.vanilla.command;
