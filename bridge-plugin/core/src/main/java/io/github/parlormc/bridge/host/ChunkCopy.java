package io.github.parlormc.bridge.host;

import io.github.parlormc.bridge.geometry.Pos;
import java.util.List;
import java.util.function.Function;

/**
 * A chunk as it was at one moment, which any thread may read. Positions are the world's.
 *
 * @param states gives a block's state as Minecraft writes it, with its namespace
 * @param blockEntities the blocks that hold more than their state, such as chests and signs
 */
public record ChunkCopy(Function<Pos, String> states, List<Pos> blockEntities) {}
