package io.github.parlormc.bridge.wire;

import io.github.parlormc.bridge.geometry.Pos;

/** What the block entity at a position holds, as its host wrote it down. */
public record Contents(Pos pos, String snapshot) {}
