package io.github.parlormc.bridge.host;

/** How a block meets a body and a line of sight. */
public enum Matter {
  /** Air, light and fluids, which stop neither. */
  EMPTY,
  /** Plants, torches and the like, which can be clicked and walked through. */
  PASSABLE,
  SOLID
}
