package io.github.parlormc.bridge.paper.world;

import static io.github.parlormc.bridge.paper.world.PaperEntity.isHunter;
import static io.github.parlormc.bridge.paper.world.PaperEntity.isSummoned;

import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.paper.event.Events;
import io.github.parlormc.bridge.world.Entities;
import io.papermc.paper.event.player.PrePlayerAttackEntityEvent;
import java.util.function.Function;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockShearEntityEvent;
import org.bukkit.event.entity.EntityCombustEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.event.entity.EntityDropItemEvent;
import org.bukkit.event.entity.EntityEnterLoveModeEvent;
import org.bukkit.event.entity.EntityMountEvent;
import org.bukkit.event.entity.EntityTargetEvent;
import org.bukkit.event.entity.EntityTransformEvent;
import org.bukkit.event.inventory.InventoryPickupItemEvent;
import org.bukkit.event.player.PlayerFishEvent;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.plugin.Plugin;

/**
 * Keeps summoned entities as they were described, and reports clicks on them and their deaths. Runs
 * on the server thread.
 */
public final class SummonedRules implements Listener {
  private final Entities entities;
  private final Function<Player, HostPlayer> players;

  private SummonedRules(Entities entities, Function<Player, HostPlayer> players) {
    this.entities = entities;
    this.players = players;
  }

  public static void install(
      Plugin plugin, Entities entities, Function<Player, HostPlayer> players) {
    plugin
        .getServer()
        .getPluginManager()
        .registerEvents(new SummonedRules(entities, players), plugin);
    Events events = new Events(plugin);
    events.cancel(EntityDamageEvent.class, e -> isSpared(e) || isStrayBlow(e));
    events.cancel(EntityTargetEvent.class, e -> isSummoned(e.getEntity()));
    events.cancel(EntityCombustEvent.class, e -> isSummoned(e.getEntity()));
    events.cancel(EntityTransformEvent.class, e -> isSummoned(e.getEntity()));
    events.cancel(EntityEnterLoveModeEvent.class, e -> isSummoned(e.getEntity()));
    events.cancel(EntityDropItemEvent.class, e -> isSummoned(e.getEntity()));
    events.cancel(EntityMountEvent.class, e -> isSummoned(e.getEntity()));
    events.cancel(BlockShearEntityEvent.class, e -> isSummoned(e.getEntity()));
    events.cancel(InventoryPickupItemEvent.class, e -> isSummoned(e.getItem()));
    events.cancel(PlayerFishEvent.class, e -> e.getCaught() != null && isSummoned(e.getCaught()));
    // Before 26.1 this follows the event below, and is what shears, feeds, leashes and trades.
    events.cancel(PlayerInteractEntityEvent.class, e -> isSummoned(e.getRightClicked()));
  }

  /** Every version fires this for a right-click, once for each hand. */
  @EventHandler(priority = EventPriority.LOWEST)
  void onRightClick(PlayerInteractAtEntityEvent event) {
    String key = PaperEntity.keyOf(event.getRightClicked());
    if (key != null) {
      event.setCancelled(true);
      if (event.getHand() == EquipmentSlot.HAND) {
        entities.touched(players.apply(event.getPlayer()), key);
      }
    }
  }

  /** Unlike damage, this is heard for an invulnerable entity too. */
  @EventHandler(priority = EventPriority.LOWEST)
  void onLeftClick(PrePlayerAttackEntityEvent event) {
    String key = PaperEntity.keyOf(event.getAttacked());
    if (key != null && !isHunter(event.getAttacked())) {
      event.setCancelled(true);
      entities.touched(players.apply(event.getPlayer()), key);
    }
  }

  /** Last, so that what other plugins add to the drops goes too. */
  @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
  void onDeath(EntityDeathEvent event) {
    String key = PaperEntity.keyOf(event.getEntity());
    if (key != null) {
      event.getDrops().clear();
      event.setDroppedExp(0);
      entities.slain(key);
    }
  }

  /** Being invulnerable does not stop a player in creative mode. */
  private static boolean isSpared(EntityDamageEvent event) {
    return isSummoned(event.getEntity())
        && !isHunter(event.getEntity())
        && event.getCause() != DamageCause.KILL;
  }

  /** An arrow or a blast may reach others than the prey. */
  private static boolean isStrayBlow(EntityDamageEvent event) {
    return event.getDamageSource().getCausingEntity() instanceof Mob mob
        && isSummoned(mob)
        && !event.getEntity().equals(mob.getTarget());
  }
}
