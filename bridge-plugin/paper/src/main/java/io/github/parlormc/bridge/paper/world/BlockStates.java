package io.github.parlormc.bridge.paper.world;

import io.github.parlormc.bridge.host.Solidity;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bukkit.Material;
import org.bukkit.Server;
import org.bukkit.block.data.BlockData;
import org.jspecify.annotations.Nullable;

/** Parses each block state once. Any thread may use it. */
public final class BlockStates {
  private static final Set<Material> INTANGIBLE =
      Set.of(Material.LIGHT, Material.WATER, Material.LAVA, Material.BUBBLE_COLUMN);

  private static final Pattern STATE = Pattern.compile("minecraft:([a-z0-9_]+)(\\[.*]|)");

  /** That of Minecraft 1.21.4, before which nothing was saved. */
  private static final int OLDEST_DATA_VERSION = 4189;

  private final Server server;
  private final Map<String, Optional<BlockData>> parsed = new ConcurrentHashMap<>();

  public BlockStates(Server server) {
    this.server = server;
  }

  static Solidity matterOf(Material material) {
    if (material.isAir() || INTANGIBLE.contains(material)) {
      return Solidity.EMPTY;
    }
    return material.isCollidable() ? Solidity.SOLID : Solidity.PASSABLE;
  }

  /** Null for a state that this server does not know. */
  public @Nullable Solidity matterOf(String state) {
    return parse(state).map(data -> matterOf(data.getMaterial())).orElse(null);
  }

  /** Empty for a state that this server does not know. The data is shared: do not change it. */
  Optional<BlockData> parse(String state) {
    return parsed.computeIfAbsent(state, this::create);
  }

  private Optional<BlockData> create(String state) {
    return exact(state).or(() -> renamed(state));
  }

  /** Has the server's own upgrader follow a block of saved terrain to its present name. */
  @SuppressWarnings("deprecation") // UnsafeValues.
  private Optional<BlockData> renamed(String state) {
    Matcher old = STATE.matcher(state);
    Material present =
        old.matches() && Material.matchMaterial(old.group(1)) == null
            ? server.getUnsafe().getMaterial(old.group(1), OLDEST_DATA_VERSION)
            : null;
    return Optional.ofNullable(present)
        .map(material -> material.getKey().toString())
        .flatMap(key -> exact(key + old.group(2)).or(() -> exact(key)));
  }

  private Optional<BlockData> exact(String state) {
    try {
      return Optional.of(server.createBlockData(state));
    } catch (IllegalArgumentException unknown) {
      return Optional.empty();
    }
  }
}
