package io.github.parlormc.bridge.paper;

import static java.util.Objects.requireNonNull;

import io.github.parlormc.bridge.contract.Rig;
import io.github.parlormc.bridge.geometry.Pos;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bukkit.NamespacedKey;
import org.bukkit.block.Block;
import org.bukkit.block.data.BlockData;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.world.ChunkLoadEvent;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.plugin.java.JavaPlugin;
import org.mockbukkit.mockbukkit.MockBukkit;

/** The real plugin in MockBukkit's server. */
final class PaperRig implements Rig {
  final RigServer server = MockBukkit.mock(new RigServer());
  final RigWorld overworld = new RigWorld();
  private final JavaPlugin plugin;
  private final Map<String, PaperClient> clients = new HashMap<>();

  PaperRig() {
    server.addWorld(overworld);
    plugin = server.getPluginManager().loadPlugin(ParlorPlugin.class, new Object[0]);
  }

  /** Fires an event, and returns whether the server would then hold back. */
  static <E extends Event & Cancellable> boolean cancels(E event) {
    return !event.callEvent();
  }

  Block block(Pos pos) {
    return overworld.getBlockAt(pos.x(), pos.y(), pos.z());
  }

  @Override
  @SuppressWarnings("deprecation") // Only this overload of init can set the data folder.
  public void start(Path folder) {
    plugin.init(
        server,
        plugin.getDescription(),
        folder.toFile(),
        folder.resolve("parlor.jar").toFile(),
        plugin.getClass().getClassLoader(),
        plugin.getPluginMeta(),
        plugin.getLogger());
    server.getPluginManager().enablePlugin(plugin);
  }

  @Override
  public void stop() {
    server.getPluginManager().disablePlugin(plugin);
  }

  @Override
  public void tick() {
    server.getScheduler().performOneTick();
  }

  @Override
  public String world() {
    return overworld.getName();
  }

  @Override
  public void loadChunk(int x, int z) {
    new ChunkLoadEvent(overworld.getChunkAt(x, z), false).callEvent();
  }

  @Override
  public String blockAt(Pos pos) {
    return block(pos).getBlockData().getAsString();
  }

  @Override
  public void setBlock(Pos pos, String state) {
    BlockData data = server.createBlockData(state);
    // The mock makes a block entity only when the type is set.
    block(pos).setType(data.getMaterial());
    block(pos).setBlockData(data);
  }

  @Override
  public List<String> console(String line) {
    server.dispatchCommand(server.getConsoleSender(), line);
    return server.consoleLines;
  }

  @Override
  public PaperClient join(String name) {
    PaperClient client = new PaperClient(this, new RigPlayer(server, name));
    PaperClient earlier = clients.put(name, client);
    if (earlier != null) {
      client.player.setLocation(earlier.player.getLocation());
      client.player.setAllowFlight(earlier.player.getAllowFlight());
      PersistentDataContainer saved = earlier.player.getPersistentDataContainer();
      for (NamespacedKey key : saved.getKeys()) {
        client
            .player
            .getPersistentDataContainer()
            .set(
                key,
                PersistentDataType.STRING,
                requireNonNull(saved.get(key, PersistentDataType.STRING)));
      }
    }
    server.addPlayer(client.player);
    return client;
  }
}
