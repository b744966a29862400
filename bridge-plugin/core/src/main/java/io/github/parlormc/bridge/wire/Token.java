package io.github.parlormc.bridge.wire;

import java.util.List;

/**
 * One sort of thing that a player has, shown as {@code count} items that don't stack or wear out.
 *
 * @param item an item's key; a filled map shows the player's chart
 * @param dye the colour of leather armour as 0xRRGGBB, or 0
 */
public record Token(String key, int count, String item, Text name, List<Text> lore, int dye) {}
