package io.github.parlormc.bridge.host;

/**
 * A player's game mode and flight.
 *
 * @param mode a game mode, in lower case
 */
public record MovementState(String mode, boolean mayFly, boolean flying) {}
