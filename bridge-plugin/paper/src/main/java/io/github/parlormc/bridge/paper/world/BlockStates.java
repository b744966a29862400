package io.github.parlormc.bridge.paper.world;

import io.github.parlormc.bridge.host.Matter;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.Material;
import org.bukkit.Server;
import org.bukkit.block.data.BlockData;
import org.jspecify.annotations.Nullable;

/** Parses each block state once. Any thread may use it. */
public final class BlockStates {
  private static final Set<Material> INTANGIBLE =
      Set.of(Material.LIGHT, Material.WATER, Material.LAVA, Material.BUBBLE_COLUMN);

  private final Server server;
  private final Map<String, Optional<BlockData>> parsed = new ConcurrentHashMap<>();

  public BlockStates(Server server) {
    this.server = server;
  }

  static Matter matterOf(Material material) {
    if (material.isAir() || INTANGIBLE.contains(material)) {
      return Matter.EMPTY;
    }
    return material.isCollidable() ? Matter.SOLID : Matter.PASSABLE;
  }

  /** Null for a state that this server does not know. */
  public @Nullable Matter matterOf(String state) {
    return parse(state).map(data -> matterOf(data.getMaterial())).orElse(null);
  }

  /** Empty for a state that this server does not know. The data is shared: do not change it. */
  Optional<BlockData> parse(String state) {
    return parsed.computeIfAbsent(state, this::create);
  }

  private Optional<BlockData> create(String state) {
    try {
      return Optional.of(server.createBlockData(state));
    } catch (IllegalArgumentException unknown) {
      return Optional.empty();
    }
  }
}
