package io.github.parlormc.bridge.wire;

/** A message with its place in a session, counted from 1 in each direction. */
public record Frame(int version, String session, long seq, long lease, Message message) {
  /** The wire version that this bridge speaks. */
  public static final int VERSION = 2;
}
