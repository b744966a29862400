package io.github.parlormc.bridge.standalone;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import io.github.parlormc.bridge.standalone.vanilla.TickQueue;
import io.github.parlormc.bridge.standalone.vanilla.world.World;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import net.kyori.adventure.nbt.StringBinaryTag;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.instance.Instance;

/**
 * The standalone server of {@code make bench} and {@code make soak}, with a stopwatch on its tick
 * and the in-process baselines. A console line that starts with {@code bench} is for this class,
 * which answers {@code bench: <JSON>}.
 */
final class BenchServer {
  private final Server server;
  private final TickQueue orders = new TickQueue();
  private final BenchCube cube;
  private final BenchClicks clicks;
  private final List<Double> bridgeTimes = new ArrayList<>();
  private final List<Double> busyTimes = new ArrayList<>();
  private final List<Double> tickTimes = new ArrayList<>();

  private BenchServer(Server server, Path folder, InputStream console) {
    this.server = server;
    cube = new BenchCube(server, worlds().iterator().next(), BenchServer::answer);
    clicks = new BenchClicks(folder, MinecraftServer.getGlobalEventHandler());
    Thread.ofPlatform()
        .daemon()
        .start(
            () ->
                new BufferedReader(new InputStreamReader(console, UTF_8))
                    .lines()
                    .forEach(this::type));
  }

  /** Takes the data folder, the sidecar's binary, and the operators. */
  public static void main(String[] args) throws IOException {
    InputStream console = System.in;
    System.setIn(InputStream.nullInputStream());
    Path folder = Path.of(args[0]);
    List<String> operators = List.of(args).subList(2, args.length);
    Server.Config config =
        new Server.Config(folder, "world", operators, "", System.out::println, () -> {});
    new Launcher(config, new Port("the port", 0), null, args[1], () -> false)
        .run(server -> new BenchServer(server, folder, console)::tick);
  }

  static double milliseconds(long nanos) {
    return nanos / 1e6;
  }

  private void tick() {
    long began = System.nanoTime();
    server.tick(this::time);
    tickTimes.add(milliseconds(System.nanoTime() - began));
    cube.tick();
    orders.drain();
  }

  private void time(Runnable bridge) {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    long began = System.nanoTime();
    long busy = threads.getCurrentThreadCpuTime();
    bridge.run();
    busyTimes.add(milliseconds(threads.getCurrentThreadCpuTime() - busy));
    bridgeTimes.add(milliseconds(System.nanoTime() - began));
  }

  private void type(String line) {
    if (line.startsWith("bench ")) {
      orders.execute(() -> obey(line.substring("bench ".length())));
    } else {
      server.type(line);
    }
  }

  private void obey(String order) {
    switch (order) {
      case "ticks" -> {
        answer(Map.of("bridge", bridgeTimes, "busy", busyTimes, "whole", tickTimes));
        bridgeTimes.clear();
        busyTimes.clear();
        tickTimes.clear();
      }
      case "settled" -> answer(server.isSettled());
      case "trips" -> answer(clicks.takeTrips());
      case "parlor cube" -> cube.build(BenchCube.Builder.PARLOR);
      case "adapter cube" -> cube.build(BenchCube.Builder.LOOP);
      case "wrong blocks" -> answer(cube.countWrong());
      case "armour stands" -> summonStands();
      case "census" -> answer(census());
      default -> throw new IllegalArgumentException("there is no order " + order);
    }
  }

  /** Puts 5,000 in the main world. A tenth are tagged, as by some plugin or data pack. */
  private void summonStands() {
    World world = server.worlds().main();
    Vec corner = new Vec(1000, 64, 800);
    CompoundBinaryTag plain = CompoundBinaryTag.empty().putString("id", "armor_stand");
    CompoundBinaryTag tagged =
        plain.put("Tags", ListBinaryTag.from(List.of(StringBinaryTag.stringBinaryTag("other"))));
    Supplier<Integer> summon =
        () -> {
          for (int n = 0; n < 5000; n++) {
            Vec at = corner.add(n % 100 * 3.0, 0, Math.floorDiv(n, 100) * 3.0);
            var _ = world.staticEntities().add(n % 10 == 0 ? tagged : plain, at);
          }
          return world.staticEntities().all().size();
        };
    var _ =
        world.withChunks(corner, corner.add(300, 0, 150), summon).thenAccept(BenchServer::answer);
  }

  private static Map<String, Number> census() {
    System.gc();
    return Map.of(
        "worlds", worlds().size(),
        "entities", worlds().stream().mapToInt(world -> world.getEntities().size()).sum(),
        "threads", ManagementFactory.getThreadMXBean().getThreadCount(),
        "serverHeapMB", ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6);
  }

  private static Set<Instance> worlds() {
    return MinecraftServer.getInstanceManager().getInstances();
  }

  private static void answer(Object value) {
    System.out.println("bench: " + new Gson().toJson(value));
  }
}
