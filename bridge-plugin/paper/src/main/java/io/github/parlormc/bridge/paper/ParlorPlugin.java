package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.Bridge;
import io.github.parlormc.bridge.paper.guard.Gate;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.bukkit.Server;
import org.bukkit.command.CommandSender;
import org.bukkit.event.Listener;
import org.bukkit.plugin.java.JavaPlugin;
import org.bukkit.scheduler.BukkitScheduler;
import org.jspecify.annotations.Nullable;

/** Puts the bridge into the server. Called on the server thread. */
public class ParlorPlugin extends JavaPlugin {
  private @Nullable PaperHost host;
  private @Nullable Bridge bridge;

  @Override
  public void onEnable() {
    Server server = getServer();
    BukkitScheduler scheduler = server.getScheduler();
    CommandTable commands = new CommandTable(server, this::relay);
    host = new PaperHost(server, commands);
    bridge = new Bridge(host, folder(), getPluginMeta().getVersion(), getSLF4JLogger());
    for (Listener listener :
        List.of(
            new ArrivalListener(bridge),
            new ClickListener(server, bridge),
            new CompletionListener(
                commands, bridge.commands(), scheduler.getMainThreadExecutor(this)),
            new MenuListener(bridge.menus()),
            new ShieldListener(bridge.visits()))) {
      server.getPluginManager().registerEvents(listener, this);
    }
    Gate.install(this, bridge.guards(), PaperPlayer::new);
    bridge.start();
    // The scheduler runs on while an empty server is paused, so the console still gets answers.
    scheduler.runTaskTimer(this, bridge::tick, 1, 1);
  }

  @Override
  public void onDisable() {
    if (bridge != null) {
      bridge.close();
      bridge = null;
    }
    if (host != null) {
      host.withdraw();
      host = null;
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Bukkit has no way to report a command's outcome.
  private void relay(CommandSender sender, String line) {
    if (bridge != null) {
      bridge.commands().run(PaperSender.answerable(sender), line);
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
