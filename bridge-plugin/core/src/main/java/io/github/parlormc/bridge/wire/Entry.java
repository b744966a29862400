package io.github.parlormc.bridge.wire;

/** A part under its key. The hash is the sidecar's name for this version of it. */
public record Entry(String key, String hash, Part part) {}
