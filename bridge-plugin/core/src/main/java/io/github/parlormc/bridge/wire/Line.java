package io.github.parlormc.bridge.wire;

/**
 * A line of a sidebar or a sign. It counts down to {@code until}, in Unix milliseconds, unless that
 * is 0.
 */
public record Line(Text text, long until) {}
