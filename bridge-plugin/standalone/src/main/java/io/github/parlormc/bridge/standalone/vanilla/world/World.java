package io.github.parlormc.bridge.standalone.vanilla.world;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.parlormc.bridge.standalone.vanilla.TickQueue;
import io.github.parlormc.bridge.standalone.vanilla.damage.Falls;
import io.github.parlormc.bridge.standalone.vanilla.entity.Seating;
import io.github.parlormc.bridge.standalone.vanilla.entity.StaticEntities;
import io.github.parlormc.bridge.standalone.vanilla.event.PlayerChangedWorldEvent;
import io.github.parlormc.bridge.standalone.vanilla.event.PlayerTeleportEvent;
import io.github.parlormc.bridge.standalone.vanilla.storage.SaveQueue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.kyori.adventure.key.Key;
import net.minestom.server.ServerFlag;
import net.minestom.server.coordinate.CoordConversion;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.Player;
import net.minestom.server.event.EventDispatcher;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.Clock;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.generator.Generator;
import net.minestom.server.tag.Tag;
import net.minestom.server.tag.Taggable;
import net.minestom.server.world.DimensionType;

/** An open world, always at a clear noon. */
public final class World {
  /** Names a folder, and a dimension for clients. */
  public static final Pattern NAME = Pattern.compile("[a-z0-9_-]{1,40}");

  private static final Tag<World> WORLD = Tag.Transient("world");
  private static final int NOON = 6000;
  private static final int BORDER = 29_999_984;
  private static final int SWEEP_TICKS = 100;

  /** What a world is like, apart from the chunks that it has saved. */
  public record Plan(Generator generator, Pos spawn, boolean pvp) {}

  private final String name;
  private final InstanceContainer instance;
  private final RegionFiles files;
  private final StaticEntities staticEntities;
  private final TickQueue tick;
  private final SaveQueue saveQueue;

  /** Loads and saves, from any thread. No chunk may be unloaded from under one. */
  private final Queue<CompletableFuture<?>> underWay = new ConcurrentLinkedQueue<>();

  private final Set<Long> held = new HashSet<>();
  private final Set<Long> forced = new HashSet<>();
  private CompletableFuture<Boolean> latestSave = completedFuture(true);
  private Plan plan;
  private long quietTicks;

  World(String name, Plan plan, Path folder, TickQueue tick, SaveQueue saveQueue) {
    this.name = name;
    this.plan = plan;
    this.tick = tick;
    this.saveQueue = saveQueue;
    files = new RegionFiles(folder);
    // A client forgets the chunks that it has only when the dimension's name changes.
    instance =
        new InstanceContainer(
            UUID.randomUUID(), DimensionType.OVERWORLD, files, Key.key("minecraft", name));
    staticEntities = new StaticEntities(instance);
    instance.setTag(WORLD, this);
    instance.setChunkSupplier(DaylitChunk::new);
    instance.setGenerator(plan.generator());
    Clock clock = requireNonNull(instance.defaultClock());
    clock.time(NOON);
    clock.pause();
  }

  /** The world of an instance, or the one that an entity is in or was in last. */
  public static World of(Taggable instanceOrEntity) {
    return requireNonNull(instanceOrEntity.getTag(WORLD));
  }

  /** Minestom forgets where an entity was as it removes it, which is before a player is saved. */
  void admit(Entity entity) {
    entity.setTag(WORLD, this);
  }

  public String name() {
    return name;
  }

  public Pos spawn() {
    return plan.spawn();
  }

  public boolean allowsPvp() {
    return plan.pvp();
  }

  void follow(Plan newPlan) {
    plan = newPlan;
    instance.setGenerator(newPlan.generator());
  }

  public InstanceContainer instance() {
    return instance;
  }

  public StaticEntities staticEntities() {
    return staticEntities;
  }

  public int minY() {
    return instance.getCachedDimensionType().minY();
  }

  /** The height of the highest block. */
  public int maxY() {
    return instance.getCachedDimensionType().maxY() - 1;
  }

  /** Whether a point is inside the border, at any height. */
  public static boolean surrounds(Point point) {
    return Math.abs(point.x()) < BORDER && Math.abs(point.z()) < BORDER;
  }

  /**
   * Changes a block of a loaded chunk, with no placement rules or neighbour updates. One that has
   * the state already keeps its data, unless new ones are given.
   *
   * @return whether it was anything else before
   */
  public boolean set(int x, int y, int z, Block block) {
    DaylitChunk chunk = chunk(x >> 4, z >> 4);
    if (chunk.stateAt(x, y, z) == block.stateId()
        && (block.nbt() == null || block.nbt().equals(instance.getBlock(x, y, z).nbt()))) {
      return false;
    }
    if (block.registry().isBlockEntity()) {
      instance.setBlock(x, y, z, block, false);
    } else {
      chunk.put(x, y, z, block);
    }
    return true;
  }

  /** Blocks until some rings of chunks around a point are loaded. */
  public void loadAround(Point center, int rings) {
    double reach = 16.0 * rings;
    load(center.sub(reach), center.add(reach)).join();
  }

  /** Does something within the tick once the chunks between two corners are loaded. */
  public <T> CompletableFuture<T> withChunks(Point min, Point max, Supplier<T> work) {
    CompletableFuture<Void> loaded = load(min, max);
    return loaded.isDone()
        ? loaded.thenApply(_ -> work.get())
        : loaded.thenApplyAsync(_ -> work.get(), tick);
  }

  public CompletableFuture<ChunkSnapshot> copy(int chunkX, int chunkZ) {
    Point corner = new Vec(chunkX * 16.0, 0, chunkZ * 16.0);
    return withChunks(corner, corner, () -> chunk(chunkX, chunkZ).image());
  }

  /** Loads a chunk, and keeps it loaded until it is released. */
  public CompletableFuture<Void> hold(int chunkX, int chunkZ) {
    Point corner = new Vec(chunkX * 16.0, 0, chunkZ * 16.0);
    held.add(CoordConversion.chunkIndex(chunkX, chunkZ));
    return load(corner, corner);
  }

  public void release(int chunkX, int chunkZ) {
    held.remove(CoordConversion.chunkIndex(chunkX, chunkZ));
  }

  /** Marks or unmarks a chunk to stay loaded until the server stops. False if it was so already. */
  public boolean force(Point at, boolean stay) {
    long index = CoordConversion.chunkIndex(at);
    return stay ? forced.add(index) : forced.remove(index);
  }

  /** The text that is saved with a loaded chunk, or "". */
  public String note(int chunkX, int chunkZ) {
    return chunk(chunkX, chunkZ).getTag(DaylitChunk.NOTE);
  }

  public void setNote(int chunkX, int chunkZ, String note) {
    DaylitChunk chunk = chunk(chunkX, chunkZ);
    chunk.setTag(DaylitChunk.NOTE, note);
    chunk.unsaved = true;
  }

  /**
   * Brings a player here from any world, unless a listener refuses, and ends their fall. Completes
   * within the tick, with whether they came.
   */
  public CompletableFuture<Boolean> teleport(Player player, Pos to) {
    return move(
        player,
        to,
        () -> {
          boolean allowed = allows(player, to);
          if (allowed) {
            Falls.reset(player);
          }
          return allowed;
        });
  }

  /** As {@link #teleport}, but a fall goes on, as it does after a command's teleport on Paper. */
  public CompletableFuture<Boolean> teleportFalling(Player player, Pos to) {
    return move(player, to, () -> allows(player, to));
  }

  private boolean allows(Player player, Pos to) {
    PlayerTeleportEvent event = new PlayerTeleportEvent(player, this, to);
    EventDispatcher.call(event);
    return !event.isCancelled();
  }

  /**
   * Loads the chunks first, since Minestom would move the player on the thread that loads them, or
   * later into a world that may be gone.
   *
   * @param ready runs just before the move, if there is one, and may call it off
   */
  public CompletableFuture<Boolean> move(Player player, Pos to, BooleanSupplier ready) {
    if (!surrounds(to)) {
      return completedFuture(false);
    }
    double reach = equals(of(player)) ? 0 : 16.0 * player.effectiveViewDistance();
    return withChunks(
        to.sub(reach),
        to.add(reach),
        () ->
            !player.isRemoved()
                && instance.isRegistered()
                && ready.getAsBoolean()
                && place(player, to));
  }

  private boolean place(Player player, Pos to) {
    Seating.dismount(player);
    World from = of(player);
    if (equals(from)) {
      return player.teleport(to).isDone();
    }
    boolean moved = player.setInstance(instance, to).isDone();
    if (moved) {
      EventDispatcher.call(new PlayerChangedWorldEvent(player, from));
    }
    return moved;
  }

  /** Saves the changed chunks as they are now. Completes with whether they are on disk. */
  public CompletableFuture<Boolean> save() {
    // A save still under way holds chunks that this one takes to be saved.
    CompletableFuture<Boolean> earlier = latestSave.isDone() ? completedFuture(true) : latestSave;
    latestSave = earlier.thenCombine(saveChanged(), Boolean::logicalAnd);
    return latestSave;
  }

  private CompletableFuture<Boolean> saveChanged() {
    chunks().forEach(staticEntities::store);
    List<DaylitChunk> changed = chunks().filter(chunk -> chunk.unsaved).toList();
    changed.forEach(chunk -> chunk.unsaved = false);
    List<Chunk> copies = changed.stream().map(chunk -> chunk.image().chunk()).toList();
    return track(
        saveQueue.write(
            () -> {
              try {
                files.saveChunks(copies);
              } catch (RuntimeException e) {
                changed.forEach(chunk -> chunk.unsaved = true);
                throw e;
              }
            }));
  }

  /** Returns true now and then, when nothing has been loaded or saved here for a while. */
  boolean tickQuietly() {
    quietTicks = underWay.isEmpty() ? quietTicks + 1 : 0;
    underWay.removeIf(CompletableFuture::isDone);
    return quietTicks % SWEEP_TICKS == SWEEP_TICKS - 1;
  }

  /** Unloads the chunks that nobody is near. One that has changed stays until it is saved. */
  void sweep() {
    // The chunks that a client has lag behind a player who turns back.
    int near = instance.viewDistance() + 1 + ServerFlag.PLAYER_CHUNK_UPDATE_LIMITER_HISTORY_SIZE;
    List<Pos> players = instance.getPlayers().stream().map(Player::getPosition).toList();
    chunks().forEach(staticEntities::store);
    chunks()
        .filter(chunk -> !chunk.unsaved)
        .filter(
            chunk -> !isPinned(CoordConversion.chunkIndex(chunk.getChunkX(), chunk.getChunkZ())))
        .filter(chunk -> players.stream().allMatch(at -> chunk.rings(at) > near))
        .toList()
        .forEach(instance::unloadChunk);
  }

  private boolean isPinned(long chunk) {
    return held.contains(chunk) || forced.contains(chunk);
  }

  private DaylitChunk chunk(int chunkX, int chunkZ) {
    return (DaylitChunk) requireNonNull(instance.getChunk(chunkX, chunkZ));
  }

  private Stream<DaylitChunk> chunks() {
    return instance.getChunks().stream().map(DaylitChunk.class::cast);
  }

  private CompletableFuture<Void> load(Point min, Point max) {
    List<CompletableFuture<Chunk>> loads = new ArrayList<>();
    for (int x = min.chunkX(); x <= max.chunkX(); x++) {
      for (int z = min.chunkZ(); z <= max.chunkZ(); z++) {
        loads.add(instance.loadChunk(x, z));
      }
    }
    return track(CompletableFuture.allOf(loads.toArray(CompletableFuture[]::new)));
  }

  private <T> CompletableFuture<T> track(CompletableFuture<T> work) {
    underWay.add(work);
    return work;
  }
}
