package io.github.parlormc.bridge.standalone.vanilla.damage;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.github.parlormc.bridge.standalone.vanilla.entity.Drops;
import io.github.parlormc.bridge.standalone.vanilla.world.World;
import java.util.function.Function;
import java.util.function.Predicate;
import net.kyori.adventure.text.Component;
import net.minestom.server.component.DataComponents;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.PlayerDeathEvent;
import net.minestom.server.event.player.PlayerTickEvent;
import net.minestom.server.listener.PlayStatusListener;
import net.minestom.server.listener.manager.PacketListenerManager;
import net.minestom.server.network.packet.client.play.ClientStatusPacket;

/** Kills players who fall out of the world, and handles deaths and respawns. */
public final class Deaths {
  private static final float VOID_DAMAGE = 4;

  /** Where somebody comes back to life. */
  public record Place(World world, Pos position) {}

  private final Function<Player, Place> respawnPlace;
  private final Predicate<Player> keepsInventory;

  public Deaths(Function<Player, Place> respawnPlace, Predicate<Player> keepsInventory) {
    this.keepsInventory = keepsInventory;
    this.respawnPlace = respawnPlace;
  }

  public void listen(EventNode<Event> events, PacketListenerManager packets) {
    packets.setPlayListener(ClientStatusPacket.class, this::request);
    events.addListener(PlayerDeathEvent.class, this::die);
    events.addListener(
        PlayerTickEvent.class,
        event -> {
          if (event.getInstance().isInVoid(event.getPlayer().getPosition())) {
            event.getPlayer().damage(DamageType.OUT_OF_WORLD, VOID_DAMAGE);
          }
        });
  }

  private void die(PlayerDeathEvent event) {
    Player player = event.getPlayer();
    player.closeInventory();
    if (!keepsInventory.test(player)) {
      Drops.spill(player);
      player.setLevel(0);
      player.setExp(0);
    }
    Component words = obituary(player);
    event.setDeathText(words);
    event.setChatMessage(words);
  }

  /** Minestom's own leaves out the names that the client's translation needs. */
  private static Component obituary(Player player) {
    Component name = player.getName();
    Damage damage = player.getLastDamageSource();
    if (damage == null || player.getHealth() > 0) {
      return Component.translatable("death.attack.genericKill", name);
    }
    Entity killer = damage.getAttacker();
    if (killer == null) {
      return requireNonNull(damage.buildDeathMessage(player));
    }
    Component kind = Component.translatable(killer.getEntityType().registry().translationKey());
    return Component.translatable(
        "death.attack.mob",
        name,
        killer instanceof Player other
            ? other.getName()
            : requireNonNullElse(killer.get(DataComponents.CUSTOM_NAME), kind));
  }

  private void request(ClientStatusPacket packet, Player player) {
    if (packet.action() != ClientStatusPacket.Action.PERFORM_RESPAWN) {
      PlayStatusListener.listener(packet, player);
    } else if (player.isDead()) {
      Place place = respawnPlace.apply(player);
      var _ = place.world().move(player, place.position(), () -> restore(player, place));
    }
  }

  /** Minestom respawns a player only within the world that they died in. */
  private static boolean restore(Player player, Place place) {
    player.setRespawnPoint(
        place.world().equals(World.of(player)) ? place.position() : player.getPosition());
    player.getEntityMeta().setAirTicks(Hazards.FULL_AIR);
    player.respawn();
    return true;
  }
}
