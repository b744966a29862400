package io.github.parlormc.bridge.standalone.vanilla.player;

import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import net.minestom.server.entity.Player;
import net.minestom.server.tag.Tag;

/** Hides players from each other, until the hidden one quits. They stay in the list of players. */
public final class Visibility {
  private static final Tag<Set<UUID>> HIDDEN_FROM =
      Tag.<Set<UUID>>Transient("hidden_from").defaultValue(Set.of());

  private Visibility() {}

  public static boolean canSee(Player viewer, Player other) {
    return !other.getTag(HIDDEN_FROM).contains(viewer.getUuid());
  }

  public static void setHidden(Player viewer, Player other, boolean hidden) {
    Set<UUID> viewers = new HashSet<>(other.getTag(HIDDEN_FROM));
    var _ = hidden ? viewers.add(viewer.getUuid()) : viewers.remove(viewer.getUuid());
    other.setTag(HIDDEN_FROM, viewers);
    other.updateViewableRule(each -> canSee(each, other));
  }
}
