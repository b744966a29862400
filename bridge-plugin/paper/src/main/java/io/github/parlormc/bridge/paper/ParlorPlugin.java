package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.Bridge;
import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.host.HostSender;
import io.github.parlormc.bridge.launch.SidecarProcess;
import io.github.parlormc.bridge.launch.Sidecars;
import io.github.parlormc.bridge.paper.guard.GuardCheck;
import io.github.parlormc.bridge.paper.player.MenuListener;
import io.github.parlormc.bridge.paper.player.Players;
import io.github.parlormc.bridge.paper.player.ShieldListener;
import io.github.parlormc.bridge.paper.player.StashRules;
import io.github.parlormc.bridge.paper.player.TokenRules;
import io.github.parlormc.bridge.paper.player.VisitorRules;
import io.github.parlormc.bridge.paper.world.ChunkNotes;
import io.github.parlormc.bridge.paper.world.EventOverride;
import io.github.parlormc.bridge.paper.world.SummonedRules;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.command.CommandSender;
import org.bukkit.command.RemoteConsoleCommandSender;
import org.bukkit.event.Listener;
import org.bukkit.generator.ChunkGenerator;
import org.bukkit.plugin.java.JavaPlugin;
import org.bukkit.scheduler.BukkitScheduler;
import org.jspecify.annotations.Nullable;

/** Puts the bridge into the server. Called on the server thread. */
public class ParlorPlugin extends JavaPlugin {
  private @Nullable PaperHost host;
  private @Nullable Bridge bridge;
  private @Nullable SidecarProcess sidecar;
  private @Nullable Runnable withdrawExpansion;

  @Override
  public void onEnable() {
    Server server = getServer();
    BukkitScheduler scheduler = server.getScheduler();
    Executor serverThread = scheduler.getMainThreadExecutor(this);
    EventOverride override = new EventOverride(this);
    Players players = new Players(this, override);
    CommandTable commands =
        new CommandTable(server, (sender, line) -> relay(sender, players, line));
    host = new PaperHost(this, serverThread, commands, players, override);
    bridge = new Bridge(host, folder(), getPluginMeta().getVersion(), getSLF4JLogger());
    for (Listener listener :
        List.of(
            new ArrivalListener(bridge, players),
            new AttemptListener(bridge.attempts(), players),
            new ActivityListener(bridge),
            new ChatListener(bridge, players),
            new ClickListener(server, bridge, players),
            new CompletionListener(commands, bridge.commands(), serverThread, players),
            new UnknownCommandListener(bridge.commands(), players),
            new SignListener(bridge.marks(), players),
            new MatchListener(bridge.matchRules(), commands, players),
            new MenuListener(bridge.menus(), players),
            new ShieldListener(bridge.visits(), players))) {
      server.getPluginManager().registerEvents(listener, this);
    }
    ChunkNotes.install(this);
    GuardCheck.install(this, bridge.guards(), players::of);
    StashRules.install(this, bridge.visits(), bridge.attempts(), players);
    VisitorRules.install(this, bridge.visits(), players);
    TokenRules.install(this, bridge.visits(), players);
    SummonedRules.install(this, bridge.entities(), players::of);
    if (host.hasPlaceholders()) {
      withdrawExpansion = ParlorExpansion.install(this, bridge.placeholders());
    }
    sidecar = new Sidecars(getClassLoader(), folder(), getSLF4JLogger()).configured();
    if (sidecar != null) {
      sidecar.start();
    }
    bridge.start();
    for (World world : server.getWorlds()) {
      for (org.bukkit.Chunk chunk : world.getLoadedChunks()) {
        bridge.chunkLoaded(new Chunk(world.getName(), chunk.getX(), chunk.getZ()));
      }
    }
    // The scheduler runs on while an empty server is paused, so the console still gets answers.
    scheduler.runTaskTimer(this, bridge::tick, 1, 1);
  }

  @Override
  public void onDisable() {
    if (withdrawExpansion != null && host != null && host.hasPlaceholders()) {
      withdrawExpansion.run();
    }
    withdrawExpansion = null;
    if (bridge != null) {
      bridge.close();
      bridge = null;
    }
    if (sidecar != null) {
      sidecar.close();
      sidecar = null;
    }
    if (host != null) {
      host.withdraw();
      host = null;
    }
  }

  /** Asked when another plugin, or {@code bukkit.yml}, names Parlor as a world's generator. */
  @Override
  public @Nullable ChunkGenerator getDefaultWorldGenerator(String name, @Nullable String id) {
    return host == null || bridge == null
        ? null
        : host.worlds().generator(name, bridge.worlds().terrainOf(name));
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Bukkit has no way to report a command's outcome.
  private void relay(CommandSender sender, Players players, String line) {
    if (bridge == null) {
      return;
    }
    HostSender adapted = PaperSender.of(sender, players);
    if (sender instanceof RemoteConsoleCommandSender) {
      bridge.runRemote(adapted, line).forEach(sender::sendMessage);
    } else {
      bridge.commands().run(adapted, line);
    }
  }

  private Path folder() {
    try {
      return Files.createDirectories(getDataPath());
    } catch (IOException e) {
      throw new UncheckedIOException(
          "Cannot create " + getDataPath() + "; let the server's user write there", e);
    }
  }
}
