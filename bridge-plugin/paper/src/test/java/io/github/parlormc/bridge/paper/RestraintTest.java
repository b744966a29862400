package io.github.parlormc.bridge.paper;

import static io.github.parlormc.bridge.paper.PaperRig.cancels;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.parlormc.bridge.contract.MatchFixture;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.HostInventory;
import io.github.parlormc.bridge.paper.world.Locations;
import io.github.parlormc.bridge.wire.Part;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Item;
import org.bukkit.entity.Minecart;
import org.bukkit.entity.Pig;
import org.bukkit.entity.minecart.RideableMinecart;
import org.bukkit.event.Event;
import org.bukkit.event.block.Action;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityDropItemEvent;
import org.bukkit.event.entity.EntityMountEvent;
import org.bukkit.event.entity.EntityPickupItemEvent;
import org.bukkit.event.entity.PlayerLeashEntityEvent;
import org.bukkit.event.entity.ProjectileLaunchEvent;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryOpenEvent;
import org.bukkit.event.player.PlayerAttemptPickupItemEvent;
import org.bukkit.event.player.PlayerChangedWorldEvent;
import org.bukkit.event.player.PlayerDropItemEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerSwapHandItemsEvent;
import org.bukkit.event.vehicle.VehicleDamageEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.mockbukkit.mockbukkit.entity.ItemMock;
import org.mockbukkit.mockbukkit.inventory.PlayerInventoryViewMock;
import org.mockbukkit.mockbukkit.world.WorldMock;

/** Ann is lent flight at a board, or has come to a match and is not stashed yet. Bob is free. */
class RestraintTest extends MatchFixture<PaperRig> {
  private PaperClient hers;
  private PaperClient his;
  private Block ground;

  @Override
  protected PaperRig newRig() {
    return new PaperRig();
  }

  @BeforeEach
  void bobJoins() {
    hers = (PaperClient) ann;
    his = rig.join("Bob");
    ground = rig.block(new Pos(20, 65, 20));
  }

  @TestFactory
  List<DynamicTest> atABoardNothingIsTouched() {
    lendFlight();
    return touches();
  }

  @TestFactory
  List<DynamicTest> beforeTheStashNothingIsDoneAtAll() {
    rig.listen(PlayerChangedWorldEvent.class, event -> hers.player.dead = true);
    sidecar.put("command", new Part.Command("game.help", ""));
    sidecar.put("visit", match(ann));
    await("the arrival", () -> ann.location().world().equals(ARENA));
    hers.player.dead = false;
    assertThat(ann.slotContents()).isEqualTo(OWN);
    ItemStack item = ItemStack.of(Material.STONE);
    List<DynamicTest> rows = new ArrayList<>(touches());
    rows.add(row("a command", c -> !rig.plugin(c).receivesCommand("game.help")));
    rows.add(row("moving an item", c -> c.click(9, ClickType.LEFT)));
    rows.add(
        row("swapping hands", c -> cancels(new PlayerSwapHandItemsEvent(c.player, item, item))));
    rows.add(row("being hurt", c -> !c.isHurt()));
    rows.add(row("losing things at death", c -> c.die().getKeepInventory()));
    return rows;
  }

  @Test
  void atABoardOneCanEat() {
    lendFlight();

    assertThat(hers.interact(Action.RIGHT_CLICK_AIR, null).useItemInHand())
        .isEqualTo(Event.Result.DEFAULT);
  }

  @Test
  void aRefusedDropThatHasNoRoomToGoBackToIsKept() {
    lendFlight();
    IntStream.range(0, HostInventory.STORAGE).forEach(slot -> ann.give(slot, BOOTS));
    Item cake = rig.overworld.dropItem(ground.getLocation(), ItemStack.of(Material.CAKE));

    assertThat(cancels(new PlayerDropItemEvent(hers.player, cake))).isFalse();

    assertThat(cake.isValid()).isFalse();
    hers.player.getInventory().clear(7);
    await("the cake", () -> CAKE.equals(ann.slotContents().get(7)));
  }

  @Test
  void whatIsDroppedForAPlayerInAMatchIsKeptUnlessItIsAnothers() {
    enterMatch();
    List<Boolean> taken = new ArrayList<>();
    for (UUID owner : Arrays.asList(null, ann.id(), his.id())) {
      Item cake =
          new ItemMock(rig.server, UUID.randomUUID(), ItemStack.of(Material.CAKE)) {
            @Override
            public @Nullable UUID getOwner() {
              return owner;
            }

            @Override
            public WorldMock getWorld() {
              return hers.player.getWorld();
            }
          };
      assertThat(cancels(new PlayerAttemptPickupItemEvent(hers.player, cake, 1))).isTrue();
      taken.add(cake.isDead());
    }

    leaveMatch();

    assertThat(taken).containsExactly(true, true, false);
    assertThat(ann.slotContents().values()).containsExactlyInAnyOrder(DIAMOND, BOOTS, CAKE, CAKE);
  }

  @Test
  void theAnimalsOfAMatchLeaveNothingToKeep() {
    enterMatch();
    Entity theirs = hers.player.getWorld().spawn(hers.player.getLocation(), Pig.class);
    Entity wild = rig.overworld.spawn(ground.getLocation(), Pig.class);
    Item egg = rig.overworld.dropItem(ground.getLocation(), ItemStack.of(Material.EGG));

    assertThat(cancels(new EntityDropItemEvent(theirs, egg))).isTrue();
    assertThat(cancels(new EntityDropItemEvent(wild, egg))).isFalse();
  }

  private void lendFlight() {
    ann.moveTo(at(3, 65, 3));
    sidecar.put(
        "visit",
        new Part.Visit(
            ann.id(), 1, rig.world(), SITE, 2, null, true, false, false, false, null, null));
    await("flight", ann::mayFly);
  }

  private List<DynamicTest> touches() {
    Entity pig = rig.overworld.spawn(ground.getLocation(), Pig.class);
    Minecart cart = rig.overworld.spawn(ground.getLocation(), RideableMinecart.class);
    Item stone = rig.overworld.dropItem(ground.getLocation(), ItemStack.of(Material.STONE));
    ItemStack pearl = ItemStack.of(Material.ENDER_PEARL);
    Pos pos = Locations.of(ground);
    return List.of(
        row("breaking", c -> !c.breaks(pos)),
        row("placing", c -> !c.places(pos)),
        row(
            "using a block",
            c ->
                c.interact(Action.RIGHT_CLICK_BLOCK, ground).useInteractedBlock()
                    == Event.Result.DENY),
        row(
            "trampling",
            c -> c.interact(Action.PHYSICAL, ground).useInteractedBlock() == Event.Result.DENY),
        row(
            "using an item",
            c -> {
              PlayerInteractEvent use =
                  new PlayerInteractEvent(
                      c.player, Action.RIGHT_CLICK_AIR, pearl, null, BlockFace.UP);
              use.callEvent();
              return use.useItemInHand() == Event.Result.DENY;
            }),
        row(
            "opening",
            c ->
                cancels(
                    new InventoryOpenEvent(
                        new PlayerInventoryViewMock(c.player, RigServer.chest(null, 27))))),
        row("picking up", c -> cancels(new EntityPickupItemEvent(c.player, stone, 0))),
        row("dropping", c -> cancels(new PlayerDropItemEvent(c.player, stone))),
        row(
            "shooting",
            c -> {
              Arrow arrow = rig.overworld.spawn(ground.getLocation(), Arrow.class);
              arrow.setShooter(c.player);
              return cancels(new ProjectileLaunchEvent(arrow));
            }),
        row("handling", c -> cancels(new PlayerInteractEntityEvent(c.player, pig))),
        row(
            "leashing",
            c -> cancels(new PlayerLeashEntityEvent(pig, c.player, c.player, EquipmentSlot.HAND))),
        row("riding", c -> cancels(new EntityMountEvent(c.player, pig))),
        row("wrecking a cart", c -> cancels(new VehicleDamageEvent(cart, c.player, 1))),
        row("hurting", c -> !PaperClient.hurts(pig, DamageCause.ENTITY_ATTACK, c.player)));
  }

  private DynamicTest row(String name, Predicate<PaperClient> isStopped) {
    return dynamicTest(
        name,
        () -> assertThat(Stream.of(hers, his).filter(isStopped)).as(name).containsExactly(hers));
  }
}
