package io.github.parlormc.bridge.memory;

import static java.util.Objects.requireNonNull;

import io.github.parlormc.bridge.Bridge;
import io.github.parlormc.bridge.contract.Rig;
import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostSender;
import io.github.parlormc.bridge.host.Matter;
import io.github.parlormc.bridge.wire.Part;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import net.kyori.adventure.text.Component;
import org.jspecify.annotations.Nullable;
import org.slf4j.event.EventRecordingLogger;
import org.slf4j.event.SubstituteLoggingEvent;
import org.slf4j.helpers.MessageFormatter;
import org.slf4j.helpers.SubstituteLogger;

/** The least that is a host, for testing the core by itself. */
public final class MemoryHost implements Host, Rig {
  public final MemoryWorld memory = new MemoryWorld();
  private final Map<String, MemoryPlayer> everyone = new HashMap<>();
  private final Queue<SubstituteLoggingEvent> log = new ConcurrentLinkedQueue<>();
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
  }

  @Override
  public void tick() {
    bridge().tick();
  }

  @Override
  public String world() {
    return "world";
  }

  @Override
  public @Nullable MemoryWorld world(String name) {
    return name.equals(world()) ? memory : null;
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
  }

  @Override
  public List<String> console(String line) {
    Console console = new Console(new Location(world(), 0, 64, 0, 0, 0), new ArrayList<>());
    var unused = bridge().commands().run(console, line);
    return console.lines;
  }

  @Override
  public MemoryPlayer join(String name) {
    MemoryPlayer player = everyone.computeIfAbsent(name, unused -> new MemoryPlayer(this, name));
    player.online = true;
    bridge().joined(player);
    return player;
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
  public @Nullable Matter matterOf(String state) {
    return switch (state) {
      case "minecraft:cheese" -> null;
      case "minecraft:air" -> Matter.EMPTY;
      default -> Matter.SOLID;
    };
  }

  @Override
  public void addCommand(Part.Command command) {}

  @Override
  public void removeCommand(Part.Command command) {}

  @Override
  public void addPermission(Part.Permission permission) {}

  @Override
  public void removePermission(Part.Permission permission) {}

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
