package io.github.parlormc.bridge.memory;

import io.github.parlormc.bridge.contract.Rig;
import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.BlockText;
import io.github.parlormc.bridge.host.ChunkCopy;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.host.Solidity;
import io.github.parlormc.bridge.host.Terrain;
import io.github.parlormc.bridge.wire.Part;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A world in a map, which remembers the order in which it was changed. */
public final class MemoryWorld implements HostWorld {
  private static final String AIR = "minecraft:air";

  public final List<Pos> changes = new ArrayList<>();
  final Map<Pos, String> blocks = new HashMap<>();
  final Map<Pos, List<String>> words = new HashMap<>();

  /** The chunks that are held, each as x and z. */
  public final Set<Pos> held = new HashSet<>();

  /** What the next loads and saves come to. */
  public CompletableFuture<Void> loading = CompletableFuture.completedFuture(null);

  public CompletableFuture<Void> saving = CompletableFuture.completedFuture(null);
  public int saves;
  final List<Chunk> unannounced = new ArrayList<>();
  private final Map<Pos, String> notes = new HashMap<>();
  private final Set<Pos> loaded = new HashSet<>();
  final Set<Pos> generated = new HashSet<>();
  final List<MemoryEntity> entities = new ArrayList<>();
  final String id = UUID.randomUUID().toString();
  @Nullable Terrain terrain;
  boolean temporary;
  Location spawn;

  MemoryWorld(String name) {
    spawn = new Location(name, 0.5, 64, 0.5, 0, 0);
  }

  /** Returns whether the chunk was not loaded before. */
  public boolean load(int chunkX, int chunkZ) {
    Pos chunk = new Pos(chunkX, 0, chunkZ);
    if (generated.add(chunk) && terrain != null) {
      terrain.draw(chunkX, chunkZ, (x, y, z, state) -> blocks.put(new Pos(x, y, z), state));
    }
    return loaded.add(chunk);
  }

  /** Unloads every chunk, and the entities go with them. */
  public void unload() {
    loaded.clear();
    entities.clear();
  }

  public List<Rig.Creature> creatures() {
    return List.copyOf(entities);
  }

  String at(Pos pos) {
    return blocks.getOrDefault(pos, AIR);
  }

  @Override
  public int minY() {
    return -64;
  }

  @Override
  public int maxY() {
    return 319;
  }

  @Override
  public boolean isLoaded(int chunkX, int chunkZ) {
    return loaded.contains(new Pos(chunkX, 0, chunkZ));
  }

  @Override
  public Solidity solidityAt(Pos pos) {
    requireLoaded(pos);
    if (at(pos).contains("_sign")) {
      return Solidity.PASSABLE;
    }
    return at(pos).equals(AIR) ? Solidity.EMPTY : Solidity.SOLID;
  }

  @Override
  public String blockAt(Pos pos) {
    requireLoaded(pos);
    return at(pos).replaceAll("\\[.*", "");
  }

  /** Every block has the colour of stone. */
  @Override
  public int mapColorAt(Pos pos) {
    return blockAt(pos).equals(AIR) ? 0 : 11;
  }

  @Override
  public int surfaceAt(int x, int z) {
    return 80;
  }

  @Override
  public boolean paint(int x, int y, int z, String state) {
    Pos pos = new Pos(x, y, z);
    requireLoaded(pos);
    if (at(pos).equals(state)) {
      return false;
    }
    blocks.put(pos, state);
    words.remove(pos);
    return changes.add(pos);
  }

  @Override
  public void writeText(Pos pos, BlockText blockText) {
    requireLoaded(pos);
    if (at(pos).contains("_sign")) {
      words.put(pos, blockText.lines().stream().map(MemoryPlayer::plain).toList());
    } else if (at(pos).contains("player_")) {
      words.put(pos, Stream.ofNullable(blockText.owner()).toList());
    }
  }

  @Override
  public CompletableFuture<Void> hold(int chunkX, int chunkZ) {
    return loading.thenRun(
        () -> {
          if (load(chunkX, chunkZ)) {
            unannounced.add(new Chunk(spawn.world(), chunkX, chunkZ));
          }
          held.add(new Pos(chunkX, 0, chunkZ));
        });
  }

  @Override
  public void release(int chunkX, int chunkZ) {
    held.remove(new Pos(chunkX, 0, chunkZ));
  }

  @Override
  public String note(int chunkX, int chunkZ) {
    requireLoaded(new Pos(chunkX * 16, 0, chunkZ * 16));
    return notes.getOrDefault(new Pos(chunkX, 0, chunkZ), "");
  }

  @Override
  public void setNote(int chunkX, int chunkZ, String note) {
    requireLoaded(new Pos(chunkX * 16, 0, chunkZ * 16));
    notes.put(new Pos(chunkX, 0, chunkZ), note);
  }

  @Override
  public CompletableFuture<Void> saveBlocks(Map<Chunk, List<String>> stamps) {
    return save();
  }

  @Override
  public CompletableFuture<Void> saveEntities(Set<Chunk> chunks) {
    return save();
  }

  private CompletableFuture<Void> save() {
    saves++;
    return saving;
  }

  /** Takes a chunk back to before anything was done in it, as a crash does to an unsaved one. */
  public void lose(int chunkX, int chunkZ) {
    blocks.keySet().removeIf(pos -> pos.x() >> 4 == chunkX && pos.z() >> 4 == chunkZ);
    notes.remove(new Pos(chunkX, 0, chunkZ));
  }

  @Override
  public CompletableFuture<ChunkCopy> copy(int chunkX, int chunkZ) {
    Map<Pos, String> copy = Map.copyOf(blocks);
    List<Pos> chests =
        copy.keySet().stream()
            .filter(pos -> at(pos).endsWith("chest") || words.containsKey(pos))
            .toList();
    return CompletableFuture.completedFuture(
        new ChunkCopy(pos -> copy.getOrDefault(pos, AIR), chests));
  }

  @Override
  public String contents(Pos pos) {
    requireLoaded(pos);
    return String.join("\n", words.getOrDefault(pos, List.of()));
  }

  @Override
  public void fill(Pos pos, String contents) {
    requireLoaded(pos);
    words.put(pos, List.of(contents.split("\n", -1)));
  }

  @Override
  public Location spawn() {
    return spawn;
  }

  @Override
  public long time() {
    return 6000;
  }

  @Override
  public List<String> entityTypes(int chunkX, int chunkZ) {
    return entities.stream()
        .filter(
            entity -> Chunk.of(entity.location()).equals(new Chunk(spawn.world(), chunkX, chunkZ)))
        .map(MemoryEntity::type)
        .toList();
  }

  @Override
  public MemoryEntity summon(String key, Part.Entity entity, Location at) {
    requireLoaded(at.block());
    if (entity.type().equals("minecraft:unicorn")) {
      throw new IllegalArgumentException("there is no " + entity.type());
    }
    MemoryEntity body = new MemoryEntity(this, key, entity, at);
    entities.add(body);
    return body;
  }

  /** A real server would stall the tick to load the chunk. */
  private void requireLoaded(Pos pos) {
    if (!isLoaded(pos.x() >> 4, pos.z() >> 4)) {
      throw new AssertionError("touched an unloaded chunk at " + pos);
    }
  }
}
