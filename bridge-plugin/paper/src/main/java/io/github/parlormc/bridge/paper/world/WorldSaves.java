package io.github.parlormc.bridge.paper.world;

import static java.util.concurrent.CompletableFuture.failedFuture;

import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.paper.event.Events;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiPredicate;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.StringBinaryTag;
import org.bukkit.Location;
import org.bukkit.NamespacedKey;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Marker;
import org.bukkit.event.world.EntitiesLoadEvent;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.plugin.Plugin;

/**
 * Gets chunks onto the disk without making a tick wait for it. Used on the server thread.
 *
 * <p>Paper can't save one chunk, and says that a save is written only by flushing, which stops the
 * server until the whole world is encoded, compressed and synced. So a save is only queued, and
 * another thread reads the region files until they show something that no earlier save held. If
 * they can't be read, or never show it, the world is flushed after all.
 */
public final class WorldSaves implements AutoCloseable {
  private static final Duration BETWEEN_READS = Duration.ofMillis(100);
  private static final String MARKER_TAG = "parlor_saving";

  /** In a chunk, the token of the last save of its whole world. */
  private static final NamespacedKey SAVE = new NamespacedKey("parlor", "save");

  /** What some chunks hold in one kind of region file, once a save is written. */
  private record Proof(
      String kind, Set<Chunk> chunks, BiPredicate<Chunk, CompoundBinaryTag> isSaved) {}

  private final Plugin plugin;
  private final Executor serverThread;
  private final EventOverride override;
  private final Duration patience;
  private final ExecutorService readers =
      Executors.newCachedThreadPool(Thread.ofPlatform().name("parlor-saves").daemon().factory());

  /** Flushes a world whose files don't show a save within {@code patience}. */
  public WorldSaves(
      Plugin plugin, Executor serverThread, EventOverride override, Duration patience) {
    this.plugin = plugin;
    this.serverThread = serverThread;
    this.override = override;
    this.patience = patience;
    // A crash brings back the markers of the last save.
    new Events(plugin).on(EntitiesLoadEvent.class, event -> removeMarkers(event.getEntities()));
    removeLoadedMarkers();
  }

  /** Whether an entity is only there to be found in a region file. */
  static boolean isMarker(Entity entity) {
    return entity instanceof Marker && entity.getScoreboardTags().contains(MARKER_TAG);
  }

  /** Completes once each chunk is on disk with these lines in its note. */
  CompletableFuture<Void> saveBlocks(World world, Map<Chunk, List<String>> stamps) {
    return save(
        world,
        List.of(
            new Proof(
                "region",
                stamps.keySet(),
                (chunk, saved) ->
                    ChunkNotes.readSaved(saved).lines().toList().containsAll(stamps.get(chunk)))));
  }

  /**
   * Completes once the entities of these loaded chunks are on disk. Entities have files of their
   * own, with no room for a note, so each chunk gets a marker entity until that shows there.
   */
  CompletableFuture<Void> saveEntities(World world, Set<Chunk> chunks) {
    return saveMarked(world, chunks, UUID.randomUUID().toString(), List.of());
  }

  /**
   * Completes once the blocks and entities of all loaded chunks are on disk. Paper does not say
   * which have changed, so each gets a token, which has it written in any case. A second call
   * replaces the tokens, and so must wait for the first.
   */
  public CompletableFuture<Void> saveLoaded(World world) {
    String token = UUID.randomUUID().toString();
    Set<Chunk> chunks = new HashSet<>();
    for (var loaded : world.getLoadedChunks()) {
      loaded.getPersistentDataContainer().set(SAVE, PersistentDataType.STRING, token);
      chunks.add(new Chunk(world.getName(), loaded.getX(), loaded.getZ()));
    }
    Proof blocks =
        new Proof(
            "region", chunks, (chunk, saved) -> ChunkNotes.readSaved(saved, SAVE).equals(token));
    return saveMarked(world, chunks, token, List.of(blocks));
  }

  private CompletableFuture<Void> saveMarked(
      World world, Set<Chunk> chunks, String token, List<Proof> besides) {
    if (!world.isAutoSave()) {
      return failedFuture(switchedOff());
    }
    List<Marker> markers = new ArrayList<>();
    for (Chunk chunk : chunks) {
      override.force(() -> markers.add(mark(world, chunk, token)));
    }
    List<Proof> proofs = new ArrayList<>(besides);
    proofs.add(new Proof("entities", chunks, (chunk, saved) -> hasTag(saved, token)));
    return save(world, proofs)
        .whenCompleteAsync((unused, failure) -> removeMarkers(markers), serverThread);
  }

  @Override
  public void close() {
    readers.shutdownNow();
    removeLoadedMarkers();
  }

  private CompletableFuture<Void> save(World world, List<Proof> proofs) {
    // Paper would save even during a backup, were it asked to.
    if (!world.isAutoSave()) {
      return failedFuture(switchedOff());
    }
    world.save(/* flush= */ false);
    Path folder = dimensionFolder(world);
    CompletableFuture<Void> written = new CompletableFuture<>();
    readers.execute(
        () -> {
          try {
            for (Proof proof : proofs) {
              await(new RegionFiles(folder.resolve(proof.kind())), proof);
            }
            written.complete(null);
          } catch (IOException | RuntimeException e) {
            written.completeExceptionally(e);
          } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
          }
        });
    return written.exceptionallyAsync(
        cause -> {
          flush(world, cause);
          return null;
        },
        serverThread);
  }

  private void await(RegionFiles files, Proof proof) throws IOException, InterruptedException {
    long deadline = System.nanoTime() + patience.toNanos();
    for (Chunk chunk : proof.chunks()) {
      while (!proof.isSaved().test(chunk, files.read(chunk))) {
        if (System.nanoTime() - deadline >= 0) {
          throw new IOException(
              files.folder() + " did not show it within " + patience.toSeconds() + " seconds");
        }
        Thread.sleep(BETWEEN_READS);
      }
    }
    files.sync(proof.chunks());
  }

  private void flush(World world, Throwable cause) {
    if (!world.equals(plugin.getServer().getWorld(world.getUID()))) {
      throw new IllegalStateException("the world was unloaded meanwhile");
    }
    if (!world.isAutoSave()) {
      throw switchedOff();
    }
    plugin
        .getSLF4JLogger()
        .warn(
            "Pausing the server to flush {}, because a save could not be confirmed: {}",
            world.getName(),
            cause.getMessage());
    world.save(/* flush= */ true);
  }

  /** Before 26.1, all but an overworld keep their region files below the world's folder. */
  private static Path dimensionFolder(World world) {
    Path folder = world.getWorldFolder().toPath();
    Path below =
        folder.resolve(
            switch (world.getEnvironment()) {
              case NORMAL -> "";
              case NETHER -> "DIM-1";
              case THE_END -> "DIM1";
              case CUSTOM ->
                  "dimensions/" + world.getKey().getNamespace() + "/" + world.getKey().getKey();
            });
    return Files.isDirectory(below) ? below : folder;
  }

  private static Marker mark(World world, Chunk chunk, String token) {
    return world.spawn(
        new Location(world, chunk.x() * 16 + 8, world.getMinHeight(), chunk.z() * 16 + 8),
        Marker.class,
        marker -> {
          marker.addScoreboardTag(MARKER_TAG);
          marker.addScoreboardTag(token);
        });
  }

  private static boolean hasTag(CompoundBinaryTag chunk, String tag) {
    return chunk.getList("Entities").stream()
        .flatMap(entity -> ((CompoundBinaryTag) entity).getList("Tags").stream())
        .anyMatch(StringBinaryTag.stringBinaryTag(tag)::equals);
  }

  private void removeLoadedMarkers() {
    for (World world : plugin.getServer().getWorlds()) {
      removeMarkers(world.getEntitiesByClass(Marker.class));
    }
  }

  private static void removeMarkers(Collection<? extends Entity> entities) {
    entities.stream().filter(WorldSaves::isMarker).toList().forEach(Entity::remove);
  }

  private static IllegalStateException switchedOff() {
    return new IllegalStateException("saving is switched off; /save-on switches it on");
  }
}
