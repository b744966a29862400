package io.github.parlormc.bridge.host;

import java.util.List;
import net.kyori.adventure.text.Component;
import org.jspecify.annotations.Nullable;

/**
 * What to write on a block, whichever of the two it turns out to be.
 *
 * @param lines for a sign: all four
 * @param owner for a player head: a well-formed name that may be nobody's, or null for a plain head
 */
public record BlockText(List<Component> lines, @Nullable String owner) {}
