package io.github.parlormc.bridge.standalone;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.contract.Neighbour;
import io.github.parlormc.bridge.contract.PluginPlayer;
import io.github.parlormc.bridge.contract.Rig;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.standalone.vanilla.storage.AtomicFile;
import io.github.parlormc.bridge.standalone.vanilla.world.World;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import net.minestom.server.MinecraftServer;
import net.minestom.server.ServerProcess;
import net.minestom.server.adventure.serializer.nbt.NbtComponentSerializer;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.DynamicChunk;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.anvil.AnvilLoader;
import net.minestom.server.instance.block.Block;
import net.minestom.server.utils.block.BlockUtils;
import net.minestom.server.world.DimensionType;
import org.jspecify.annotations.Nullable;

/** A whole server without its socket, ticked by hand. A stop and a start go through its files. */
final class MinestomRig implements Rig {
  private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(60);

  final List<String> lines = new ArrayList<>();
  @Nullable List<String> operators = List.of();
  String mainWorld = "world";
  String setup = "";
  boolean stopAsked;

  private final List<Throwable> failures = new CopyOnWriteArrayList<>();
  private final Map<String, Neighbour> neighbours = new HashMap<>();
  private @Nullable Server server;
  private Path worlds = Path.of("");

  @Override
  public void start(Path folder) {
    worlds = folder.resolve("worlds");
    ServerProcess process = MinecraftServer.updateProcess();
    process.exception().setExceptionHandler(failures::add);
    server =
        new Server(
            process,
            new Server.Config(
                folder, mainWorld, operators, setup, lines::add, () -> stopAsked = true));
    neighbours.forEach((name, neighbour) -> MinestomPluginPlayer.install(this, neighbour, name));
    server.start();
  }

  @Override
  public void stop() {
    assertThat(server().stop()).as("everything saved").isTrue();
    assertThat(failures).isEmpty();
  }

  Server server() {
    return requireNonNull(server);
  }

  /** Takes the failures that Minestom has reported, so that they don't fail the test. */
  List<Throwable> takeFailures() {
    List<Throwable> taken = List.copyOf(failures);
    failures.clear();
    return taken;
  }

  @Override
  public void tick() {
    server().tick();
  }

  void await(String what, BooleanSupplier condition) {
    long deadline = System.nanoTime() + PATIENCE_NANOS;
    while (!condition.getAsBoolean()) {
      assertThat(System.nanoTime() - deadline).as("time spent waiting for " + what).isNegative();
      tick();
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
    }
  }

  @Override
  public String world() {
    return mainWorld;
  }

  @Override
  public void loadChunk(int x, int z) {
    instance().loadChunk(x, z).join();
  }

  @Override
  public String blockAt(Pos pos) {
    return blockAt(mainWorld, pos);
  }

  @Override
  public String blockAt(String world, Pos pos) {
    instance(world).loadChunk(pos.x() >> 4, pos.z() >> 4).join();
    return instance(world).getBlock(pos.x(), pos.y(), pos.z()).state();
  }

  /** Reads what clients are sent. */
  @Override
  public List<String> wordsAt(Pos pos) {
    CompoundBinaryTag data =
        BlockUtils.extractClientNbt(instance().getBlock(pos.x(), pos.y(), pos.z()));
    if (data != null && data.contains("profile")) {
      return List.of(data.getCompound("profile").getString("name"));
    }
    if (data == null || !data.getBoolean("is_waxed")) {
      return List.of();
    }
    return data.getCompound("front_text").getList("messages").stream()
        .map(NbtComponentSerializer.nbt()::deserialize)
        .map(PlainTextComponentSerializer.plainText()::serialize)
        .toList();
  }

  @Override
  public boolean hasWorld(String name) {
    return find(name).isPresent() || Files.exists(worlds.resolve(name));
  }

  @Override
  public void makeWorld(String name, Pos pos, String state) {
    Chunk chunk = new DynamicChunk(instance(), pos.x() >> 4, pos.z() >> 4);
    chunk.lockWriteLock();
    try {
      chunk.setBlock(pos.x(), pos.y(), pos.z(), requireNonNull(Block.fromState(state)));
    } finally {
      chunk.unlockWriteLock();
    }
    AnvilLoader files = new AnvilLoader(worlds.resolve(name), DimensionType.OVERWORLD.key());
    files.saveChunk(chunk);
    files.unloadChunk(chunk);
  }

  @Override
  public List<Rig.Creature> creatures() {
    return instance().getEntities().stream()
        .filter(entity -> !(entity instanceof Player))
        .<Rig.Creature>map(MinestomCreature::new)
        .toList();
  }

  @Override
  public void build(String type, Location at, String name, @Nullable String rider) {
    String named = "CustomNameVisible:1b,CustomName:\"%s\"";
    String riders = rider == null ? "" : "{id:\"armor_stand\"," + named.formatted(rider) + "}";
    assertThat(
            answer(
                "summon %s %s %s %s {%s,Rotation:[%sf,0f],transformation:{scale:[2f,0.5f,2f]},Passengers:[%s]}"
                    .formatted(
                        type, at.x(), at.y(), at.z(), named.formatted(name), at.yaw(), riders)))
        .isEqualTo("Summoned new " + name);
  }

  @Override
  public void tag(Rig.Creature creature, String tag) {
    assertThat(answer("tag " + creature.id() + " add " + tag)).startsWith("Added");
  }

  @Override
  public void kill(Rig.Creature creature) {
    assertThat(answer("kill " + creature.id())).startsWith("Killed");
  }

  void tick(int ticks) {
    for (int i = 0; i < ticks; i++) {
      tick();
    }
  }

  /** A chunk that was not loaded is changed on disk, and is left unloaded. */
  @Override
  public void setBlock(Pos pos, String state) {
    boolean loaded = instance().isChunkLoaded(pos.x() >> 4, pos.z() >> 4);
    instance().setBlock(pos.x(), pos.y(), pos.z(), requireNonNull(Block.fromState(state)));
    if (!loaded) {
      console("save-all");
      await("the save", () -> lines.contains("Saved the game"));
      instance().unloadChunk(pos.x() >> 4, pos.z() >> 4);
    }
  }

  @Override
  public List<String> console(String line) {
    lines.clear();
    server().type(line);
    return lines;
  }

  @Override
  public List<String> rcon(String line) {
    CompletableFuture<String> answer = server().ask(line);
    await("an answer to " + line, answer::isDone);
    return answer.join().lines().toList();
  }

  /** Gives a command at the console, and waits for the first line of its answer. */
  String answer(String line) {
    console(line);
    await("an answer to " + line, () -> !lines.isEmpty());
    return lines.getFirst();
  }

  @Override
  public PacketClient join(String name) {
    PacketClient client = new PacketClient(this);
    client.logIn(name);
    return client;
  }

  @Override
  public PluginPlayer plugin(Client client) {
    return new MinestomPluginPlayer(this, ((PacketClient) client).player());
  }

  @Override
  public void install(Neighbour neighbour, String player) {
    neighbours.put(player, neighbour);
    MinestomPluginPlayer.install(this, neighbour, player);
  }

  /** Saves everything first, so that the write of the quit is not still to come. */
  @Override
  public void restoreFile(Client client, Object file) {
    console("save-all");
    await("the save", () -> lines.contains("Saved the game"));
    AtomicFile.write(fileOf(((PacketClient) client).player()), (String) file);
  }

  Path fileOf(Player player) {
    return worlds.resolveSibling("players").resolve(player.getUuid() + ".json");
  }

  InstanceContainer instance() {
    return instance(mainWorld);
  }

  InstanceContainer instance(String world) {
    return find(world).orElseThrow().instance();
  }

  private static Optional<World> find(String name) {
    return MinecraftServer.getInstanceManager().getInstances().stream()
        .map(World::of)
        .filter(world -> world.name().equals(name))
        .findAny();
  }
}
