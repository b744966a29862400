package io.github.parlormc.bridge.paper;

import static io.github.parlormc.bridge.paper.PaperRig.cancels;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Point;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.EntitySnapshot;
import io.github.parlormc.bridge.wire.OriginalEntity;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.Material;
import org.bukkit.damage.DamageSource;
import org.bukkit.damage.DamageType;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.event.entity.EntityMountEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.scoreboard.Team;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What only Paper can do to a builder's entity. */
class AdoptionTest extends PaperFixture {
  private static final Box SITE = box(0, 64, 0, 15, 72, 15);

  private Entity king;
  private List<OriginalEntity> members;

  @BeforeEach
  void adoptAKing() {
    king = rig.build(ArmorStand.class, at(3, 65, 3), "King");
    rig.server.getScoreboardManager().getMainScoreboard().registerNewTeam("white").addEntity(king);
    sidecar.send(new Down.Read(1, rig.world(), SITE, true, false, null));
    sidecar.next(Up.Region.class);
    EntitySnapshot found = sidecar.next(Up.Found.class).entities().getFirst();
    assertThat(found.team()).isEqualTo("white");
    members = List.of(new OriginalEntity(found.id(), found.at(), null, found.snapshot()));
    sidecar.put(
        "guard",
        new Part.Guard(
            rig.world(),
            box(0, 0, 0, 0, 0, 0),
            0,
            List.of(),
            List.of(),
            List.of(),
            List.of(found.id()),
            null,
            null));
  }

  @Test
  void aGuardedEntityIsNeitherHurtNorRiddenAndDropsNothing() {
    Entity other = rig.build(ArmorStand.class, at(5, 65, 3), "Other");
    for (Entity entity : List.of(king, other)) {
      boolean guarded = entity.equals(king);
      List<ItemStack> drops = new ArrayList<>(List.of(ItemStack.of(Material.GOLDEN_HELMET)));
      new EntityDeathEvent(
              (LivingEntity) entity, DamageSource.builder(DamageType.GENERIC).build(), drops, 5)
          .callEvent();
      assertThat(
              List.of(
                  !PaperClient.hurts(entity, DamageCause.ENTITY_EXPLOSION, null),
                  cancels(new EntityMountEvent(ann.player, entity)),
                  cancels(new PlayerInteractEntityEvent(ann.player, entity)),
                  drops.isEmpty()))
          .containsOnly(guarded);
    }
  }

  @Test
  void itComesBackOnItsTeamThoughAnotherPluginForbidsSpawning() {
    Team white =
        requireNonNull(rig.server.getScoreboardManager().getMainScoreboard().getTeam("white"));
    rig.listen(CreatureSpawnEvent.class, event -> event.setCancelled(true));
    white.removeEntry(king.getUniqueId().toString());
    king.remove();

    sidecar.put(
        "piece", new Part.Adopted(rig.world(), SITE, members, Point.ZERO, null, 0, List.of()));

    await("the king", () -> rig.creatures().size() == 1);
    assertThat(white.getEntries()).containsExactly(king.getUniqueId().toString());
    assertThat(
            cancels(
                new CreatureSpawnEvent((LivingEntity) king, CreatureSpawnEvent.SpawnReason.CUSTOM)))
        .isTrue();
  }

  @Test
  void aCloneIsNotSavedAndCannotBeHurt() {
    sidecar.put(
        "clone",
        new Part.Adopted(rig.world(), SITE, members, new Point(2, 0, 0), "cloned", 0, List.of()));
    await("the clone", () -> rig.creatures().size() == 2);

    Entity clone =
        rig.overworld.getEntitiesByClass(ArmorStand.class).stream()
            .filter(each -> !each.equals(king))
            .findAny()
            .orElseThrow();
    assertThat(clone.isPersistent()).isFalse();
    assertThat(PaperClient.hurts(clone, DamageCause.ENTITY_ATTACK, ann.player)).isFalse();
  }

  @Test
  void aReleaseWaitsWhileSavingIsOffAndLeavesTheEntityToItsOwner() {
    rig.overworld.setAutoSave(false);
    sidecar.put(
        "piece",
        new Part.Adopted(rig.world(), SITE, members, Point.ZERO, "released", 0, List.of()));
    assertThat(sidecar.next(Up.Problem.class).reason()).contains("/save-on");
    rig.kill(rig.creatures().getFirst());
    assertThat(sidecar.unread(Up.Done.class)).isEmpty();

    rig.overworld.setAutoSave(true);
    sidecar.next(Up.Done.class);
    assertThat(rig.overworld.saves).isOne();
    assertThat(rig.overworld.flushes).isZero();
    assertThat(rig.creatures()).isEmpty();
  }
}
