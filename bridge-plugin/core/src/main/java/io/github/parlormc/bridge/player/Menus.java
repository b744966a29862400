package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.guard.Permissions;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.scene.PartHandler;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.BooleanSupplier;

/**
 * Shows each player the menu last described for them. Windows open and close only in {@link #tick},
 * never inside a click. Used on the server thread.
 */
public final class Menus implements PartHandler {
  private final Notices notices;
  private final Host host;
  private final Permissions permissions;
  private final Visits visits;
  private final Uplink uplink;
  private final RateLimiter rateLimiter;
  private final Map<UUID, Entry> wanted = new HashMap<>();
  private final Map<UUID, Entry> shown = new HashMap<>();
  private final Set<UUID> outdated = new HashSet<>();

  public Menus(
      Host host,
      Permissions permissions,
      Uplink uplink,
      RateLimiter rateLimiter,
      Visits visits,
      Notices notices) {
    this.visits = visits;
    this.notices = notices;
    this.permissions = permissions;
    this.host = host;
    this.uplink = uplink;
    this.rateLimiter = rateLimiter;
  }

  @Override
  public void add(Entry entry) {
    if (entry.part() instanceof Part.Menu menu) {
      if (menu.rows() < 1
          || menu.rows() > 6
          || menu.buttons().stream().anyMatch(b -> b.slot() < 0 || b.slot() >= 9 * menu.rows())) {
        throw new IllegalArgumentException("a menu needs 1 to 6 rows, with its buttons in them");
      }
      wanted.put(menu.player(), entry);
      outdated.add(menu.player());
    }
  }

  @Override
  public void remove(Entry entry) {
    if (entry.part() instanceof Part.Menu menu && wanted.remove(menu.player(), entry)) {
      outdated.add(menu.player());
    }
  }

  /** A player clicked a slot of the window that {@link HostPlayer#openMenu} opened. */
  public void clicked(HostPlayer player, int slot) {
    Entry entry = shown.get(player.id());
    if (entry != null
        && entry.part() instanceof Part.Menu menu
        && menu.buttons().stream().anyMatch(button -> button.slot() == slot)
        && !visits.isFrozen(player)
        && rateLimiter.allowsAction(player)
        && !uplink.send(
            new Up.Choice(
                uplink.now(), permissions.describe(player), entry.key(), entry.hash(), slot))) {
      player.send(notices.say(Notice.AWAY));
    }
  }

  /** That window closed, for any reason. A host need not tell apart the closes asked of it here. */
  public void closed(HostPlayer player) {
    Entry entry = shown.remove(player.id());
    if (entry != null && visits.isInTransit(player)) {
      // Paper closes every window for a teleport, which is not the player's doing.
      outdated.add(player.id());
    } else if (entry != null) {
      uplink.send(new Up.Dismiss(uplink.now(), player.identity(), entry.key(), entry.hash()));
    }
  }

  /** Forgets the last login's window before a visit stashes the player, which closes windows. */
  @Override
  public void beforeJoin(HostPlayer player) {
    shown.remove(player.id());
    outdated.add(player.id());
  }

  /** Opens again the menus that were closed while the sidecar could not hear of it. */
  @Override
  public void resume() {
    outdated.addAll(wanted.keySet());
  }

  @Override
  public void tick(BooleanSupplier hasTime) {
    if (outdated.isEmpty()) {
      return;
    }
    List<UUID> due = outdated.stream().filter(this::isReady).toList();
    due.forEach(outdated::remove);
    for (UUID id : due) {
      HostPlayer player = host.player(id);
      Entry entry = wanted.get(id);
      // Forgetting the old window first keeps its closing from counting as the player's doing.
      Entry old = shown.remove(id);
      if (player != null && entry != null && entry.part() instanceof Part.Menu menu) {
        if (!entry.equals(old)) {
          player.openMenu(menu);
        }
        shown.put(id, entry);
      } else if (player != null && old != null) {
        player.closeMenu();
      }
    }
  }

  private boolean isReady(UUID id) {
    HostPlayer player = host.player(id);
    return player == null || !visits.isInTransit(player);
  }
}
