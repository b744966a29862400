package io.github.parlormc.bridge.guard;

import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.scene.ChunkIndex;
import io.github.parlormc.bridge.scene.Keeper;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Text;
import org.jspecify.annotations.Nullable;

/** Answers from the guards that the sidecar pushed ahead of time. Used on the server thread. */
public final class Guards implements Keeper {
  private final ChunkIndex<Part.Guard> index = new ChunkIndex<>();

  @Override
  public void add(Entry entry) {
    if (entry.part() instanceof Part.Guard guard) {
      index.add(guard.world(), guard.box(), guard);
    }
  }

  @Override
  public void remove(Entry entry) {
    if (entry.part() instanceof Part.Guard guard) {
      index.remove(guard.world(), guard.box(), guard);
    }
  }

  /** Whether the host must cancel this action at this block. */
  public boolean denies(Action action, String world, Pos pos) {
    return denier(action, world, pos) != null;
  }

  /** Whether the host must cancel a player's attempt, in which case they are told why. */
  public boolean refuses(HostPlayer player, Action action, String world, Pos pos) {
    Part.Guard guard = denier(action, world, pos);
    Text notice = guard == null ? null : guard.notice();
    if (notice != null) {
      player.showActionBar(notice.toComponent());
    }
    return guard != null;
  }

  /** Between guards of equal priority, a denial wins. */
  private Part.@Nullable Guard denier(Action action, String world, Pos pos) {
    Part.Guard denier = null;
    long allowedAt = Long.MIN_VALUE;
    for (Part.Guard guard : index.in(Chunk.of(world, pos))) {
      if (!guard.box().contains(pos)) {
        continue;
      }
      if (guard.allow().contains(action.wireName)) {
        allowedAt = Math.max(allowedAt, guard.priority());
      }
      if (guard.deny().contains(action.wireName)
          && (denier == null || guard.priority() > denier.priority())) {
        denier = guard;
      }
    }
    return denier != null && denier.priority() >= allowedAt ? denier : null;
  }
}
