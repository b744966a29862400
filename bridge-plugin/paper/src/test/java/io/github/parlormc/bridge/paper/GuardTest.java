package io.github.parlormc.bridge.paper;

import static io.github.parlormc.bridge.guard.Action.BREAK;
import static io.github.parlormc.bridge.guard.Action.CHANGE;
import static io.github.parlormc.bridge.guard.Action.PLACE;
import static io.github.parlormc.bridge.guard.Action.SPAWN;
import static io.github.parlormc.bridge.guard.Action.USE;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.bukkit.block.BlockFace.EAST;
import static org.bukkit.block.BlockFace.UP;
import static org.bukkit.block.BlockFace.WEST;
import static org.bukkit.event.block.Action.LEFT_CLICK_BLOCK;
import static org.bukkit.event.block.Action.PHYSICAL;
import static org.bukkit.event.block.Action.RIGHT_CLICK_BLOCK;
import static org.bukkit.inventory.EquipmentSlot.HAND;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.destroystokyo.paper.event.block.BlockDestroyEvent;
import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.guard.Action;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Text;
import io.papermc.paper.event.block.PlayerShearBlockEvent;
import io.papermc.paper.event.player.PlayerFlowerPotManipulateEvent;
import io.papermc.paper.event.player.PlayerInsertLecternBookEvent;
import io.papermc.paper.event.player.PlayerOpenSignEvent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import net.kyori.adventure.text.Component;
import org.bukkit.ExplosionResult;
import org.bukkit.Material;
import org.bukkit.TreeType;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;
import org.bukkit.block.Chest;
import org.bukkit.block.Lectern;
import org.bukkit.block.Sign;
import org.bukkit.block.data.Directional;
import org.bukkit.block.sign.Side;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.Bee;
import org.bukkit.entity.Creeper;
import org.bukkit.entity.Enderman;
import org.bukkit.entity.FallingBlock;
import org.bukkit.entity.ItemFrame;
import org.bukkit.entity.LightningStrike;
import org.bukkit.entity.Player;
import org.bukkit.entity.Zombie;
import org.bukkit.event.Event;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.block.BlockBurnEvent;
import org.bukkit.event.block.BlockDamageEvent;
import org.bukkit.event.block.BlockDispenseEvent;
import org.bukkit.event.block.BlockExplodeEvent;
import org.bukkit.event.block.BlockFadeEvent;
import org.bukkit.event.block.BlockFertilizeEvent;
import org.bukkit.event.block.BlockFormEvent;
import org.bukkit.event.block.BlockFromToEvent;
import org.bukkit.event.block.BlockGrowEvent;
import org.bukkit.event.block.BlockIgniteEvent;
import org.bukkit.event.block.BlockIgniteEvent.IgniteCause;
import org.bukkit.event.block.BlockMultiPlaceEvent;
import org.bukkit.event.block.BlockPistonExtendEvent;
import org.bukkit.event.block.BlockPistonRetractEvent;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.block.BlockRedstoneEvent;
import org.bukkit.event.block.BlockSpreadEvent;
import org.bukkit.event.block.CauldronLevelChangeEvent;
import org.bukkit.event.block.CauldronLevelChangeEvent.ChangeReason;
import org.bukkit.event.block.EntityBlockFormEvent;
import org.bukkit.event.block.FluidLevelChangeEvent;
import org.bukkit.event.block.LeavesDecayEvent;
import org.bukkit.event.block.MoistureChangeEvent;
import org.bukkit.event.block.SculkBloomEvent;
import org.bukkit.event.block.SignChangeEvent;
import org.bukkit.event.block.SpongeAbsorbEvent;
import org.bukkit.event.block.TNTPrimeEvent;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.CreatureSpawnEvent.SpawnReason;
import org.bukkit.event.entity.EntityChangeBlockEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityEnterBlockEvent;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.event.entity.EntityInteractEvent;
import org.bukkit.event.entity.EntityPlaceEvent;
import org.bukkit.event.entity.EntityPortalEvent;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.bukkit.event.hanging.HangingBreakByEntityEvent;
import org.bukkit.event.hanging.HangingBreakEvent;
import org.bukkit.event.hanging.HangingBreakEvent.RemoveCause;
import org.bukkit.event.hanging.HangingPlaceEvent;
import org.bukkit.event.inventory.InventoryMoveItemEvent;
import org.bukkit.event.inventory.InventoryOpenEvent;
import org.bukkit.event.player.PlayerArmorStandManipulateEvent;
import org.bukkit.event.player.PlayerBedEnterEvent;
import org.bukkit.event.player.PlayerBucketEmptyEvent;
import org.bukkit.event.player.PlayerBucketFillEvent;
import org.bukkit.event.player.PlayerHarvestBlockEvent;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerPortalEvent;
import org.bukkit.event.player.PlayerTakeLecternBookEvent;
import org.bukkit.event.weather.LightningStrikeEvent;
import org.bukkit.event.world.PortalCreateEvent;
import org.bukkit.event.world.StructureGrowEvent;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.mockbukkit.mockbukkit.inventory.PlayerInventoryViewMock;

/**
 * Tries each event at several blocks: one for each action, whose guard denies that action alone,
 * and one with no guard. The player is an operator.
 */
class GuardTest extends PaperFixture {
  private static final Pos UNGUARDED = new Pos(8, 70, 100);

  private final Map<Action, Pos> guarded = new HashMap<>();
  private Player player;
  private ItemStack item;

  @BeforeEach
  void guardOneBlockForEachAction() {
    for (Action action : Action.values()) {
      Pos pos = new Pos(8, 70, 10 * guarded.size());
      String name = action.name().toLowerCase(Locale.ROOT);
      guarded.put(action, pos);
      sidecar.put(
          name,
          new Part.Guard(
              rig.world(),
              new Box(pos, pos),
              0,
              List.of(),
              List.of(name),
              List.of(),
              List.of(),
              null,
              Text.plain("Hands off")));
    }
    ann.makeOperator();
    player = ann.player;
    item = ItemStack.of(Material.STONE);
  }

  @Test
  void whoeverStartsToDigAGuardedBlockIsToldAtOnce() {
    ann.startsDigging(guarded.getOrDefault(BREAK, UNGUARDED));

    assertThat(ann.seen()).containsExactly("Hands off");
  }

  @TestFactory
  List<DynamicTest> players() {
    return List.of(
        row("punching", b -> isDenied(ann.interact(LEFT_CLICK_BLOCK, b))),
        event("starting to dig", b -> new BlockDamageEvent(player, b, UP, item, false)),
        event("breaking", b -> new BlockBreakEvent(b, player), BREAK),
        event(
            "filling a bucket",
            b -> new PlayerBucketFillEvent(player, b, west(b), UP, Material.BUCKET, item, HAND),
            BREAK),
        event(
            "placing",
            b -> new BlockPlaceEvent(b, b.getState(), west(b), item, player, true, HAND),
            PLACE),
        event(
            "placing a bed whose head reaches in",
            b -> new BlockMultiPlaceEvent(states(b), west(b), item, player, true, HAND),
            PLACE),
        event(
            "emptying a bucket",
            b ->
                new PlayerBucketEmptyEvent(
                    player, b, west(b), EAST, Material.LAVA_BUCKET, item, HAND),
            PLACE),
        event(
            "lighting a fire",
            b -> new BlockIgniteEvent(b, IgniteCause.FLINT_AND_STEEL, player),
            PLACE),
        row("right-clicking", b -> isDenied(ann.interact(RIGHT_CLICK_BLOCK, b)), USE),
        row("trampling", b -> isDenied(ann.interact(PHYSICAL, b)), USE),
        event(
            "stripping a log",
            b -> new EntityChangeBlockEvent(player, b, b.getBlockData()),
            USE,
            BREAK),
        event(
            "writing a sign",
            b -> new SignChangeEvent(b, player, List.<Component>of(), Side.FRONT),
            USE,
            BREAK),
        event(
            "opening a sign",
            b ->
                new PlayerOpenSignEvent(
                    player,
                    (Sign) make(b, Material.OAK_SIGN),
                    Side.FRONT,
                    PlayerOpenSignEvent.Cause.INTERACT),
            USE,
            BREAK),
        event(
            "picking berries",
            b -> new PlayerHarvestBlockEvent(player, b, HAND, List.of()),
            USE,
            BREAK),
        event(
            "shearing a hive",
            b -> new PlayerShearBlockEvent(player, b, item, HAND, List.of()),
            USE,
            BREAK),
        event(
            "potting a flower",
            b -> new PlayerFlowerPotManipulateEvent(player, b, item, true),
            USE,
            BREAK),
        event("leaving a book", b -> new PlayerInsertLecternBookEvent(player, b, item), USE, BREAK),
        event(
            "taking a book",
            b -> new PlayerTakeLecternBookEvent(player, (Lectern) make(b, Material.LECTERN)),
            USE,
            BREAK),
        event(
            "going to bed",
            b -> new PlayerBedEnterEvent(player, b, PlayerBedEnterEvent.BedEnterResult.OK),
            USE),
        event(
            "filling a cauldron",
            b -> new CauldronLevelChangeEvent(b, player, ChangeReason.BUCKET_EMPTY, b.getState()),
            USE,
            BREAK),
        event(
            "entering a portal",
            b -> new PlayerPortalEvent(player, b.getLocation(), west(b).getLocation()),
            USE),
        event(
            "opening a chest",
            b -> new InventoryOpenEvent(new PlayerInventoryViewMock(player, chest(b))),
            USE));
  }

  @TestFactory
  List<DynamicTest> machines() {
    return List.of(
        event("a piston", b -> new BlockPistonExtendEvent(b, List.<Block>of(), EAST), CHANGE),
        event(
            "a piston's head",
            b -> new BlockPistonExtendEvent(west(b), List.<Block>of(), EAST),
            CHANGE),
        event(
            "pushing a block in",
            b -> new BlockPistonExtendEvent(b.getRelative(WEST, 2), List.of(west(b)), EAST),
            CHANGE),
        event(
            "pushing a block out",
            b -> new BlockPistonExtendEvent(b.getRelative(WEST, 3), List.of(b), EAST),
            CHANGE),
        event(
            "pulling a block out",
            b -> new BlockPistonRetractEvent(b.getRelative(WEST, 2), List.of(b), WEST),
            CHANGE),
        event(
            "pulling a block in",
            b ->
                new BlockPistonRetractEvent(
                    b.getRelative(WEST, 3), List.of(b.getRelative(EAST)), WEST),
            CHANGE),
        event(
            "dispensing into",
            b -> new BlockDispenseEvent(dispenser(west(b)), item, new Vector()),
            CHANGE),
        event(
            "dispensing out of",
            b -> new BlockDispenseEvent(dispenser(b), item, new Vector()),
            CHANGE),
        event(
            "a hopper filling",
            b -> new InventoryMoveItemEvent(chest(west(b)), item, chest(b), true),
            CHANGE),
        event(
            "a hopper draining",
            b -> new InventoryMoveItemEvent(chest(b), item, chest(west(b)), false),
            CHANGE),
        row("redstone", b -> fire(new BlockRedstoneEvent(b, 0, 15)).getNewCurrent() == 0, CHANGE),
        event(
            "priming TNT",
            b -> new TNTPrimeEvent(b, TNTPrimeEvent.PrimeCause.FIRE, null, null),
            CHANGE),
        row(
            "a creeper",
            b ->
                spares(
                    b,
                    fire(new EntityExplodeEvent(
                            spawn(Creeper.class, b),
                            b.getLocation(),
                            blocks(b),
                            1,
                            ExplosionResult.DESTROY))
                        .blockList()),
            CHANGE),
        row(
            "an exploding bed",
            b ->
                spares(
                    b,
                    fire(new BlockExplodeEvent(
                            west(b), b.getState(), blocks(b), 1, ExplosionResult.DESTROY))
                        .blockList()),
            CHANGE));
  }

  @TestFactory
  List<DynamicTest> nature() {
    return List.of(
        event("flowing in", b -> new BlockFromToEvent(west(b), EAST), CHANGE),
        event("flowing out", b -> new BlockFromToEvent(b, EAST), CHANGE),
        event("draining", b -> new FluidLevelChangeEvent(b, b.getBlockData()), CHANGE),
        event("drying", b -> new MoistureChangeEvent(b, b.getState()), CHANGE),
        event(
            "rain in a cauldron",
            b -> new CauldronLevelChangeEvent(b, null, ChangeReason.NATURAL_FILL, b.getState()),
            CHANGE),
        row(
            "a sponge",
            b -> sparesState(b, fire(new SpongeAbsorbEvent(west(b), states(b))).getBlocks()),
            CHANGE),
        event("catching fire", b -> new BlockIgniteEvent(b, IgniteCause.SPREAD, west(b)), CHANGE),
        event("burning", b -> new BlockBurnEvent(b, west(b)), CHANGE),
        event(
            "lightning",
            b ->
                new LightningStrikeEvent(
                    rig.overworld,
                    spawn(LightningStrike.class, b),
                    LightningStrikeEvent.Cause.WEATHER),
            CHANGE),
        event("growing", b -> new BlockGrowEvent(b, b.getState()), CHANGE),
        event("freezing", b -> new BlockFormEvent(b, b.getState()), CHANGE),
        event("spreading", b -> new BlockSpreadEvent(b, west(b), b.getState()), CHANGE),
        event("sculk", b -> new SculkBloomEvent(b, 1), CHANGE),
        row(
            "a tree",
            b ->
                sparesState(
                    b,
                    fire(new StructureGrowEvent(
                            west(b).getLocation(), TreeType.TREE, false, null, states(b)))
                        .getBlocks()),
            CHANGE),
        row(
            "bone meal",
            b ->
                sparesState(
                    b, fire(new BlockFertilizeEvent(west(b), player, states(b))).getBlocks()),
            CHANGE),
        event("melting", b -> new BlockFadeEvent(b, b.getState()), CHANGE),
        event("decaying", LeavesDecayEvent::new, CHANGE),
        event(
            "losing support",
            b -> new BlockDestroyEvent(b, b.getBlockData(), b.getBlockData(), 0, true),
            CHANGE),
        event(
            "a portal forming",
            b ->
                new PortalCreateEvent(
                    states(b), rig.overworld, null, PortalCreateEvent.CreateReason.NETHER_PAIR),
            CHANGE));
  }

  @TestFactory
  List<DynamicTest> entities() {
    return List.of(
        event(
            "a natural spawn",
            b -> new CreatureSpawnEvent(spawn(Zombie.class, b), SpawnReason.NATURAL),
            SPAWN),
        event(
            "a spawn egg",
            b -> new CreatureSpawnEvent(spawn(Zombie.class, b), SpawnReason.SPAWNER_EGG),
            SPAWN),
        event(
            "a built golem",
            b -> new CreatureSpawnEvent(spawn(Zombie.class, b), SpawnReason.BUILD_IRONGOLEM),
            SPAWN,
            CHANGE),
        event(
            "a plugin's creature",
            b -> new CreatureSpawnEvent(spawn(Zombie.class, b), SpawnReason.CUSTOM)),
        event(
            "a summoned creature",
            b -> new CreatureSpawnEvent(spawn(Zombie.class, b), SpawnReason.COMMAND)),
        event(
            "an armour stand appearing",
            b -> new CreatureSpawnEvent(spawn(ArmorStand.class, b), SpawnReason.DEFAULT)),
        event(
            "an enderman",
            b -> new EntityChangeBlockEvent(spawn(Enderman.class, west(b)), b, b.getBlockData()),
            CHANGE),
        event(
            "a falling block",
            b -> new EntityChangeBlockEvent(spawn(FallingBlock.class, b), b, b.getBlockData()),
            CHANGE),
        event(
            "a golem's snow",
            b -> new EntityBlockFormEvent(spawn(Zombie.class, b), b, b.getState()),
            CHANGE),
        event("a mob trampling", b -> new EntityInteractEvent(spawn(Zombie.class, b), b), CHANGE),
        event("a bee going home", b -> new EntityEnterBlockEvent(spawn(Bee.class, b), b), CHANGE),
        event(
            "a mob in a portal",
            b -> new EntityPortalEvent(spawn(Zombie.class, b), b.getLocation(), null),
            CHANGE),
        event(
            "an arrow in a block",
            b -> new ProjectileHitEvent(spawn(Arrow.class, b), null, b, UP),
            CHANGE),
        event(
            "an arrow in a mob",
            b -> new ProjectileHitEvent(spawn(Arrow.class, b), spawn(Zombie.class, b), null, null)),
        event(
            "placing a stand",
            b -> new EntityPlaceEvent(spawn(ArmorStand.class, b), player, west(b), EAST, HAND),
            PLACE),
        event(
            "hanging a frame",
            b ->
                new HangingPlaceEvent(spawn(ItemFrame.class, b), player, west(b), EAST, HAND, item),
            PLACE),
        event(
            "taking a frame down",
            b -> new HangingBreakByEntityEvent(spawn(ItemFrame.class, b), player),
            BREAK),
        event(
            "a frame blown off",
            b -> new HangingBreakEvent(spawn(ItemFrame.class, b), RemoveCause.EXPLOSION),
            CHANGE),
        row(
            "hitting a stand",
            b -> !PaperClient.hurts(spawn(ArmorStand.class, b), DamageCause.ENTITY_ATTACK, player),
            BREAK),
        row(
            "a stand burning",
            b -> !PaperClient.hurts(spawn(ArmorStand.class, b), DamageCause.FIRE, null),
            CHANGE),
        row(
            "killing a stand by command",
            b -> !PaperClient.hurts(spawn(ArmorStand.class, b), DamageCause.KILL, null)),
        row(
            "hitting a mob",
            b -> !PaperClient.hurts(spawn(Zombie.class, b), DamageCause.ENTITY_ATTACK, player)),
        event(
            "turning a frame",
            b -> new PlayerInteractEntityEvent(player, spawn(ItemFrame.class, b)),
            USE,
            BREAK),
        event(
            "touching a stand",
            b -> new PlayerInteractAtEntityEvent(player, spawn(ArmorStand.class, b), new Vector()),
            USE,
            BREAK),
        event(
            "dressing a stand",
            b ->
                new PlayerArmorStandManipulateEvent(
                    player, spawn(ArmorStand.class, b), item, item, HAND, HAND),
            USE,
            BREAK),
        event("feeding a bee", b -> new PlayerInteractEntityEvent(player, spawn(Bee.class, b))));
  }

  @Test
  void aPlayerFacingAGuardedBlockIsToldAndCanStillEat() {
    PlayerInteractEvent click =
        ann.interact(RIGHT_CLICK_BLOCK, rig.block(requireNonNull(guarded.get(USE))));

    assertThat(click.useItemInHand()).isEqualTo(Event.Result.DEFAULT);
    assertThat(ann.seen()).containsExactly("Hands off");
  }

  private DynamicTest row(String name, Predicate<Block> isStopped, Action... deniedAs) {
    return dynamicTest(
        name,
        () -> {
          assertThat(
                  guarded.entrySet().stream()
                      .filter(guard -> isStopped.test(rig.block(guard.getValue())))
                      .map(Map.Entry::getKey))
              .as("the guards that stop %s", name)
              .containsExactlyInAnyOrder(deniedAs);
          assertThat(isStopped.test(rig.block(UNGUARDED)))
              .as("%s is stopped with no guard", name)
              .isFalse();
        });
  }

  private DynamicTest event(String name, Function<Block, Event> at, Action... deniedAs) {
    return row(name, block -> !at.apply(block).callEvent(), deniedAs);
  }

  private static <E extends Event> E fire(E event) {
    event.callEvent();
    return event;
  }

  private static boolean isDenied(PlayerInteractEvent event) {
    return event.useInteractedBlock() == Event.Result.DENY;
  }

  private static Block west(Block block) {
    return block.getRelative(WEST);
  }

  /** An unguarded neighbour, and then the block. */
  private static List<Block> blocks(Block block) {
    return new ArrayList<>(List.of(west(block), block));
  }

  private static List<BlockState> states(Block block) {
    return new ArrayList<>(List.of(west(block).getState(), block.getState()));
  }

  private static boolean spares(Block block, List<Block> affected) {
    assertThat(affected).contains(west(block));
    return !affected.contains(block);
  }

  private static boolean sparesState(Block block, List<BlockState> affected) {
    return spares(block, affected.stream().map(BlockState::getBlock).toList());
  }

  private static BlockState make(Block block, Material type) {
    block.setType(type);
    return block.getState();
  }

  private static Inventory chest(Block block) {
    return RigServer.chest((Chest) make(block, Material.CHEST), 27);
  }

  /** A mock dispenser faces nowhere, so this one has the state of a block that does. */
  private Block dispenser(Block block) {
    Directional data = (Directional) rig.server.createBlockData(Material.OAK_STAIRS);
    data.setFacing(EAST);
    block.setBlockData(data);
    return block;
  }
}
