package io.github.parlormc.bridge.paper;

import static io.github.parlormc.bridge.paper.PaperRig.cancels;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Point;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Text;
import io.github.parlormc.bridge.wire.Up;
import io.papermc.paper.event.player.PrePlayerAttackEntityEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.entity.Display;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Item;
import org.bukkit.entity.Sheep;
import org.bukkit.entity.Skeleton;
import org.bukkit.entity.TextDisplay;
import org.bukkit.event.Event;
import org.bukkit.event.block.BlockShearEntityEvent;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.EntityCombustEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityDropItemEvent;
import org.bukkit.event.entity.EntityEnterLoveModeEvent;
import org.bukkit.event.entity.EntityMountEvent;
import org.bukkit.event.entity.EntityTargetEvent;
import org.bukkit.event.entity.EntityTargetLivingEntityEvent;
import org.bukkit.event.entity.EntityTransformEvent;
import org.bukkit.event.inventory.InventoryPickupItemEvent;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What summoned entities are like, under a guard that lets nothing spawn. */
class EntityTest extends PaperFixture {
  private static final Pos SPOT = new Pos(3, 65, 3);

  @BeforeEach
  void forbidSpawning() {
    sidecar.put(
        "guard",
        new Part.Guard(
            rig.world(),
            new Box(SPOT, SPOT),
            0,
            List.of(),
            List.of("spawn"),
            List.of(),
            List.of(),
            null,
            null));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aSheepStandsStillAsDescribedAndIsNeverSaved(boolean sheared) {
    Sheep sheep = (Sheep) summon("sheep", sheared, 0);

    assertThat(sheep.isSheared()).isEqualTo(sheared);
    assertThat(List.of(sheep.isPersistent(), sheep.hasAI(), sheep.isCollidable()))
        .containsOnly(false);
    assertThat(rig.overworld.settings)
        .containsEntry("setRemoveWhenFarAway", false)
        .containsEntry("setCanPickupItems", false);
  }

  @Test
  void anItemStaysWhereItLies() {
    Item item = (Item) summon("item", false, 0);

    assertThat(item.getItemStack().getType()).isEqualTo(Material.BRICK);
    assertThat(rig.overworld.settings)
        .containsEntry("setCanPlayerPickup", false)
        .containsEntry("setCanMobPickup", false)
        .containsEntry("setWillAge", false);
    assertThat(cancels(new InventoryPickupItemEvent(RigServer.chest(null, 9), item))).isTrue();
  }

  @Test
  void aTextFacesItsReaderFromAfar() {
    TextDisplay display = (TextDisplay) summon("text_display", false, 0);

    assertThat(rig.creatures().getFirst().name()).isEqualTo("Dolly");
    assertThat(rig.overworld.settings).containsEntry("setBillboard", Display.Billboard.CENTER);
    assertThat(display.getViewRange()).isGreaterThan(1);
    assertThat(display.getTransformation().getScale().x()).isGreaterThan(1);
  }

  @Test
  void aTextOfSeveralLinesHasTheSizeThatItIsGiven() {
    Text lines = Text.markup("<0>\n<1>", Text.markup("<gold><b>Top"), Text.plain("1. Ann"));
    Point size = new Point(1, 1, 1);
    sidecar.put(
        "text",
        new Part.Entity("minecraft:text_display", at(1, 70, 1), lines, Map.of(), size, 0, 0, null));
    await("the text", () -> !rig.creatures().isEmpty());

    TextDisplay display = (TextDisplay) ((RigCreature) rig.creatures().getFirst()).entity();
    assertThat(rig.creatures().getFirst().name()).isEqualTo("Top\n1. Ann");
    assertThat(display.getTransformation().getScale().x()).isEqualTo(1);
  }

  @Test
  void aSheepComesThoughAnotherPluginForbidsSpawning() {
    List<CreatureSpawnEvent> spawns = new ArrayList<>();
    rig.listen(
        CreatureSpawnEvent.class,
        event -> {
          event.setCancelled(true);
          spawns.add(event);
        });

    Sheep ours = (Sheep) summon("sheep", false, 0);

    assertThat(spawns).isNotEmpty().noneMatch(CreatureSpawnEvent::isCancelled);
    assertThat(cancels(new CreatureSpawnEvent(ours, CreatureSpawnEvent.SpawnReason.CUSTOM)))
        .isTrue();
  }

  @TestFactory
  Stream<DynamicTest> whatHappensToAWildSheepDoesNotToASummonedOne() {
    Sheep ours = (Sheep) summon("sheep", false, 0);
    Block beside = rig.block(SPOT.plus(2, 0, 0));
    Sheep wild = spawn(Sheep.class, beside);
    ItemStack shears = ItemStack.of(Material.SHEARS);
    Item item = rig.overworld.dropItem(beside.getLocation(), shears);
    Map<String, Function<Sheep, Event>> events =
        Map.of(
            "shearing, feeding or trading", s -> new PlayerInteractEntityEvent(ann.player, s),
            "the same since 26.1",
                s -> new PlayerInteractAtEntityEvent(ann.player, s, new Vector()),
            "a dispenser's shears", s -> new BlockShearEntityEvent(beside, s, shears, List.of()),
            "a blow", s -> new PrePlayerAttackEntityEvent(ann.player, s, true),
            "burning", s -> new EntityCombustEvent(s, 8f),
            "breeding", s -> new EntityEnterLoveModeEvent(s, null, 600),
            "laying", s -> new EntityDropItemEvent(s, item),
            "boarding", s -> new EntityMountEvent(s, item),
            "converting",
                s ->
                    new EntityTransformEvent(
                        s, List.of(item), EntityTransformEvent.TransformReason.LIGHTNING));
    return events.entrySet().stream()
        .map(
            row ->
                dynamicTest(
                    row.getKey(),
                    () ->
                        assertThat(List.of(ours, wild))
                            .as(row.getKey())
                            .map(sheep -> row.getValue().apply(sheep).callEvent())
                            .containsExactly(false, true)));
  }

  @Test
  void onlyTheMainHandsClickAtAPointCounts() {
    Entity villager = summon("villager", false, 0);

    new PlayerInteractEntityEvent(ann.player, villager).callEvent();
    new PlayerInteractAtEntityEvent(ann.player, villager, new Vector(), EquipmentSlot.OFF_HAND)
        .callEvent();
    sidecar.catchUp();
    assertThat(sidecar.unread(Up.Touched.class)).isEmpty();

    new PlayerInteractAtEntityEvent(ann.player, villager, new Vector()).callEvent();
    assertThat(sidecar.next(Up.Touched.class).key()).isEqualTo("entity");
  }

  @Test
  void aHunterHurtsOnlyItsPreyAndChoosesNoOther() {
    PaperClient bob = rig.join("Bob");
    bob.moveTo(at(14, 65, 14));
    Skeleton archer = (Skeleton) summon("skeleton", false, 5);
    await("the hunt", () -> ann.player.equals(archer.getTarget()));

    assertThat(archer.getEquipment().getItemInMainHand().getType()).isEqualTo(Material.BOW);
    assertThat(PaperClient.hurts(ann.player, DamageCause.PROJECTILE, archer)).isTrue();
    assertThat(PaperClient.hurts(bob.player, DamageCause.PROJECTILE, archer)).isFalse();
    assertThat(
            cancels(
                new EntityTargetLivingEntityEvent(
                    archer, bob.player, EntityTargetEvent.TargetReason.TARGET_ATTACKED_ENTITY)))
        .isTrue();
  }

  @Test
  void noEntityOutlivesThePlugin() {
    summon("sheep", false, 0);

    rig.stop();

    assertThat(rig.creatures()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"minecraft:player", "Not a key"})
  void whatCannotBeSummonedIsReportedByName(String type) {
    sidecar.put("entity", new Part.Entity(type, at(3, 65, 3), null, Map.of(), null, 0, 0, null));

    assertThat(sidecar.next(Up.Problem.class).reason()).contains(type);
  }

  private Entity summon(String type, boolean sheared, int hunts) {
    Text name = Text.plain("Dolly");
    sidecar.put(
        "entity",
        new Part.Entity(
            "minecraft:" + type,
            at(3, 65, 3),
            name,
            Map.of("item", "minecraft:brick", "sheared", String.valueOf(sheared)),
            null,
            hunts,
            hunts + 8,
            null));
    await("a " + type, () -> rig.creatures().size() == 1);
    return ((RigCreature) rig.creatures().getFirst()).entity();
  }
}
