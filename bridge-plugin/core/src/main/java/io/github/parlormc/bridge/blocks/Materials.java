package io.github.parlormc.bridge.blocks;

import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.wire.Volume;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells the block states that this server has from those that it lacks. */
final class Materials {
  private final Host host;
  private final Set<String> lacking = new HashSet<>();

  Materials(Host host) {
    this.host = host;
  }

  /** Notes the states of a volume that the server lacks, and throws if there are any. */
  void check(Volume volume) {
    List<String> unknown =
        volume.palette().stream()
            .filter(state -> !state.isEmpty() && host.matterOf(state) == null)
            .toList();
    lacking.addAll(unknown);
    if (!unknown.isEmpty()) {
      throw new IllegalArgumentException(
          "Minecraft %s has no %s, so those blocks are left out; choose other materials"
              .formatted(host.minecraftVersion(), String.join(" or ", unknown)));
    }
  }

  /** Whether a state, from a volume that has been checked, can be drawn. */
  boolean has(String state) {
    return !state.isEmpty() && (lacking.isEmpty() || !lacking.contains(state));
  }
}
