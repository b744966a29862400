package io.github.parlormc.bridge.scene;

import io.github.parlormc.bridge.wire.Line;
import io.github.parlormc.bridge.wire.Text;
import java.util.Locale;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs the countdowns in lines, which stand still when rooms' clocks do. Used on the server thread.
 */
public final class Countdowns implements Lifecycle {
  private final LongSupplier unixMillis;
  private @Nullable Long pausedAt;

  public Countdowns(LongSupplier unixMillis) {
    this.unixMillis = unixMillis;
  }

  @Override
  public void pause() {
    pausedAt = now();
  }

  @Override
  public void resume() {
    pausedAt = null;
  }

  /** What a line says at this moment. */
  public Text read(Line line) {
    if (line.until() == 0) {
      return line.text();
    }
    long seconds = Math.max(0, Math.ceilDiv(line.until() - now(), 1000));
    Text left = Text.plain(String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60));
    return line.text().isEmpty() ? left : Text.markup("<0> <1>", line.text(), left);
  }

  private long now() {
    return pausedAt == null ? unixMillis.getAsLong() : pausedAt;
  }
}
