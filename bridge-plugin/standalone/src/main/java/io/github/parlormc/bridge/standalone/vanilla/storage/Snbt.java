package io.github.parlormc.bridge.standalone.vanilla.storage;

import java.io.IOException;
import java.io.UncheckedIOException;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.adventure.MinestomAdventure;

/** Minecraft's notation for data, such as {@code {Tags:["King"]}}. */
public final class Snbt {
  private Snbt() {}

  /**
   * Reads a compound.
   *
   * @throws IllegalArgumentException if the text is no compound
   */
  public static CompoundBinaryTag read(String text) {
    try {
      return MinestomAdventure.tagStringIO().asCompound(text);
    } catch (IOException | RuntimeException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  public static String write(CompoundBinaryTag data) {
    try {
      return MinestomAdventure.tagStringIO().asString(data);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
