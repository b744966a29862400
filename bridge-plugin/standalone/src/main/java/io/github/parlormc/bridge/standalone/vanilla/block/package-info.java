/** Block states, and how players dig blocks and edit signs. */
package io.github.parlormc.bridge.standalone.vanilla.block;
