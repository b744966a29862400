/** Turning clicks and commands into messages for the sidecar. */
package io.github.parlormc.bridge.input;
