package io.github.parlormc.bridge.input;

import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.host.WorldEntity;
import io.github.parlormc.bridge.scene.PartHandler;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.MarkedObject;
import io.github.parlormc.bridge.wire.Part;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.BooleanSupplier;

/**
 * Reports the signs and the tagged entities that the sidecar wants to hear of. Used on the server
 * thread.
 */
public final class Marks implements PartHandler {
  private static final int SEARCH_TICKS = 20;

  /** Beyond this many, entities that are dead or unloaded are forgotten. */
  private static final int REMEMBERED = 4096;

  private record Tagging(UUID entity, String tag) {}

  private final Host host;
  private final Commands commands;
  private final List<Part.Mark> marks = new ArrayList<>();

  /** Kept while an entity is unloaded, since the answer to one report may load the next. */
  private final Set<Tagging> reported = new HashSet<>();

  private long ticks;
  private boolean synced;

  public Marks(Host host, Commands commands) {
    this.host = host;
    this.commands = commands;
  }

  @Override
  public void add(Entry entry) {
    if (entry.part() instanceof Part.Mark mark) {
      marks.add(mark);
    }
  }

  @Override
  public void remove(Entry entry) {
    if (entry.part() instanceof Part.Mark mark) {
      marks.remove(mark);
    }
  }

  /** A player has written these four lines on a sign of their world. */
  public void signWritten(HostPlayer player, Pos pos, List<String> lines) {
    if (marks.stream().anyMatch(mark -> lines.getFirst().strip().equalsIgnoreCase(mark.sign()))) {
      commands.report(
          player, new MarkedObject(player.location().movedTo(pos), lines, null, null, null));
    }
  }

  /** Has every tag reported again, since the sidecar may have missed one. */
  @Override
  public void resume() {
    synced = true;
    reported.clear();
  }

  @Override
  public void pause() {
    synced = false;
  }

  @Override
  public void tick(BooleanSupplier hasTime) {
    if (!synced || marks.isEmpty()) {
      return;
    }
    if (ticks++ % SEARCH_TICKS == 0) {
      reported.removeIf(this::isUndone);
    }
    for (WorldEntity entity : host.entityStore().nextTagged(this::isMark, SEARCH_TICKS)) {
      WorldEntity.Traits traits = entity.traits();
      for (String tag : traits.tags()) {
        if (isMark(tag) && reported.add(new Tagging(entity.id(), tag))) {
          commands.report(
              host.console(),
              new MarkedObject(entity.location(), null, entity.id(), tag, traits.name()));
        }
      }
    }
  }

  private boolean isMark(String tag) {
    for (Part.Mark mark : marks) {
      if (tag.equalsIgnoreCase(mark.tag())) {
        return true;
      }
    }
    return false;
  }

  private boolean isUndone(Tagging tagging) {
    WorldEntity entity = host.entityStore().find(tagging.entity);
    return entity == null
        ? reported.size() > REMEMBERED
        : !entity.traits().tags().contains(tagging.tag);
  }
}
