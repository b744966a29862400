package io.github.parlormc.bridge.paper;

import static io.github.parlormc.bridge.paper.PaperRig.cancels;
import static java.util.Objects.requireNonNull;

import com.destroystokyo.paper.event.server.AsyncTabCompleteEvent;
import io.github.parlormc.bridge.contract.Rig;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.papermc.paper.event.player.PlayerArmSwingEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.damage.DamageSource;
import org.bukkit.damage.DamageType;
import org.bukkit.entity.Entity;
import org.bukkit.event.block.Action;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryAction;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** Fires the events that Paper fires for what a player does, in the same order. */
final class PaperClient implements Rig.Client {
  final RigPlayer player;
  private final PaperRig rig;

  PaperClient(PaperRig rig, RigPlayer player) {
    this.rig = rig;
    this.player = player;
  }

  static boolean hurts(Entity victim, DamageCause cause, @Nullable Entity attacker) {
    return !cancels(new EntityDamageEvent(victim, cause, source(attacker), 1));
  }

  private static DamageSource source(@Nullable Entity attacker) {
    DamageSource.Builder source = DamageSource.builder(DamageType.GENERIC);
    return (attacker == null
            ? source
            : source.withCausingEntity(attacker).withDirectEntity(attacker))
        .build();
  }

  PlayerInteractEvent interact(Action action, @Nullable Block block) {
    PlayerInteractEvent event =
        new PlayerInteractEvent(player, action, ItemStack.of(Material.BREAD), block, BlockFace.UP);
    event.callEvent();
    return event;
  }

  /** Returns whether the click was cancelled. */
  boolean click(int rawSlot, ClickType type) {
    return cancels(
        new InventoryClickEvent(
            player.getOpenInventory(),
            InventoryType.SlotType.CONTAINER,
            rawSlot,
            type,
            InventoryAction.UNKNOWN));
  }

  @Override
  public UUID id() {
    return player.getUniqueId();
  }

  @Override
  public void quit() {
    player.disconnect();
  }

  @Override
  public void makeOperator() {
    player.setOp(true);
  }

  @Override
  public Location location() {
    org.bukkit.Location at = requireNonNull(player.getLocation());
    return new Location(
        at.getWorld().getName(), at.x(), at.y(), at.z(), at.getYaw(), at.getPitch());
  }

  @Override
  public void moveTo(Location to) {
    player.setLocation(
        new org.bukkit.Location(rig.overworld, to.x(), to.y(), to.z(), to.yaw(), to.pitch()));
  }

  @Override
  public boolean mayFly() {
    return player.getAllowFlight();
  }

  @Override
  public void swingArm() {
    interact(Action.LEFT_CLICK_AIR, null);
    new PlayerArmSwingEvent(player, EquipmentSlot.HAND).callEvent();
  }

  @Override
  public void punch(Pos pos) {
    interact(Action.LEFT_CLICK_BLOCK, rig.block(pos));
    new PlayerArmSwingEvent(player, EquipmentSlot.HAND).callEvent();
  }

  @Override
  public boolean breaks(Pos pos) {
    return !cancels(new BlockBreakEvent(rig.block(pos), player));
  }

  @Override
  public boolean places(Pos pos) {
    Block block = rig.block(pos);
    return !cancels(
        new BlockPlaceEvent(
            block,
            block.getState(),
            block.getRelative(BlockFace.DOWN),
            ItemStack.of(Material.STONE),
            player,
            true,
            EquipmentSlot.HAND));
  }

  @Override
  public boolean isHurt() {
    return hurts(player, DamageCause.CUSTOM, null);
  }

  @Override
  public boolean isHurtByFall() {
    return hurts(player, DamageCause.FALL, null);
  }

  @Override
  public void run(String line) {
    player.performCommand(line);
  }

  @Override
  public CompletableFuture<List<String>> complete(String line) {
    return CompletableFuture.supplyAsync(
        () -> {
          AsyncTabCompleteEvent event = new AsyncTabCompleteEvent(player, "/" + line, true, null);
          event.callEvent();
          return event.isHandled() ? event.getCompletions() : List.of("left to the server");
        },
        task -> Thread.ofPlatform().start(task));
  }

  @Override
  public List<String> seen() {
    return player.seen;
  }

  @Override
  public int sparks() {
    return player.sparks;
  }

  @Override
  public Map<Integer, String> menu() {
    Inventory window = player.getOpenInventory().getTopInventory();
    Map<Integer, String> items = new HashMap<>();
    for (int slot = 0; slot < window.getSize(); slot++) {
      ItemStack item = window.getItem(slot);
      if (item != null) {
        items.put(slot, item.getType().getKey().toString());
      }
    }
    return items;
  }

  @Override
  public void clickSlot(int slot) {
    if (!click(slot, ClickType.LEFT)) {
      player.getOpenInventory().getTopInventory().clear(slot);
    }
  }

  @Override
  public void closeWindow() {
    player.closeInventory();
  }
}
