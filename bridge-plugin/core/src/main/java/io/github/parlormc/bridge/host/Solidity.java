package io.github.parlormc.bridge.host;

/** Whether a block stops movement, and whether it stops a line of sight. */
public enum Solidity {
  /** Air, light and fluids, which stop neither. */
  EMPTY,
  /** Plants, torches and the like, which can be clicked and walked through. */
  PASSABLE,
  SOLID
}
