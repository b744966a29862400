package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.scene.PartHandler;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** Draws the edges of boxes in particles, anew as they fade. Used on the server thread. */
public final class Outlines implements PartHandler {
  private static final int REDRAW_TICKS = 10;
  private static final int MAX_PARTICLES_PER_EDGE = 48;

  private final Host host;
  private final Map<String, Part.Outline> outlines = new HashMap<>();
  private long ticks;

  public Outlines(Host host) {
    this.host = host;
  }

  @Override
  public void add(Entry entry) {
    if (entry.part() instanceof Part.Outline outline) {
      outlines.put(entry.key(), outline);
    }
  }

  @Override
  public void remove(Entry entry) {
    outlines.remove(entry.key());
  }

  @Override
  public void tick(BooleanSupplier hasTime) {
    if (ticks++ % REDRAW_TICKS != 0) {
      return;
    }
    for (Part.Outline outline : outlines.values()) {
      HostPlayer player = host.player(outline.player());
      if (player != null && player.location().world().equals(outline.world())) {
        draw(player, outline.box());
      }
    }
  }

  private static void draw(HostPlayer player, Box box) {
    Pos min = box.min();
    Pos size = box.size();
    for (int a = 0; a <= 1; a++) {
      for (int b = 0; b <= 1; b++) {
        edge(player, min.plus(0, a * size.y(), b * size.z()), new Pos(size.x(), 0, 0));
        edge(player, min.plus(a * size.x(), 0, b * size.z()), new Pos(0, size.y(), 0));
        edge(player, min.plus(a * size.x(), b * size.y(), 0), new Pos(0, 0, size.z()));
      }
    }
  }

  private static void edge(HostPlayer player, Pos from, Pos along) {
    int particles = Math.clamp((long) along.x() + along.y() + along.z(), 1, MAX_PARTICLES_PER_EDGE);
    for (int i = 0; i <= particles; i++) {
      double part = (double) i / particles;
      player.showParticle(
          from.x() + along.x() * part, from.y() + along.y() * part, from.z() + along.z() * part);
    }
  }
}
