package io.github.parlormc.bridge.standalone;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.parlormc.bridge.Bridge;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.HostSender;
import io.github.parlormc.bridge.player.Notice;
import io.github.parlormc.bridge.standalone.vanilla.storage.AtomicFile;
import io.github.parlormc.bridge.standalone.vanilla.storage.SaveQueue;
import io.github.parlormc.bridge.wire.Part;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import net.kyori.adventure.text.Component;
import org.jspecify.annotations.Nullable;

/** Gives the sidecar one command in the life of a data folder. Used within the tick. */
final class Setup implements HostSender {
  private final Bridge bridge;
  private final Console console;
  private final SaveQueue saveQueue;
  private final Path marker;
  private final String line;
  private @Nullable CompletableFuture<Boolean> answer;
  private @Nullable CompletableFuture<Boolean> recorded;
  private boolean interrupted;

  /** A blank line needs no running, and leaves the folder's one command for a later start. */
  Setup(Bridge bridge, Console console, SaveQueue saveQueue, Path marker, String line) {
    this.bridge = bridge;
    this.console = console;
    this.saveQueue = saveQueue;
    this.marker = marker;
    this.line = CommandLines.withoutSlash(line.strip());
    recorded = line.isBlank() || Files.exists(marker) ? completedFuture(true) : null;
  }

  boolean isDone() {
    return recorded != null && recorded.isDone();
  }

  void tick() {
    if (recorded != null) {
      return;
    }
    if (answer != null && !interrupted) {
      if (answer.isDone()) {
        recorded = saveQueue.write(() -> AtomicFile.write(marker, line + "\n"));
      }
    } else if (bridge.isSettled()) {
      interrupted = false;
      answer = bridge.commands().run(this, line);
    }
  }

  /** Only the answer's text shows whether the link was lost or the sidecar refused the command. */
  @Override
  public void send(Component text) {
    if (text.equals(bridge.notices().say(Notice.AWAY).toComponent())
        || text.equals(bridge.notices().say(Notice.UNANSWERED).toComponent())) {
      interrupted = true;
    } else {
      console.send(text);
    }
  }

  @Override
  public String name() {
    return console.name();
  }

  @Override
  public Location location() {
    return console.location();
  }

  @Override
  public boolean has(Part.Permission permission) {
    return console.has(permission);
  }
}
