package io.github.parlormc.bridge.standalone;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import io.github.parlormc.bridge.standalone.vanilla.TickQueue;
import io.github.parlormc.bridge.standalone.vanilla.event.EventPriority;
import io.github.parlormc.bridge.standalone.vanilla.event.PlayerChangedWorldEvent;
import io.github.parlormc.bridge.standalone.vanilla.event.PlayerJoinEvent;
import io.github.parlormc.bridge.standalone.vanilla.event.PlayerQuitEvent;
import io.github.parlormc.bridge.standalone.vanilla.event.PlayerTeleportEvent;
import io.github.parlormc.bridge.standalone.vanilla.world.World;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Player;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.PlayerGameModeChangeEvent;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.ItemStack;

/**
 * The standalone server with a neighbour: a plugin that does to players what popular ones do on
 * Paper. A console line that starts with {@code neighbour} is for it, and is answered with {@code
 * neighbour: <JSON>}. See {@code e2e/harness/neighbour.ts}.
 */
final class NeighbourServer {
  private static final String PREFIX = "neighbour ";
  private static final String SECOND_WORLD = "wilds";
  private static final int GROUND = 64;
  private static final int CRASH_STATUS = 137;

  private final Server server;
  private final NeighbourFile file;
  private final TickQueue orders = new TickQueue();
  private String crashStep = "";
  private String eaten = "";
  private Runnable undoing = () -> {};

  private NeighbourServer(Server server, Path path, InputStream console) {
    this.server = server;
    file = new NeighbourFile(path);
    EventNode<Event> events = MinecraftServer.getGlobalEventHandler();
    new NeighbourInventories(file).listen(events);
    new NeighbourCommands(server.worlds(), server.onlinePlayers(), file).listen(events);
    EventPriority.NORMAL.in(events).addListener(PlayerTeleportEvent.class, this::guard);
    EventPriority.MONITOR
        .in(events)
        .addListener(PlayerTeleportEvent.class, _ -> reach("teleport"))
        .addListener(PlayerChangedWorldEvent.class, event -> eat(event.player()))
        .addListener(PlayerChangedWorldEvent.class, _ -> reach("world"))
        .addListener(PlayerGameModeChangeEvent.class, this::changeMode)
        .addListener(PlayerJoinEvent.class, _ -> reach("join"))
        .addListener(PlayerQuitEvent.class, _ -> reach("quit"));
    openSecondWorld();
    Thread.ofPlatform()
        .daemon()
        .start(
            () ->
                new BufferedReader(new InputStreamReader(console, UTF_8))
                    .lines()
                    .forEach(this::type));
  }

  /** Takes the neighbour's file, and then the server's own arguments. */
  public static void main(String[] args) throws IOException {
    InputStream console = System.in;
    System.setIn(InputStream.nullInputStream());
    Main.run(
        Arrays.copyOfRange(args, 1, args.length),
        server -> new NeighbourServer(server, Path.of(args[0]), console)::tick);
  }

  /** Waits, so that whoever logged out there can log in there. */
  private void openSecondWorld() {
    World.Plan plan =
        new World.Plan(
            unit -> unit.modifier().fillHeight(0, GROUND, Block.STONE),
            new Pos(0.5, GROUND, 0.5),
            true);
    CompletableFuture<Void> opened =
        server.worlds().open(SECOND_WORLD, null, /* keep= */ true, plan);
    while (!opened.isDone()) {
      server.tick();
    }
    opened.join();
  }

  private void tick() {
    server.tick();
    orders.drain();
    undoing.run();
  }

  private void type(String line) {
    if (line.startsWith(PREFIX)) {
      orders.execute(() -> obey(List.of(line.substring(PREFIX.length()).split(" ", -1))));
    } else {
      server.type(line);
    }
  }

  private void obey(List<String> words) {
    switch (words.getFirst()) {
      case "send" -> {
        World world = requireNonNull(server.worlds().find(words.get(2)), "the world");
        Player player = requireNonNull(server.onlinePlayers().find(words.get(1)), "the player");
        var _ = world.teleportFalling(player, world.spawn()).thenAccept(NeighbourServer::answer);
        return;
      }
      case "stored" -> {
        answer(file.tally(String.join(" ", words.subList(1, words.size()))));
        return;
      }
      case "modes" -> file.data.byMode = words.get(1).equals("on");
      case "refuse" -> file.data.refusals.add(words.get(1) + " " + words.get(2));
      case "allow" -> file.data.refusals.clear();
      case "crash" -> crashStep = words.get(1);
      case "eat" -> eaten = words.get(1);
      case "undo" -> undoing = () -> undo(words.get(1), words.subList(2, words.size()));
      default -> throw new IllegalArgumentException("there is no order " + words);
    }
    file.save();
    answer(true);
  }

  private void eat(Player player) {
    for (int slot = 0; slot < player.getInventory().getSize(); slot++) {
      if (player.getInventory().getItemStack(slot).material().key().value().equals(eaten)) {
        player.getInventory().setItemStack(slot, ItemStack.AIR);
      }
    }
  }

  private void undo(String name, List<String> place) {
    World world = server.worlds().find(name);
    int[] at = place.stream().mapToInt(Integer::parseInt).toArray();
    if (world != null && world.instance().isChunkLoaded(at[0] >> 4, at[2] >> 4)) {
      world.set(at[0], at[1], at[2], Block.AIR);
    }
  }

  private void guard(PlayerTeleportEvent event) {
    if (!event.fromWorld().equals(event.toWorld())
        && (file.data.refusals.contains("into " + event.toWorld().name())
            || file.data.refusals.contains("from " + event.fromWorld().name()))) {
      event.setCancelled(true);
      System.out.println("The neighbour refused to move " + event.getPlayer().getUsername());
    }
  }

  private void changeMode(PlayerGameModeChangeEvent event) {
    if (NeighbourInventories.isChange(event)) {
      reach("mode");
    }
  }

  private void reach(String step) {
    if (step.equals(crashStep)) {
      Runtime.getRuntime().halt(CRASH_STATUS);
    }
  }

  private static void answer(Object value) {
    System.out.println("neighbour: " + new Gson().toJson(value));
  }
}
