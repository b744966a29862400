/**
 * The bridge between a Minecraft server and the sidecar. It knows no game and imports no server
 * API.
 */
package io.github.parlormc.bridge;
