package io.github.parlormc.bridge.geometry;

/** The space between two corners, which need not be those of blocks. */
public record Extent(Point min, Point max) {}
