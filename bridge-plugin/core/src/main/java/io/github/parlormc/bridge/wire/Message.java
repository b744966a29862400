package io.github.parlormc.bridge.wire;

/** What a frame carries. A record's name, in lower case, is its type on the wire. */
public sealed interface Message permits Down, Up, Message.Unknown {
  /** A message from a newer peer, which is counted and otherwise ignored. */
  record Unknown() implements Message {}
}
