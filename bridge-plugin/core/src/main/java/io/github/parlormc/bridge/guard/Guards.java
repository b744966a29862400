package io.github.parlormc.bridge.guard;

import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.player.Notice;
import io.github.parlormc.bridge.player.Notices;
import io.github.parlormc.bridge.scene.ChunkIndex;
import io.github.parlormc.bridge.scene.PartHandler;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Answers from the guards that the sidecar pushed ahead of time. Used on the server thread. */
public final class Guards implements PartHandler {
  private record Held(Entry entry, Part.Guard guard) {
    boolean relays(Action action) {
      return guard.relay().contains(action.wireName);
    }
  }

  private final Permissions permissions;
  private final Predicate<HostPlayer> restrained;
  private final Notices notices;
  private final ChunkIndex<Held> index = new ChunkIndex<>();
  private final Map<UUID, List<Held>> byEntity = new HashMap<>();

  /** Refuses everything, everywhere, to a player who is {@code restrained}. */
  public Guards(Permissions permissions, Predicate<HostPlayer> restrained, Notices notices) {
    this.restrained = restrained;
    this.notices = notices;
    this.permissions = permissions;
  }

  @Override
  public void add(Entry entry) {
    if (entry.part() instanceof Part.Guard guard) {
      Held held = new Held(entry, guard);
      index.add(guard.world(), guard.box(), held);
      guard
          .entities()
          .forEach(id -> byEntity.computeIfAbsent(id, unused -> new ArrayList<>()).add(held));
    }
  }

  @Override
  public void remove(Entry entry) {
    if (entry.part() instanceof Part.Guard guard) {
      index.remove(guard.world(), guard.box(), new Held(entry, guard));
      for (UUID id : guard.entities()) {
        List<Held> own = byEntity.get(id);
        if (own != null
            && own.removeIf(held -> held.entry.key().equals(entry.key()))
            && own.isEmpty()) {
          byEntity.remove(id);
        }
      }
    }
  }

  /** Whether the host must cancel this action at this block. */
  public boolean denies(Action action, String world, Pos pos) {
    return denier(null, action, world, pos) != null;
  }

  /**
   * Whether the host must cancel a player's action, in which case they are told why, unless that is
   * left to the sidecar. It relays nothing: {@link Attempts} does.
   */
  public boolean refuses(HostPlayer player, Action action, String world, Pos pos) {
    Held held = denier(player, action, world, pos);
    if (held == null && restrained.test(player)) {
      player.showActionBar(notices.say(Notice.HANDS_OFF));
      return true;
    }
    Text notice = held == null || held.relays(action) ? null : held.guard.notice();
    if (notice != null) {
      player.showActionBar(notice);
    }
    return held != null;
  }

  /** Whether the host must keep an entity from being harmed, moved or used. */
  public boolean protects(UUID entity) {
    return byEntity.containsKey(entity);
  }

  /** The guard that wants to hear of a click on an entity. If none does, the player is told why. */
  @Nullable Entry relayer(HostPlayer player, UUID entity) {
    Held held =
        byEntity.getOrDefault(entity, List.of()).stream()
            .max(Comparator.comparingInt(each -> each.guard.priority()))
            .orElse(null);
    if (held != null && held.relays(Action.USE)) {
      return held.entry;
    }
    Text notice = held == null ? null : held.guard.notice();
    if (notice != null) {
      player.showActionBar(notice);
    }
    return null;
  }

  /** The guard that wants to hear of a player's action, if the deciding one does. */
  @Nullable Entry relayer(HostPlayer player, Action action, Pos pos) {
    Held held = denier(player, action, player.location().world(), pos);
    return held != null && held.relays(action) ? held.entry : null;
  }

  /** Between guards of equal priority, a denial wins. */
  private @Nullable Held denier(@Nullable HostPlayer player, Action action, String world, Pos pos) {
    Held denier = null;
    long allowedAt = Long.MIN_VALUE;
    for (Held held : index.in(Chunk.of(world, pos))) {
      Part.Guard guard = held.guard;
      String exempt = guard.exempt();
      if (!guard.box().contains(pos)
          || (player != null && exempt != null && permissions.has(player, exempt))) {
        continue;
      }
      if (guard.allow().contains(action.wireName)) {
        allowedAt = Math.max(allowedAt, guard.priority());
      }
      if ((guard.deny().contains(action.wireName) || held.relays(action))
          && (denier == null || guard.priority() > denier.guard.priority())) {
        denier = held;
      }
    }
    return denier != null && denier.guard.priority() >= allowedAt ? denier : null;
  }
}
