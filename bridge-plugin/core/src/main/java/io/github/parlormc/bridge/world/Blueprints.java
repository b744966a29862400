package io.github.parlormc.bridge.world;

import io.github.parlormc.bridge.blocks.BlockParts;
import io.github.parlormc.bridge.scene.PartHandler;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/**
 * The held blueprints. The painter gets only those of a world that is the bridge's own, so that
 * none is drawn over what an owner has built.
 */
final class Blueprints implements PartHandler {
  private record Held(Entry entry, Part.Blocks blocks) {}

  private final PartHandler painter;
  private final BiConsumer<String, String> report;

  /** The last key comes first, as it does where the painter finds an overlap. */
  private final Map<String, Held> held = new TreeMap<>(Comparator.reverseOrder());

  private final Set<String> painted = new HashSet<>();

  /** Gives {@code report} a part's key, and what is wrong with it. */
  Blueprints(PartHandler painter, BiConsumer<String, String> report) {
    this.painter = painter;
    this.report = report;
  }

  @Override
  public void add(Entry entry) {
    if (entry.part() instanceof Part.Blueprint blueprint) {
      Part.Blocks blocks = BlockParts.of(blueprint);
      Held each = new Held(new Entry(entry.key(), entry.hash(), blocks), blocks);
      held.put(entry.key(), each);
      if (painted.contains(blocks.world())) {
        paint(each);
      }
    }
  }

  @Override
  public void remove(Entry entry) {
    Held each = held.remove(entry.key());
    if (each != null && painted.contains(each.blocks.world())) {
      painter.remove(each.entry);
    }
  }

  List<Part.Blocks> of(String world) {
    return in(world).stream().map(Held::blocks).toList();
  }

  void startPainting(String world) {
    if (painted.add(world)) {
      in(world).forEach(this::paint);
    }
  }

  void stopPainting(String world) {
    if (painted.remove(world)) {
      in(world).forEach(each -> painter.remove(each.entry));
    }
  }

  private List<Held> in(String world) {
    return held.values().stream().filter(each -> each.blocks.world().equals(world)).toList();
  }

  private void paint(Held each) {
    try {
      painter.add(each.entry);
    } catch (IllegalArgumentException e) {
      report.accept(each.entry.key(), String.valueOf(e.getMessage()));
    }
  }
}
