package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.scene.Lifecycle;
import io.github.parlormc.bridge.wire.Codec;
import io.github.parlormc.bridge.wire.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import net.kyori.adventure.text.Component;
import org.slf4j.Logger;

/**
 * Puts a {@link Notice} in the owner's wording, which the sidecar leaves in a file so that it holds
 * while the sidecar is away. Used on the server thread.
 */
public final class Notices implements Lifecycle {
  private static final int TICKS_BETWEEN_LOOKS = 20;

  private record Edits(Map<String, String> wording) {}

  private final Path file;
  private final Executor worker;
  private final Logger log;
  private volatile Map<String, String> wording = Map.of();
  private volatile boolean complained;
  private int ticks;

  public Notices(Path folder, Executor worker, Logger log) {
    file = folder.resolve("notices.json");
    this.worker = worker;
    this.log = log;
    read();
  }

  public Component say(Notice notice, Text... args) {
    return Text.markup(wording.getOrDefault(notice.stock, notice.stock), args).toComponent();
  }

  /** Has the file read again now and then, since a reload rewrites it. */
  @Override
  public void tick(BooleanSupplier hasTime) {
    if (++ticks % TICKS_BETWEEN_LOOKS == 0) {
      worker.execute(this::read);
    }
  }

  private void read() {
    try {
      Map<String, String> edits =
          Files.exists(file)
              ? Map.copyOf(Codec.fromJson(Files.readString(file), Edits.class).wording())
              : Map.of();
      // Markup that MiniMessage refuses must fail here, and not in front of a player.
      edits.values().forEach(markup -> Text.markup(markup).toComponent());
      wording = edits;
      complained = false;
    } catch (IOException | RuntimeException e) {
      if (!complained) {
        log.warn(
            "{} can't be used ({}); edit messages.txt instead, and reload", file, e.toString());
      }
      complained = true;
    }
  }
}
