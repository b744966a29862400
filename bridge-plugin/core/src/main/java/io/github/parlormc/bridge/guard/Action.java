package io.github.parlormc.bridge.guard;

import java.util.Locale;

/** What a guard can allow or deny at a block. */
public enum Action {
  /** A player takes a block away, or uses it in a way that alters it, as by rewriting a sign. */
  BREAK,
  /** A player puts down a block, a fluid, fire or an entity. */
  PLACE,
  /** A player works a block, as by opening, tilling or trampling it. */
  USE,
  /** Anything else alters a block: fire, fluids, explosions, pistons, growth, decay or mobs. */
  CHANGE,
  /** A creature appears. */
  SPAWN,
  /** A player throws a token away. */
  DROP;

  final String wireName = name().toLowerCase(Locale.ROOT);
}
