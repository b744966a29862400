package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.Bridge;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.player.Visits;
import io.github.parlormc.bridge.standalone.vanilla.damage.Deaths;
import io.github.parlormc.bridge.standalone.vanilla.event.EventPriority;
import io.github.parlormc.bridge.standalone.vanilla.event.PlayerChangedWorldEvent;
import io.github.parlormc.bridge.standalone.vanilla.event.PlayerJoinEvent;
import io.github.parlormc.bridge.standalone.vanilla.event.PlayerQuitEvent;
import io.github.parlormc.bridge.standalone.vanilla.event.PlayerTeleportEvent;
import io.github.parlormc.bridge.standalone.vanilla.world.World;
import io.github.parlormc.bridge.standalone.vanilla.world.Worlds;
import net.kyori.adventure.text.Component;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.entity.EntityDamageEvent;
import net.minestom.server.event.entity.EntityDeathEvent;
import net.minestom.server.event.entity.EntitySetFireEvent;
import net.minestom.server.event.inventory.InventoryCloseEvent;
import net.minestom.server.event.inventory.InventoryPreClickEvent;
import net.minestom.server.event.player.PlayerChatEvent;
import net.minestom.server.event.player.PlayerCommandEvent;
import net.minestom.server.event.player.PlayerDeathEvent;
import net.minestom.server.inventory.click.Click;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/**
 * Tells the bridge what becomes of players: their coming and going, their menus, their hurts and
 * their deaths.
 */
final class PlayerListener {
  private final Bridge bridge;
  private final MinestomHost host;
  private final Worlds worlds;
  private final Logger log;

  PlayerListener(Bridge bridge, MinestomHost host, Worlds worlds, Logger log) {
    this.bridge = bridge;
    this.host = host;
    this.worlds = worlds;
    this.log = log;
  }

  void listen(EventNode<Event> events) {
    EventPriority.MONITOR
        .in(events)
        .addListener(PlayerJoinEvent.class, event -> joined(event.player()))
        .addListener(PlayerQuitEvent.class, event -> quit(event.player()))
        .addListener(
            PlayerChangedWorldEvent.class,
            event -> bridge.visits().changedWorld(host.adapt(event.player())))
        .addListener(EntityDamageEvent.class, this::hurt)
        .addListener(PlayerDeathEvent.class, this::announce);
    // First, so that a plugin that saves or carries inventories finds the player's own.
    events.addListener(PlayerQuitEvent.class, event -> bridge.leaving(host.adapt(event.player())));
    events.addListener(
        PlayerChangedWorldEvent.class,
        event -> bridge.lentMaps().takeBack(host.adapt(event.player())));
    EventPriority.HIGHEST
        .in(events)
        .addListener(
            PlayerTeleportEvent.class,
            event ->
                event.setCancelled(
                    bridge
                        .matchRules()
                        .refusesTeleport(host.adapt(event.getPlayer()), event.toWorld().name())));
    events.addListener(
        EntitySetFireEvent.class, event -> event.setCancelled(isShielded(event.getEntity())));

    events.addListener(EntityDamageEvent.class, this::damage);
    events.addListener(EntityDeathEvent.class, this::die);
    events.addListener(PlayerChatEvent.class, event -> bridge.acted(event.getPlayer().getUuid()));
    events.addListener(
        PlayerCommandEvent.class, event -> bridge.acted(event.getPlayer().getUuid()));
    events.addListener(InventoryPreClickEvent.class, this::click);
    events.addListener(InventoryCloseEvent.class, this::close);
  }

  private void joined(Player player) {
    log.info("{} joined the game", player.getUsername());
    bridge.joined(host.adapt(player));
  }

  private void quit(Player player) {
    log.info("{} left the game", player.getUsername());
    bridge.quit(host.adapt(player));
  }

  boolean keepsInventory(Player player) {
    return bridge.visits().isInMatch(host.adapt(player));
  }

  Deaths.Place respawnPlace(Player player) {
    Location point = bridge.visits().respawnPoint(host.adapt(player));
    World world = point == null ? null : worlds.find(point.world());
    return point == null || world == null
        ? new Deaths.Place(worlds.main(), worlds.main().spawn())
        : new Deaths.Place(world, Positions.position(point));
  }

  private void damage(EntityDamageEvent event) {
    Damage damage = event.getDamage();
    // Without this a player could fall for ever.
    if (damage.getType().equals(DamageType.OUT_OF_WORLD)) {
      return;
    }
    if (isShielded(event.getEntity())) {
      event.setCancelled(true);
      event.getEntity().setFireTicks(0);
    } else if (damage.getAttacker() instanceof Player attacker
        && (isShielded(attacker) || bridge.visits().isRestrained(host.adapt(attacker)))) {
      event.setCancelled(true);
    } else if (event.getEntity() instanceof Player player) {
      Visits visits = bridge.visits();
      HostPlayer victim = host.adapt(player);
      event.setCancelled(
          (damage.getAttacker() instanceof Player attacker
                  && visits.areTeammates(host.adapt(attacker), victim))
              || (damage.getType().equals(DamageType.FALL) && visits.cushionsFall(victim)));
    }
  }

  private void hurt(EntityDamageEvent event) {
    for (Entity party : new Entity[] {event.getEntity(), event.getDamage().getAttacker()}) {
      if (party instanceof Player player) {
        bridge.visits().fought(host.adapt(player));
      }
    }
  }

  private boolean isShielded(@Nullable Entity entity) {
    return entity instanceof Player player && bridge.visits().shields(host.adapt(player));
  }

  private void die(EntityDeathEvent event) {
    if (event.getEntity() instanceof Player player) {
      bridge.died(host.adapt(player));
    }
  }

  /** Minestom's own broadcast reaches only the first server that a process has started. */
  private void announce(PlayerDeathEvent event) {
    Component message = event.getChatMessage();
    event.setChatMessage(null);
    if (message != null && !bridge.chat().announceDeath(host.adapt(event.getPlayer()), message)) {
      host.players().forEach(player -> player.send(message));
    }
  }

  private void click(InventoryPreClickEvent event) {
    bridge.acted(event.getPlayer().getUuid());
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
