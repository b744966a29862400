package io.github.parlormc.bridge.host;

/**
 * How a player gets about.
 *
 * @param mode a game mode, in lower case
 */
public record Motion(String mode, boolean mayFly, boolean flying) {}
