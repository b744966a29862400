package io.github.parlormc.bridge.standalone.vanilla.block;

import java.util.regex.Pattern;
import net.minestom.server.instance.block.Block;
import org.jspecify.annotations.Nullable;

/** Reads block states as Minecraft writes them, such as {@code oak_log[axis=x]}. */
public final class BlockStates {
  /** Minestom passes over a property that has no value, or fails on it. */
  private static final Pattern STATE =
      Pattern.compile("([a-z]+:)?[a-z0-9_]+(\\[(\\w+=\\w+(,\\w+=\\w+)*+)?])?");

  /**
   * The one block that has been renamed since 1.21.4, and that saved terrain may therefore hold.
   */
  private static final Pattern CHAIN = Pattern.compile("^(minecraft:)?chain\\b");

  private BlockStates() {}

  /** Returns null if there is no such state. */
  public static @Nullable Block parse(String state) {
    return STATE.matcher(state).matches()
        ? Block.fromState(CHAIN.matcher(state).replaceFirst("iron_chain"))
        : null;
  }
}
