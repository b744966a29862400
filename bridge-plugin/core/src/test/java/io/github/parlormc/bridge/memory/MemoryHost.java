package io.github.parlormc.bridge.memory;

import static java.util.Objects.requireNonNull;

import io.github.parlormc.bridge.Bridge;
import io.github.parlormc.bridge.contract.Neighbour;
import io.github.parlormc.bridge.contract.PluginPlayer;
import io.github.parlormc.bridge.contract.Rig;
import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.EntityStore;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.host.HostSender;
import io.github.parlormc.bridge.host.Solidity;
import io.github.parlormc.bridge.host.Terrain;
import io.github.parlormc.bridge.wire.Part;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.kyori.adventure.text.Component;
import org.jspecify.annotations.Nullable;
import org.slf4j.event.EventRecordingLogger;
import org.slf4j.event.SubstituteLoggingEvent;
import org.slf4j.helpers.MessageFormatter;
import org.slf4j.helpers.SubstituteLogger;

/** The least that is a host, for testing the core by itself. */
public final class MemoryHost implements Host, Rig {
  public final MemoryWorld memory = new MemoryWorld("world");

  /** The errands' commands and events, in the order in which they ran. */
  public final List<String> errands = new ArrayList<>();

  /** How many more attempts to open a world will fail. */
  public int failingOpenings;

  /** How many more deletions of a world will fail. */
  public int failingDeletions;

  private final Map<String, MemoryWorld> disk = new HashMap<>(Map.of("world", memory));
  private final Set<String> loaded = new HashSet<>(Set.of("world"));
  private final Set<String> commands = new HashSet<>();
  private final Map<String, MemoryPlayer> everyone = new HashMap<>();
  private final Queue<SubstituteLoggingEvent> log = new ConcurrentLinkedQueue<>();
  private final MemoryEntityStore entityStore = new MemoryEntityStore(this);
  private final Map<String, Neighbour> neighbours = new HashMap<>();
  private @Nullable Bridge bridge;

  public Bridge bridge() {
    return requireNonNull(bridge);
  }

  public boolean hasLogged(String words) {
    return log.stream()
        .map(
            event ->
                MessageFormatter.basicArrayFormat(event.getMessage(), event.getArgumentArray()))
        .anyMatch(line -> line.contains(words));
  }

  @Override
  public void start(Path folder) {
    SubstituteLogger name = new SubstituteLogger("bridge", log, false);
    bridge = new Bridge(this, folder, "test", new EventRecordingLogger(name, log));
    bridge.start();
  }

  @Override
  public void stop() {
    bridge().close();
    for (String name : List.copyOf(loaded)) {
      if (!name.equals(world()) && isEmpty(name)) {
        unload(name);
      }
    }
  }

  @Override
  public void tick() {
    memory.unannounced.forEach(bridge()::chunkLoaded);
    memory.unannounced.clear();
    bridge().tick();
  }

  @Override
  public String world() {
    return "world";
  }

  @Override
  public @Nullable MemoryWorld world(String name) {
    return loaded.contains(name) ? disk.get(name) : null;
  }

  @Override
  public void loadChunk(int x, int z) {
    memory.load(x, z);
    bridge().chunkLoaded(new Chunk(world(), x, z));
  }

  @Override
  public String blockAt(Pos pos) {
    return memory.at(pos);
  }

  @Override
  public void setBlock(Pos pos, String state) {
    memory.blocks.put(pos, state);
    memory.words.remove(pos);
  }

  @Override
  public List<String> console(String line) {
    Console console = (Console) console();
    var unused = bridge().commands().run(console, line);
    return console.lines;
  }

  @Override
  public List<String> rcon(String line) {
    return bridge().runRemote(new Console(memory.spawn(), List.of()), line);
  }

  @Override
  public MemoryPlayer join(String name) {
    MemoryPlayer player = everyone.computeIfAbsent(name, unused -> new MemoryPlayer(this, name));
    player.online = true;
    if (world(player.location().world()) == null) {
      player.moveTo(memory.spawn());
    }
    neighbourOf(player).arrived(player.body);
    bridge().joined(player);
    return player;
  }

  @Override
  public PluginPlayer plugin(Client client) {
    return ((MemoryPlayer) client).body;
  }

  @Override
  public void install(Neighbour neighbour, String player) {
    neighbours.put(player, neighbour);
  }

  @Override
  public void restoreFile(Client client, Object file) {
    ((MemoryPlayer) client).body.restore(file);
  }

  Neighbour neighbourOf(MemoryPlayer player) {
    return neighbours.computeIfAbsent(player.name(), unused -> new Neighbour());
  }

  boolean hasCommand(String label) {
    return commands.contains(label);
  }

  @Override
  public String name() {
    return "memory";
  }

  @Override
  public String minecraftVersion() {
    return "1.21.4";
  }

  @Override
  public List<MemoryPlayer> players() {
    return everyone.values().stream().filter(player -> player.online).toList();
  }

  @Override
  public @Nullable MemoryPlayer player(UUID id) {
    return players().stream().filter(player -> player.id().equals(id)).findAny().orElse(null);
  }

  @Override
  public @Nullable Solidity matterOf(String state) {
    return switch (state) {
      case "minecraft:cheese" -> null;
      case "minecraft:air" -> Solidity.EMPTY;
      default -> Solidity.SOLID;
    };
  }

  @Override
  public void addCommand(Part.Command command) {
    commands.add(command.name());
  }

  @Override
  public void removeCommand(Part.Command command) {
    commands.remove(command.name());
  }

  @Override
  public void addPermission(Part.Permission permission) {}

  @Override
  public void removePermission(Part.Permission permission) {}

  @Override
  public String blockAt(String name, Pos pos) {
    MemoryWorld world = requireNonNull(world(name), name + " is not loaded");
    Chunk chunk = Chunk.of(name, pos);
    if (world.load(chunk.x(), chunk.z())) {
      bridge().chunkLoaded(chunk);
    }
    return world.at(pos);
  }

  @Override
  public List<String> wordsAt(Pos pos) {
    return memory.words.getOrDefault(pos, List.of());
  }

  @Override
  public boolean hasWorld(String name) {
    return disk.containsKey(name);
  }

  @Override
  public void makeWorld(String name, Pos pos, String state) {
    MemoryWorld world = new MemoryWorld(name);
    world.load(pos.x() >> 4, pos.z() >> 4);
    world.blocks.put(pos, state);
    world.unload();
    disk.put(name, world);
  }

  /** Loads a world from disk, as a plugin that manages worlds would. */
  public void loadWorld(String name) {
    loaded.add(name);
  }

  @Override
  public List<Creature> creatures() {
    return Stream.<Creature>concat(memory.entities.stream(), entityStore.all.stream()).toList();
  }

  @Override
  public void build(String type, Location at, String name, @Nullable String rider) {
    MemoryWorldEntity built = entityStore.build(type, name, at);
    if (rider != null) {
      entityStore.build("armor_stand", rider, at).ride(built);
    }
  }

  @Override
  public void tag(Creature creature, String tag) {
    creature.tags().add(tag);
  }

  @Override
  public void kill(Creature creature) {
    ((MemoryWorldEntity) creature).remove();
  }

  @Override
  public List<String> software() {
    return List.of("Memory 1");
  }

  @Override
  public EntityStore entityStore() {
    return entityStore;
  }

  @Override
  public HostSender console() {
    return new Console(new Location(world(), 0, 64, 0, 0, 0), new ArrayList<>());
  }

  @Override
  public String mainWorld() {
    return world();
  }

  @Override
  public boolean isTemporaryWorld(String name) {
    return disk.containsKey(name) && disk.get(name).temporary;
  }

  @Override
  public Map<String, String> worldIds() {
    return loaded.stream()
        .collect(Collectors.toMap(name -> name, name -> requireNonNull(disk.get(name)).id));
  }

  @Override
  public List<String> worldNames() {
    return List.copyOf(disk.keySet());
  }

  @Override
  public CompletableFuture<Void> openWorld(Part.World part, Terrain terrain) {
    if (failingOpenings > 0) {
      failingOpenings--;
      return CompletableFuture.failedFuture(new IOException("the disk is full"));
    }
    MemoryWorld world = disk.get(part.name());
    boolean temporary = !part.keep() && (world == null || world.temporary);
    if (world == null || !part.keep()) {
      world = world == null ? copyTemplate(part) : world;
      world.spawn = world.spawn.movedTo(part.spawn());
    }
    world.temporary = temporary;
    world.terrain = terrain;
    disk.put(part.name(), world);
    loaded.add(part.name());
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public CompletableFuture<Void> deleteWorld(String name) {
    if (!isEmpty(name)) {
      throw new AssertionError("asked to delete " + name + " with players in it");
    }
    unload(name);
    if (failingDeletions > 0) {
      failingDeletions--;
      return CompletableFuture.failedFuture(new IOException("a file is in use"));
    }
    disk.remove(name);
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public List<MemoryPlayer> select(HostSender sender, String selector) {
    if (sender instanceof MemoryPlayer player && !player.operator) {
      return List.of();
    }
    Location from = sender.location();
    Comparator<HostPlayer> nearestFirst =
        Comparator.comparingDouble(
            player ->
                Math.hypot(player.location().x() - from.x(), player.location().z() - from.z()));
    return switch (selector) {
      case "@a" -> players();
      case "@p" -> players().stream().min(nearestFirst).stream().toList();
      default -> List.of();
    };
  }

  @Override
  public void runCommand(String line) {
    errands.add(line);
    if (commands.contains(line.split(" ", 2)[0])) {
      console(line);
    }
  }

  @Override
  public boolean hasPlaceholders() {
    return true;
  }

  @Override
  public void announce(String event, Map<String, String> data) {
    errands.add(event + " " + data);
  }

  private MemoryWorld copyTemplate(Part.World part) {
    MemoryWorld world = new MemoryWorld(part.name());
    MemoryWorld template = disk.get(part.template());
    if (template != null) {
      world.blocks.putAll(template.blocks);
      world.generated.addAll(template.generated);
    }
    return world;
  }

  private boolean isEmpty(String name) {
    return players().stream().noneMatch(player -> player.location().world().equals(name));
  }

  private void unload(String name) {
    MemoryWorld world = world(name);
    if (world != null) {
      world.unload();
      loaded.remove(name);
    }
  }

  private record Console(Location location, List<String> lines) implements HostSender {
    @Override
    public String name() {
      return "Console";
    }

    @Override
    public boolean has(Part.Permission permission) {
      return true;
    }

    @Override
    public void send(Component line) {
      lines.add(MemoryPlayer.plain(line));
    }
  }
}
