package io.github.parlormc.bridge.paper.world;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import io.github.parlormc.bridge.host.Terrain;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.world.Worlds;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import net.kyori.adventure.util.TriState;
import org.bukkit.Difficulty;
import org.bukkit.GameRule;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.WorldCreator;
import org.bukkit.WorldType;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.world.WorldInitEvent;
import org.bukkit.generator.ChunkGenerator;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** Makes, loads and deletes the server's worlds. Used on the server thread. */
public final class WorldTable implements Listener, AutoCloseable {
  /** What the server itself generates in a world that is loaded without the bridge: nothing. */
  private static final String VOID =
      "{\"biome\":\"minecraft:plains\",\"layers\":[{\"block\":\"minecraft:air\",\"height\":1}]}";

  private final Server server;
  private final Executor serverThread;
  private final BlockStates states;
  private final WorldSaves saves;
  private final Plugin plugin;
  private final FixedDaytime noon;
  private final ExecutorService disk =
      Executors.newSingleThreadExecutor(
          Thread.ofPlatform().name("parlor-worlds").daemon().factory());

  /** Copies of templates go one at a time, since the save for one rewrites what another reads. */
  private CompletableFuture<Boolean> lastCopy = completedFuture(false);

  public WorldTable(Plugin plugin, Executor serverThread, BlockStates states, WorldSaves saves) {
    this.plugin = plugin;
    this.saves = saves;
    server = plugin.getServer();
    this.serverThread = serverThread;
    this.states = states;
    noon = new FixedDaytime(server);
    server.getPluginManager().registerEvents(this, plugin);
    server.getPluginManager().registerEvents(noon, plugin);
  }

  public List<String> names() {
    try {
      // From 26.1 on, a loaded world's folder may have another name than the world.
      return Stream.concat(
              server.getWorlds().stream().map(World::getName), folders().names().stream())
          .distinct()
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot list the worlds; let the server's user read there", e);
    }
  }

  public boolean isTemporary(String name) {
    return folders().isTemporary(name);
  }

  public CompletableFuture<Void> open(Part.World part, Terrain terrain) {
    if (part.keep()) {
      try {
        folders().keep(part.name());
      } catch (IOException e) {
        return failedFuture(e);
      }
    }
    World loaded = server.getWorld(part.name());
    if (loaded != null) {
      if (lacksTerrain(loaded)) {
        loaded.getPopulators().add(new TerrainPopulator(terrain, states));
      }
      if (!part.keep()) {
        applyRules(loaded, part);
      }
      return completedFuture(null);
    }
    WorldFolders folders = folders();
    boolean isNew = folders.find(part.name()) == null;
    String template = isNew ? part.template() : null;
    return (template == null
            ? onDisk(() -> folders.prepare(part.name(), null, part.keep()))
            : copy(template, part))
        .thenAcceptAsync(
            ours -> {
              World world = load(part, ours || !part.keep() ? terrain : null);
              if (isNew || !part.keep()) {
                applyRules(world, part);
              }
            },
            serverThread);
  }

  /** For a plugin that loads a world and names Parlor as its generator. */
  public @Nullable ChunkGenerator generator(String name, Worlds.@Nullable Generation described) {
    return described == null
        ? null
        : new TerrainGenerator(described.terrain(), states, described.world().spawn());
  }

  /**
   * Comes before any chunk is generated, also when a plugin loads a world and names no generator.
   */
  @EventHandler
  void onInit(WorldInitEvent event) {
    World world = event.getWorld();
    if (lacksTerrain(world)
        && plugin.getDefaultWorldGenerator(world.getName(), null)
            instanceof TerrainGenerator generator) {
      world.getPopulators().add(generator.asPopulator());
    }
  }

  /** Does to a world what Multiverse does to one that it has imported. */
  public void reload(String name) {
    if (!server.unloadWorld(name, /* save= */ true)
        || server.createWorld(new WorldCreator(name)) == null) {
      throw new IllegalStateException("the server or a plugin would not unload and load " + name);
    }
  }

  public CompletableFuture<Void> delete(String name) {
    WorldFolders folders = folders();
    World loaded = server.getWorld(name);
    if (loaded != null && !server.unloadWorld(loaded, /* save= */ false)) {
      return failedFuture(new IllegalStateException("the server or a plugin keeps it loaded"));
    }
    // From 26.1 on, the name "overworld" leads to the main world's folder.
    for (World other : server.getWorlds()) {
      if (folderOf(other).startsWith(folders.home().resolve(name))) {
        return failedFuture(new IllegalStateException("its folder holds " + other.getName()));
      }
    }
    return onDisk(
        () -> {
          folders.delete(name);
          return null;
        });
  }

  /** Waits for the files that are being copied or deleted. */
  @Override
  public void close() {
    noon.close();
    disk.close();
  }

  /** Whether the bridge made a world, in which nothing would draw new chunks. */
  private boolean lacksTerrain(World world) {
    return WorldFolders.isOurs(folderOf(world))
        && world.getGenerator() == null
        && world.getPopulators().stream().noneMatch(TerrainPopulator.class::isInstance);
  }

  /** With no terrain, the world is generated as the server's own settings for it say. */
  private World load(Part.World part, @Nullable Terrain terrain) {
    WorldCreator creator = new WorldCreator(part.name());
    if (terrain != null) {
      creator
          .generator(new TerrainGenerator(terrain, states, part.spawn()))
          .type(WorldType.FLAT)
          .generatorSettings(VOID)
          .generateStructures(false);
      try {
        creator.keepSpawnLoaded(TriState.FALSE);
      } catch (NoSuchMethodError ignored) {
        // It has done nothing since 1.21.9, where no spawn is kept loaded, and is due to go.
      }
    }
    World world = server.createWorld(creator);
    if (world == null) {
      throw new IllegalStateException("the server refused to load it; its log says why");
    }
    return world;
  }

  /** Names rules by their old constants, which newer servers translate, unlike their old names. */
  private void applyRules(World world, Part.World part) {
    for (GameRule<Boolean> rule :
        List.of(
            GameRule.DO_DAYLIGHT_CYCLE,
            GameRule.DO_WEATHER_CYCLE,
            GameRule.DO_MOB_SPAWNING,
            GameRule.MOB_GRIEFING,
            GameRule.DO_FIRE_TICK)) {
      world.setGameRule(rule, false);
    }
    world.setGameRule(GameRule.RANDOM_TICK_SPEED, 0);
    // A kept world's time is its owner's to change.
    if (!noon.set(world) && !part.keep()) {
      noon.show(world);
    }
    world.setStorm(false);
    world.setThundering(false);
    world.setPVP(part.pvp());
    world.setDifficulty(Difficulty.NORMAL);
    // After the difficulty, which sets these from the server's own settings.
    world.setSpawnFlags(/* allowMonsters= */ true, /* allowAnimals= */ true);
    world.setSpawnLocation(part.spawn().x(), part.spawn().y(), part.spawn().z());
  }

  /** Prepares a world's folder from a template's, with all that has been built in that by now. */
  private CompletableFuture<Boolean> copy(String template, Part.World part) {
    WorldFolders folders = folders();
    lastCopy =
        lastCopy
            .exceptionally(reported -> false)
            .thenComposeAsync(unused -> savedFolder(template), serverThread)
            .thenCompose(folder -> onDisk(() -> folders.prepare(part.name(), folder, part.keep())));
    return lastCopy;
  }

  private CompletableFuture<@Nullable Path> savedFolder(String name) {
    World loaded = server.getWorld(name);
    if (loaded == null) {
      return completedFuture(folders().find(name));
    }
    Path folder = folderOf(loaded);
    // Saving is off during a backup, which must neither be disturbed nor hold up a match.
    return loaded.isAutoSave()
        ? saves.saveLoaded(loaded).<@Nullable Path>thenApply(unused -> folder)
        : completedFuture(folder);
  }

  private WorldFolders folders() {
    return new WorldFolders(
        folderOf(server.getWorlds().getFirst()).resolve("..").normalize(),
        server.getWorldContainer().toPath().toAbsolutePath().normalize());
  }

  private static Path folderOf(World world) {
    return world.getWorldFolder().toPath().toAbsolutePath().normalize();
  }

  private <T extends @Nullable Object> CompletableFuture<T> onDisk(Callable<T> work) {
    return CompletableFuture.supplyAsync(
        () -> {
          try {
            return work.call();
          } catch (Exception e) {
            throw new CompletionException(e);
          }
        },
        disk);
  }
}
