package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.Bridge;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.player.Visits;
import io.github.parlormc.bridge.standalone.vanilla.Logins;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.entity.EntityDamageEvent;
import net.minestom.server.event.inventory.InventoryCloseEvent;
import net.minestom.server.event.inventory.InventoryPreClickEvent;
import net.minestom.server.inventory.click.Click;
import org.slf4j.Logger;

/**
 * Tells the bridge what becomes of players: their coming and going, their menus and their hurts.
 */
final class PlayerListener implements Logins.Listener {
  private final Bridge bridge;
  private final MinestomHost host;
  private final Logger log;

  PlayerListener(Bridge bridge, MinestomHost host, Logger log) {
    this.bridge = bridge;
    this.host = host;
    this.log = log;
  }

  void listen(EventNode<Event> events) {
    events.addListener(EntityDamageEvent.class, this::damage);
    events.addListener(InventoryPreClickEvent.class, this::click);
    events.addListener(InventoryCloseEvent.class, this::close);
  }

  @Override
  public void joined(Player player) {
    log.info("{} joined the game", player.getUsername());
    bridge.joined(host.adapt(player));
  }

  @Override
  public void quit(Player player) {
    log.info("{} left the game", player.getUsername());
    bridge.quit(host.adapt(player));
  }

  private void damage(EntityDamageEvent event) {
    Visits visits = bridge.visits();
    if (event.getDamage().getAttacker() instanceof Player attacker
        && visits.shields(host.adapt(attacker))) {
      event.setCancelled(true);
    } else if (event.getEntity() instanceof Player victim) {
      boolean fall = event.getDamage().getType().equals(DamageType.FALL);
      HostPlayer player = host.adapt(victim);
      event.setCancelled(visits.shields(player) || (fall && visits.cushionsFall(player)));
    }
  }

  private void click(InventoryPreClickEvent event) {
    if (event.getPlayer().getOpenInventory() instanceof MenuWindow) {
      event.setCancelled(true);
      // A double click arrives as a single one first.
      if (event.getInventory() instanceof MenuWindow
          && !(event.getClick() instanceof Click.Double)) {
        bridge.menus().clicked(host.adapt(event.getPlayer()), event.getSlot());
      }
    }
  }

  private void close(InventoryCloseEvent event) {
    if (event.getInventory() instanceof MenuWindow) {
      bridge.menus().closed(host.adapt(event.getPlayer()));
    }
  }
}
