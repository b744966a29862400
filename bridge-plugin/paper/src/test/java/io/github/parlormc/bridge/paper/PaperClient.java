package io.github.parlormc.bridge.paper;

import static io.github.parlormc.bridge.paper.PaperRig.cancels;
import static java.util.Objects.requireNonNull;

import com.destroystokyo.paper.event.server.AsyncTabCompleteEvent;
import io.github.parlormc.bridge.contract.Rig;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.HostInventory;
import io.papermc.paper.chat.ChatRenderer;
import io.papermc.paper.event.player.AsyncChatEvent;
import io.papermc.paper.event.player.PlayerArmSwingEvent;
import io.papermc.paper.event.player.PrePlayerAttackEntityEvent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.kyori.adventure.audience.Audience;
import net.kyori.adventure.chat.SignedMessage;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;
import org.bukkit.GameMode;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.block.sign.Side;
import org.bukkit.damage.DamageSource;
import org.bukkit.damage.DamageType;
import org.bukkit.entity.Entity;
import org.bukkit.entity.ExperienceOrb;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.Event;
import org.bukkit.event.block.Action;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.block.BlockDamageEvent;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.block.SignChangeEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.event.entity.PlayerDeathEvent;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryAction;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.player.PlayerDropItemEvent;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.MapMeta;
import org.bukkit.map.MapCanvas;
import org.bukkit.map.MapCursorCollection;
import org.bukkit.map.MapRenderer;
import org.bukkit.map.MapView;
import org.bukkit.scoreboard.Team;
import org.bukkit.util.Vector;
import org.jspecify.annotations.Nullable;
import org.mockbukkit.mockbukkit.entity.ItemMock;
import org.mockbukkit.mockbukkit.map.MapCanvasMock;
import org.mockbukkit.mockbukkit.map.MapViewMock;
import org.mockbukkit.mockbukkit.sound.AudioExperience;

/** Fires the events that Paper fires for what a player does, in the same order. */
final class PaperClient implements Rig.Client {
  private static final List<EquipmentSlot> HANDS =
      List.of(EquipmentSlot.HAND, EquipmentSlot.OFF_HAND);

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
    return interact(action, block, EquipmentSlot.HAND);
  }

  PlayerInteractEvent interact(Action action, @Nullable Block block, EquipmentSlot hand) {
    PlayerInteractEvent event =
        new PlayerInteractEvent(
            player, action, ItemStack.of(Material.BREAD), block, BlockFace.UP, hand);
    event.callEvent();
    return event;
  }

  /** Returns whether the server starts to count the time, without which no break follows. */
  boolean startsDigging(Pos pos) {
    PlayerInteractEvent punch = interact(Action.LEFT_CLICK_BLOCK, rig.block(pos));
    ItemStack tool = player.getInventory().getItemInMainHand();
    return punch.useInteractedBlock() != Event.Result.DENY
        && punch.useItemInHand() != Event.Result.DENY
        && !cancels(new BlockDamageEvent(player, rig.block(pos), BlockFace.UP, tool, false));
  }

  /** The drops fall whether or not the inventory is kept. */
  PlayerDeathEvent die() {
    List<ItemStack> drops = new ArrayList<>();
    slotContents().keySet().forEach(slot -> drops.add(player.getInventory().getItem(slot)));
    player.dead = true;
    PlayerDeathEvent death =
        new PlayerDeathEvent(
            player, source(null), drops, 7, Component.text(player.getName() + " died"));
    death.callEvent();
    Component message = death.deathMessage();
    if (message != null) {
      rig.server.getOnlinePlayers().forEach(other -> other.sendMessage(message));
    }
    death.getDrops().forEach(item -> player.getWorld().dropItem(feet(), item));
    if (!death.getKeepInventory()) {
      player.getInventory().clear();
    }
    dropCursor();
    return death;
  }

  @Nullable MapView mapView() {
    ItemStack first = player.getInventory().getItem(0);
    return first != null && first.getItemMeta() instanceof MapMeta map ? map.getMapView() : null;
  }

  /** What the map in the first slot shows. Only a contextual renderer is told who is looking. */
  MapCanvas mapCanvas() {
    MapViewMock view = (MapViewMock) mapView();
    MapCanvas canvas = new MapCanvasMock(view) {};
    if (view != null) {
      view.getRenderers().stream()
          .filter(MapRenderer::isContextual)
          .forEach(renderer -> renderer.render(view, canvas, player));
    }
    return canvas;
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
    dropCursor();
    player.saveData();
  }

  @Override
  public void makeOperator() {
    player.setOp(true);
  }

  @Override
  public Location location() {
    return new RigCreature(player).location();
  }

  @Override
  public void moveTo(Location to) {
    player.setLocation(
        new org.bukkit.Location(
            rig.server.getWorld(to.world()), to.x(), to.y(), to.z(), to.yaw(), to.pitch()));
  }

  @Override
  public boolean isFlying() {
    return player.isFlying();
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
  public boolean isSeated() {
    return player.isInsideVehicle();
  }

  @Override
  public void sendBrand(String brand) {
    player.brand = brand;
  }

  @Override
  public void chooseLanguage(Locale locale) {
    player.setLocale(locale);
  }

  @Override
  public void sneak() {
    player.leaveVehicle();
  }

  @Override
  public void write(Pos sign, List<String> lines) {
    new SignChangeEvent(
            rig.block(sign),
            player,
            lines.stream().<Component>map(Component::text).toList(),
            Side.FRONT)
        .callEvent();
  }

  @Override
  public void punch(Pos pos) {
    interact(Action.LEFT_CLICK_BLOCK, rig.block(pos));
    new PlayerArmSwingEvent(player, EquipmentSlot.HAND).callEvent();
  }

  @Override
  public boolean breaks(Pos pos) {
    return startsDigging(pos) && !cancels(new BlockBreakEvent(rig.block(pos), player));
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
  public int particles() {
    return player.particles;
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

  @Override
  public Map<Integer, String> slotContents() {
    Map<Integer, String> items = new TreeMap<>();
    for (int slot = 0; slot <= HostInventory.OFF_HAND; slot++) {
      ItemStack item = player.getInventory().getItem(slot);
      if (item != null && !item.isEmpty()) {
        items.put(slot, item.getType().getKey().toString());
      }
    }
    return items;
  }

  @Override
  public void give(int slot, String item) {
    player.getInventory().setItem(slot, ItemStack.of(requireNonNull(Material.matchMaterial(item))));
  }

  @Override
  public void hold(int slot) {
    player.getInventory().setHeldItemSlot(slot);
  }

  @Override
  public void drop() {
    ItemStack held = player.getInventory().getItemInMainHand().clone();
    player.getInventory().setItemInMainHand(null);
    if (!throwsAway(held)) {
      player.getInventory().setItemInMainHand(held);
    }
  }

  @Override
  public void use(@Nullable Pos pos) {
    for (EquipmentSlot hand : HANDS) {
      if (pos != null) {
        interact(Action.RIGHT_CLICK_BLOCK, rig.block(pos), hand);
      }
      interact(Action.RIGHT_CLICK_AIR, null, hand);
    }
  }

  @Override
  public void touch(Rig.Creature creature) {
    Entity entity = ((RigCreature) creature).entity();
    for (EquipmentSlot hand : HANDS) {
      new PlayerInteractAtEntityEvent(player, entity, new Vector(), hand).callEvent();
      new PlayerInteractEntityEvent(player, entity, hand).callEvent();
    }
  }

  @Override
  public void smite(Rig.Creature creature) {
    LivingEntity victim = (LivingEntity) ((RigCreature) creature).entity();
    if (strikes(victim) && !victim.isInvulnerable()) {
      List<ItemStack> loot = new ArrayList<>(List.of(ItemStack.of(Material.BONE)));
      EntityDeathEvent death = new EntityDeathEvent(victim, source(player), loot, 5);
      death.callEvent();
      loot.forEach(item -> victim.getWorld().dropItem(victim.getLocation(), item));
      if (death.getDroppedExp() > 0) {
        victim.getWorld().spawn(victim.getLocation(), ExperienceOrb.class);
      }
      victim.remove();
    }
  }

  @Override
  public boolean hits(Rig.Client victim) {
    return player.getWorld().getPVP() && strikes(((PaperClient) victim).player);
  }

  @Override
  public void dieAndRespawn() {
    die();
    player.respawn();
    player.dead = false;
  }

  @Override
  public String mode() {
    return player.getGameMode().name().toLowerCase(Locale.ROOT);
  }

  @Override
  public void setMode(String mode) {
    player.setGameMode(GameMode.valueOf(mode.toUpperCase(Locale.ROOT)));
    player.setAllowFlight(mode.equals("creative") || mode.equals("spectator"));
  }

  @Override
  public float speed() {
    return player.getWalkSpeed();
  }

  @Override
  public List<String> sidebar() {
    return ((RigBoard) player.getScoreboard()).sidebar();
  }

  @Override
  public String banner() {
    return player.getBossBars().stream()
        .map(bar -> RigServer.plain(bar.name()))
        .collect(Collectors.joining());
  }

  @Override
  @SuppressWarnings({"deprecation", "removal"}) // Nothing else gives the palette's index.
  public int mapPixel() {
    return mapView() == null ? 0 : Math.max(0, mapCanvas().getPixel(0, 0));
  }

  @Override
  public List<String> proxyMessages() {
    return player.proxyMessages;
  }

  @Override
  public List<String> sounds() {
    return player.getHeardSounds().stream().map(AudioExperience::getSound).toList();
  }

  @Override
  public List<String> mapMarks() {
    MapCursorCollection cursors = mapCanvas().getCursors();
    return IntStream.range(0, cursors.size())
        .mapToObj(i -> cursors.getCursor(i).caption())
        .filter(Objects::nonNull)
        .map(RigServer::plain)
        .toList();
  }

  @Override
  public String colorOf(String name) {
    Team team = player.getScoreboard().getEntryTeam(name);
    return team == null ? "" : NamedTextColor.nearestTo(team.color()).toString();
  }

  /** The server handles chat on another thread. */
  @Override
  public void chat(String words) {
    Component line = Component.text(words);
    Set<Audience> viewers = new HashSet<>(rig.server.getOnlinePlayers());
    SignedMessage signed = SignedMessage.system(words, line);
    AsyncChatEvent event =
        new AsyncChatEvent(
            true, player, viewers, ChatRenderer.defaultRenderer(), line, line, signed);
    CompletableFuture.runAsync(event::callEvent, task -> Thread.ofPlatform().start(task)).join();
    viewers.forEach(viewer -> viewer.sendMessage(line));
  }

  private boolean strikes(Entity victim) {
    return !cancels(new PrePlayerAttackEntityEvent(player, victim, true))
        && hurts(victim, DamageCause.ENTITY_ATTACK, player);
  }

  /** What the server does after a death or a logout. */
  private void dropCursor() {
    ItemStack carried = player.getItemOnCursor();
    player.setItemOnCursor(null);
    if (!carried.isEmpty()) {
      throwsAway(carried);
    }
  }

  private boolean throwsAway(ItemStack stack) {
    ItemMock item = new ItemMock(rig.server, UUID.randomUUID(), stack);
    if (cancels(new PlayerDropItemEvent(player, item))) {
      return false;
    }
    if (!item.isDead()) {
      player.getWorld().dropItem(feet(), stack);
    }
    return true;
  }

  private org.bukkit.Location feet() {
    return requireNonNull(player.getLocation());
  }
}
