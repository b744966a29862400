package io.github.parlormc.bridge.paper;

import static io.github.parlormc.bridge.paper.PaperClient.hurts;
import static io.github.parlormc.bridge.paper.PaperRig.cancels;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.wire.Part;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.bukkit.GameMode;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.damage.DamageSource;
import org.bukkit.damage.DamageType;
import org.bukkit.entity.AreaEffectCloud;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.entity.ThrownPotion;
import org.bukkit.entity.Zombie;
import org.bukkit.event.entity.AreaEffectCloudApplyEvent;
import org.bukkit.event.entity.EntityCombustByEntityEvent;
import org.bukkit.event.entity.EntityCombustEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.FoodLevelChangeEvent;
import org.bukkit.event.entity.PotionSplashEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Ann is shielded, and Bob, beside her, is not. */
class ShieldTest extends PaperFixture {
  private Player bob;
  private Block ground;
  private Zombie zombie;

  @BeforeEach
  void shieldAnn() {
    ground = rig.block(new Pos(4, 65, 0));
    bob = rig.join("Bob").player;
    bob.teleport(ground.getLocation());
    zombie = spawn(Zombie.class, ground);
    sidecar.put(
        "visit",
        new Part.Visit(
            ann.id(),
            1,
            rig.world(),
            box(0, 64, 0, 7, 72, 7),
            2,
            null,
            true,
            true,
            false,
            false,
            null,
            null));
  }

  @TestFactory
  Stream<DynamicTest> onlyTheVoidAndTheKillCommandHurt() {
    Set<DamageCause> piercing = Set.of(DamageCause.VOID, DamageCause.KILL);
    return Arrays.stream(DamageCause.values())
        .map(
            cause ->
                dynamicTest(
                    cause.name(),
                    () -> {
                      assertThat(hurts(ann.player, cause, null))
                          .as("%s", cause)
                          .isEqualTo(piercing.contains(cause));
                      assertThat(hurts(bob, cause, null)).as("%s", cause).isTrue();
                    }));
  }

  @TestFactory
  List<DynamicTest> harmIsStoppedForTheShieldedAlone() {
    return List.of(
        row("catching fire", p -> cancels(new EntityCombustEvent(p, 5f))),
        row("getting hungry", p -> cancels(new FoodLevelChangeEvent(p, p.getFoodLevel() - 1))),
        row("striking", p -> !hurts(zombie, DamageCause.ENTITY_ATTACK, p)),
        row(
            "shooting",
            p -> cancels(new EntityDamageEvent(zombie, DamageCause.PROJECTILE, shot(p), 1))),
        row("a flaming blade", p -> cancels(new EntityCombustByEntityEvent(p, zombie, 5f))),
        row(
            "a flaming arrow",
            p -> cancels(new EntityCombustByEntityEvent(launch(Arrow.class, p), zombie, 5f))),
        row("a splash potion", p -> !splash(p).contains(zombie)),
        row("a lingering potion", p -> !cloud(p).contains(zombie)));
  }

  @Test
  void aShieldedPlayerCanEatAndTakeTheirOwnPotions() {
    ann.player.setFoodLevel(10);

    assertThat(cancels(new FoodLevelChangeEvent(ann.player, 15))).isFalse();
    assertThat(splash(ann.player)).containsExactly(ann.player);
    assertThat(cloud(ann.player)).containsExactly(ann.player);
  }

  @Test
  void aPlayerWhoArrivesBurningIsPutOut() {
    ann.player.setFireTicks(100);

    hurts(ann.player, DamageCause.FIRE_TICK, null);

    assertThat(ann.player.getFireTicks()).isZero();
  }

  @Test
  void onlyTheFirstFallAfterFlightIsCushioned() {
    await("flight", ann::mayFly);
    ann.moveTo(at(3, 72, 0));
    ann.player.setFlying(true);
    ann.player.chunkLoaded = new CompletableFuture<>();
    sidecar.remove("visit");
    await("flight to end", () -> !ann.mayFly());

    assertThat(List.of(ann.isHurt(), ann.isHurtByFall(), ann.isHurtByFall()))
        .containsExactly(true, false, true);
  }

  @Test
  void aPlayerWhoTurnedCreativeKeepsFlying() {
    await("flight", ann::mayFly);
    ann.player.setGameMode(GameMode.CREATIVE);

    sidecar.remove("visit");

    await("the visit to be undone", () -> ann.player.getPersistentDataContainer().isEmpty());
    assertThat(ann.mayFly()).isTrue();
  }

  private DynamicTest row(String name, Predicate<Player> isStopped) {
    return dynamicTest(
        name,
        () ->
            assertThat(Stream.of(ann.player, bob).filter(isStopped))
                .as(name)
                .containsExactly(ann.player));
  }

  private <T extends Projectile> T launch(Class<T> type, Player shooter) {
    T projectile = spawn(type, ground);
    projectile.setShooter(shooter);
    return projectile;
  }

  private DamageSource shot(Player shooter) {
    return DamageSource.builder(DamageType.ARROW)
        .withDirectEntity(launch(Arrow.class, shooter))
        .withCausingEntity(shooter)
        .build();
  }

  private Collection<LivingEntity> splash(Player thrower) {
    Map<LivingEntity, Double> reached = new HashMap<>(Map.of(thrower, 1.0, zombie, 1.0));
    PotionSplashEvent event =
        new PotionSplashEvent(
            launch(ThrownPotion.class, thrower), null, ground, BlockFace.UP, reached);
    event.callEvent();
    return event.getAffectedEntities();
  }

  private List<LivingEntity> cloud(Player thrower) {
    AreaEffectCloud cloud = spawn(AreaEffectCloud.class, ground);
    cloud.setSource(thrower);
    List<LivingEntity> reached = new ArrayList<>(List.of(thrower, zombie));
    new AreaEffectCloudApplyEvent(cloud, reached).callEvent();
    return reached;
  }
}
