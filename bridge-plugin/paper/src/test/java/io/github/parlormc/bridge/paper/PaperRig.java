package io.github.parlormc.bridge.paper;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.destroystokyo.paper.profile.PlayerProfile;
import io.github.parlormc.bridge.contract.Neighbour;
import io.github.parlormc.bridge.contract.PluginPlayer;
import io.github.parlormc.bridge.contract.Rig;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.paper.world.Locations;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.WorldCreator;
import org.bukkit.block.Block;
import org.bukkit.block.Sign;
import org.bukkit.block.Skull;
import org.bukkit.block.data.BlockData;
import org.bukkit.block.sign.Side;
import org.bukkit.command.CommandSender;
import org.bukkit.command.RemoteConsoleCommandSender;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.BlockDisplay;
import org.bukkit.entity.Creature;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.world.ChunkLoadEvent;
import org.bukkit.plugin.InvalidDescriptionException;
import org.bukkit.plugin.PluginDescriptionFile;
import org.bukkit.plugin.java.JavaPlugin;
import org.jspecify.annotations.Nullable;
import org.mockbukkit.mockbukkit.MockBukkit;

/** The real plugin in MockBukkit's server. */
final class PaperRig implements Rig {
  final RigServer server = MockBukkit.mock(new RigServer());
  final RigWorld overworld = new RigWorld(server, RigDisk.MAIN, Material.STONE);
  private final RigDisk.Layout layout;
  private final JavaPlugin plugin;
  private final Map<String, PaperClient> clients = new HashMap<>();
  private final Map<String, PlayerFile> restored = new HashMap<>();

  PaperRig() {
    this(RigDisk.Layout.SIDE_BY_SIDE);
  }

  PaperRig(RigDisk.Layout layout) {
    this.layout = layout;
    server.addWorld(overworld);
    plugin = server.getPluginManager().loadPlugin(RigPlugin.class, description(), new Object[0]);
  }

  /** Fires an event, and returns whether the server would then hold back. */
  static <E extends Event & Cancellable> boolean cancels(E event) {
    return !event.callEvent();
  }

  /** Listens as another plugin would. */
  <E extends Event> void listen(Class<E> type, Consumer<E> handler) {
    server
        .getPluginManager()
        .registerEvent(
            type,
            new Listener() {},
            EventPriority.NORMAL,
            (listener, event) -> handler.accept(type.cast(event)),
            MockBukkit.createMockPlugin());
  }

  Block block(Pos pos) {
    return overworld.getBlockAt(pos.x(), pos.y(), pos.z());
  }

  @Override
  @SuppressWarnings("deprecation") // Only this overload of init can set the data folder.
  public void start(Path folder) {
    server.mount(new RigDisk(folder.resolve("server"), layout));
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
    // A server that starts again loads no plugin's world by itself.
    server.getWorlds().stream()
        .filter(RigPluginWorld.class::isInstance)
        .toList()
        .forEach(world -> server.unloadWorld(world, true));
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
  public List<String> rcon(String line) {
    List<String> output = new ArrayList<>();
    server.dispatchCommand(sender(RemoteConsoleCommandSender.class, output), line);
    return output;
  }

  /** MockBukkit has neither command blocks nor RCON as senders. */
  CommandSender sender(Class<? extends CommandSender> type, List<String> output) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, args) ->
                switch (method.getName()) {
                  case "getName" -> "@";
                  case "hasPermission" -> true;
                  case "getServer" -> server;
                  case "getBlock" -> block(new Pos(5, 70, 6));
                  case "sendMessage" ->
                      output.add(
                          args[0] instanceof Component text
                              ? RigServer.plain(text)
                              : (String) args[0]);
                  default -> throw new AssertionError("unexpected call of " + method);
                }));
  }

  @Override
  public PaperClient join(String name) {
    PaperClient client = new PaperClient(this, new RigPlayer(server, name));
    PaperClient earlier = clients.put(name, client);
    if (earlier != null) {
      Objects.requireNonNullElseGet(restored.remove(name), () -> PlayerFile.of(earlier.player))
          .load(client.player);
    }
    client.player.loaded = true;
    server.addPlayer(client.player);
    return client;
  }

  @Override
  public PluginPlayer plugin(Client client) {
    return new PaperPluginPlayer(((PaperClient) client).player);
  }

  @Override
  public void install(Neighbour neighbour, String player) {
    PaperPluginPlayer.install(this, neighbour, player);
  }

  @Override
  public void restoreFile(Client client, Object file) {
    restored.put(((PaperClient) client).player.getName(), (PlayerFile) file);
  }

  @Override
  public String blockAt(String name, Pos pos) {
    World world = requireNonNull(server.getWorld(name), name);
    if (!world.isChunkLoaded(pos.x() >> 4, pos.z() >> 4)) {
      new ChunkLoadEvent(world.getChunkAt(pos.x() >> 4, pos.z() >> 4), false).callEvent();
    }
    return world.getBlockAt(pos.x(), pos.y(), pos.z()).getBlockData().getAsString();
  }

  @Override
  public List<String> wordsAt(Pos pos) {
    return switch (block(pos).getState()) {
      case Sign sign when sign.isWaxed() ->
          sign.getSide(Side.FRONT).lines().stream()
              .map(PlainTextComponentSerializer.plainText()::serialize)
              .toList();
      case Skull head ->
          Stream.ofNullable(head.getPlayerProfile()).map(PlayerProfile::getName).toList();
      default -> List.of();
    };
  }

  @Override
  public boolean hasWorld(String name) {
    return server.getWorld(name) != null || Files.exists(server.disk().folderOf(name));
  }

  @Override
  public void makeWorld(String name, Pos pos, String state) {
    World world = requireNonNull(server.createWorld(new WorldCreator(name)));
    world.getBlockAt(pos.x(), pos.y(), pos.z()).setBlockData(server.createBlockData(state));
    server.unloadWorld(world, true);
  }

  @Override
  public List<Creature> creatures() {
    return overworld.getEntities().stream()
        .filter(entity -> !(entity instanceof Player))
        .<Creature>map(RigCreature::new)
        .toList();
  }

  @Override
  public void build(String type, Location at, String name, @Nullable String rider) {
    Entity built =
        build(type.equals("armor_stand") ? ArmorStand.class : BlockDisplay.class, at, name);
    if (rider != null) {
      built.addPassenger(build(ArmorStand.class, at, rider));
    }
  }

  Entity build(Class<? extends Entity> type, Location at, String name) {
    org.bukkit.Location place = requireNonNull(Locations.find(server, at));
    Entity entity = RigEntities.named(overworld.createEntity(place, type), name);
    assertThat(entity.spawnAt(place, CreatureSpawnEvent.SpawnReason.COMMAND)).isTrue();
    return entity;
  }

  @Override
  public void tag(Creature creature, String tag) {
    ((RigCreature) creature).entity().addScoreboardTag(tag);
  }

  @Override
  public void kill(Creature creature) {
    ((RigCreature) creature).entity().remove();
  }

  private static PluginDescriptionFile description() {
    try (InputStream yml = ParlorPlugin.class.getResourceAsStream("/plugin.yml")) {
      PluginDescriptionFile description = new PluginDescriptionFile(requireNonNull(yml));
      assertThat(description.getMain()).isEqualTo(ParlorPlugin.class.getName());
      return description;
    } catch (IOException | InvalidDescriptionException e) {
      throw new AssertionError(e);
    }
  }
}
