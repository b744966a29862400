package io.github.parlormc.bridge.standalone.vanilla.player;

import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.Player;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.PlayerGameModeChangeEvent;
import net.minestom.server.event.player.PlayerSpawnEvent;
import net.minestom.server.instance.Instance;
import net.minestom.server.tag.Tag;

/**
 * Hides spectators from all but each other, and players from each other until the hidden one quits.
 * They stay in the list of players.
 */
public final class Visibility {
  private static final Tag<Set<UUID>> HIDDEN_FROM =
      Tag.<Set<UUID>>Transient("hidden_from").defaultValue(Set.of());

  private Visibility() {}

  public static void listen(EventNode<Event> events) {
    events.addListener(PlayerSpawnEvent.class, event -> update(event.getPlayer()));
    events.addListener(PlayerGameModeChangeEvent.class, Visibility::changeMode);
  }

  /**
   * Only spectating changes who sees whom. Any other update could race with a move between worlds,
   * and leave Minestom believing that a player is still shown to those left behind.
   */
  private static void changeMode(PlayerGameModeChangeEvent event) {
    if (isSpectator(event.getPlayer()) != (event.getNewGameMode() == GameMode.SPECTATOR)) {
      // The mode changes only after its event.
      event.getPlayer().scheduleNextTick(Visibility::updateAround);
    }
  }

  private static void updateAround(Entity player) {
    Instance world = player.getInstance();
    if (world != null) {
      world.getPlayers().forEach(Visibility::update);
    }
  }

  public static boolean canSee(Player viewer, Player other) {
    return !other.getTag(HIDDEN_FROM).contains(viewer.getUuid());
  }

  public static void setHidden(Player viewer, Player other, boolean hidden) {
    Set<UUID> viewers = new HashSet<>(other.getTag(HIDDEN_FROM));
    var _ = hidden ? viewers.add(viewer.getUuid()) : viewers.remove(viewer.getUuid());
    other.setTag(HIDDEN_FROM, viewers);
    update(other);
  }

  private static void update(Player shown) {
    shown.updateViewableRule(
        viewer -> canSee(viewer, shown) && (isSpectator(viewer) || !isSpectator(shown)));
  }

  private static boolean isSpectator(Player player) {
    return player.getGameMode() == GameMode.SPECTATOR;
  }
}
