package io.github.parlormc.bridge.paper;

import static io.github.parlormc.bridge.paper.PaperRig.cancels;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.HostInventory;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.PlayerIdentity;
import io.github.parlormc.bridge.wire.Text;
import io.github.parlormc.bridge.wire.Token;
import io.github.parlormc.bridge.wire.Up;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.TextDecoration;
import org.bukkit.Bukkit;
import org.bukkit.Color;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityCombustByEntityEvent;
import org.bukkit.event.entity.PlayerDeathEvent;
import org.bukkit.event.player.PlayerGameModeChangeEvent;
import org.bukkit.event.player.PlayerTeleportEvent.TeleportCause;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.LeatherArmorMeta;
import org.bukkit.map.MapCursorCollection;
import org.bukkit.map.MapView;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.potion.PotionEffect;
import org.bukkit.potion.PotionEffectType;
import org.bukkit.scoreboard.Scoreboard;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a stash keeps, and what tokens and screens look like. */
class StashTest extends StashFixture {
  private static final Token MAP = token("map", 1, "minecraft:filled_map");

  @Test
  void everythingOfOnesOwnIsPutAwayAndComesBack() {
    Player player = ann.player;
    ann.give(HostInventory.OFF_HAND, "minecraft:shield");
    player.setItemOnCursor(ItemStack.of(Material.DIAMOND, 5));
    player.setLevel(30);
    player.setExp(0.5f);
    player.setHealth(7);
    player.setFoodLevel(9);
    player.setAllowFlight(true);
    player.setFlying(true);
    player.setWalkSpeed(0.4f);
    player.addPotionEffect(new PotionEffect(PotionEffectType.HASTE, 90_000, 2));
    List<Object> before = condition(player);

    stash(ann, LOG);
    assertThat(condition(player)).containsExactly(0, 0f, 20d, 20, false, 0.2f, List.of());
    assertThat(player.getItemOnCursor().isEmpty()).isTrue();

    sidecar.remove("visit/" + ann.id());
    await("the shield", () -> ann.slotContents().containsKey(HostInventory.OFF_HAND));
    assertThat(condition(player)).isEqualTo(before);
    assertThat(player.getInventory().getItem(0)).isEqualTo(ItemStack.of(Material.DIAMOND, 5));
  }

  @Test
  void aMegabyteOfBelongingsIsSavedInNoStringThatIsTooLong() {
    ItemStack book = ItemStack.of(Material.BOOK);
    List<Component> pages =
        IntStream.range(0, 30)
            .<Component>mapToObj(i -> Component.text(i + "é".repeat(500)))
            .toList();
    book.editMeta(meta -> meta.lore(pages));
    IntStream.range(0, HostInventory.STORAGE)
        .forEach(i -> ann.player.getInventory().setItem(i, book));

    stash(ann, LOG);
    PersistentDataContainer saved = ann.player.getPersistentDataContainer();
    assertThat(saved.get(new NamespacedKey("parlor", "belongings"), PersistentDataType.BYTE_ARRAY))
        .hasSizeGreaterThan(1_000_000);
    Object file = rig.plugin(ann).file();
    ann.quit();
    rig.restoreFile(ann, file);
    sidecar.remove("visit/" + ann.id());
    PaperClient again = rig.join("Ann");
    await("the books", () -> again.slotContents().size() == HostInventory.STORAGE);
    assertThat(requireNonNull(again.player.getInventory().getItem(35)).lore()).isEqualTo(pages);
  }

  @Test
  void belongingsThatCannotBeReadAreKeptUntilTheyCanBe() {
    ann.give(4, "minecraft:diamond");
    stash(ann, LOG);
    NamespacedKey key = new NamespacedKey("parlor", "belongings");
    PersistentDataContainer saved = ann.player.getPersistentDataContainer();
    String unreadable =
        requireNonNull(saved.get(key, PersistentDataType.STRING)).replace("SURVIVAL", "DREAMING");
    saved.set(key, PersistentDataType.STRING, unreadable);

    sidecar.remove("visit/" + ann.id());
    rig.tick();

    awaitText(ann, "can't be read");
    assertThat(ann.slotContents()).isEmpty();
    await(
        "the pending return",
        () ->
            sidecar
                .unread(Up.Owed.class)
                .contains(new Up.Owed(List.of(new PlayerIdentity(ann.id(), "Ann")))));

    NamespacedKey waiting = new NamespacedKey("parlor", "waiting");
    saved.set(
        waiting,
        PersistentDataType.STRING,
        requireNonNull(saved.get(waiting, PersistentDataType.STRING))
            .replace("DREAMING", "SURVIVAL"));
    ann.give(4, "minecraft:cake");
    ann.quit();
    PaperClient again = rig.join("Ann");
    await(
        "both",
        () -> again.slotContents().equals(Map.of(0, "minecraft:diamond", 4, "minecraft:cake")));
  }

  @Test
  void aStackOfTokensIsNoGift() {
    stash(ann, LOG);
    ann.player.getInventory().setItem(5, held(0).asQuantity(3));

    await("the stack to go", () -> ann.slotContents().size() == 1);
    sidecar.remove("visit/" + ann.id());

    await("the visit to be undone", () -> ann.player.getPersistentDataContainer().isEmpty());
    assertThat(ann.slotContents()).isEmpty();
  }

  @Test
  void aTokenIsUprightDyedUnbreakableAndAlone() {
    stash(
        ann,
        new Token(
            "cap",
            1,
            "minecraft:leather_helmet",
            Text.plain("Cap"),
            List.of(Text.plain("Red")),
            0xAA0000),
        LOG);

    LeatherArmorMeta cap = (LeatherArmorMeta) held(0).getItemMeta();
    assertThat(cap.getColor()).isEqualTo(Color.fromRGB(0xAA0000));
    assertThat(cap.isUnbreakable()).isTrue();
    assertThat(cap.displayName()).isEqualTo(upright("Cap"));
    assertThat(cap.lore()).containsExactly(upright("Red"));
    assertThat(held(1).getItemMeta().getMaxStackSize()).isOne();
  }

  @Test
  void deathCostsNothingOnlyWhileStashed() {
    stash(ann, LOG);
    bob.give(0, LOG.item());

    PlayerDeathEvent hers = ann.die();
    PlayerDeathEvent his = bob.die();

    assertThat(List.of(hers.getKeepLevel(), his.getKeepLevel())).containsExactly(true, false);
    assertThat(List.of(hers.getDroppedExp(), his.getDroppedExp())).containsExactly(0, 7);
    assertThat(hers.getDrops()).isEmpty();
    assertThat(his.getDrops()).hasSize(1);
  }

  @Test
  void aHardcoreServerLetsOnlyTheStashedPlayOn() {
    stash(ann, LOG);

    assertThat(List.of(ann.player, bob.player))
        .map(
            p ->
                cancels(
                    new PlayerGameModeChangeEvent(
                        p,
                        GameMode.SPECTATOR,
                        PlayerGameModeChangeEvent.Cause.HARDCORE_DEATH,
                        null)))
        .containsExactly(true, false);
  }

  @ParameterizedTest
  @CsvSource({
    "false,survival,true",
    "true,spectator,true",
    "false,survival,false",
    "true,spectator,false"
  })
  void aModeForcedAtLoginIsNotTakenIntoAVisit(boolean spectate, String mode, boolean begun) {
    if (begun) {
      sidecar.put("visit", visit(ann, spectate));
    }
    for (PaperClient client : List.of(ann, bob)) {
      client.quit();
      client.setMode("creative");
    }
    sidecar.put("visit", visit(ann, spectate));

    assertThat(rig.join("Ann").mode()).isEqualTo(mode);
    assertThat(rig.join("Bob").mode()).isEqualTo("creative");
  }

  @Test
  void aStashedSpectatorFollowsNobodyIntoAnotherWorld() {
    sidecar.put("world", flatWorld("home", true));
    awaitWorld("home");
    sidecar.put("visit", visit(ann, true));
    await("the stash", () -> ann.mode().equals("spectator"));
    Location near = new Location(rig.overworld, 5, 65, 5);
    Location far = new Location(rig.server.getWorld("home"), 5, 65, 5);

    assertThat(ann.player.teleport(near, TeleportCause.SPECTATE)).isTrue();
    assertThat(ann.player.teleport(far, TeleportCause.SPECTATE)).isFalse();
    assertThat(bob.player.teleport(far, TeleportCause.SPECTATE)).isTrue();
  }

  @Test
  void aTeammatesFlamingArrowLightsNoFire() {
    stash(ann, LOG);
    Arrow arrow = spawn(Arrow.class, rig.block(new Pos(3, 66, 0)));
    arrow.setShooter(ann.player);
    assertThat(cancels(new EntityCombustByEntityEvent(arrow, bob.player, 5f))).isFalse();

    stash(bob, LOG);
    assertThat(cancels(new EntityCombustByEntityEvent(arrow, bob.player, 5f))).isTrue();
  }

  @Test
  void oneMapShowsEachPlayerTheirOwnChartAndPlace() {
    assertThat(Bukkit.getMap(1)).as("a map made before any was needed").isNull();
    stash(ann, MAP);
    stash(bob, MAP);

    chart(ann, 34);
    chart(bob, 50);

    assertThat(ann.mapPixel()).isEqualTo(34);
    assertThat(ann.mapView()).isSameAs(bob.mapView());
    MapCursorCollection cursors = ann.mapCanvas().getCursors();
    assertThat(cursors.size()).isOne();
    assertThat(List.of(cursors.getCursor(0).getX(), cursors.getCursor(0).getY()))
        .containsExactly((byte) -16, (byte) -112);
  }

  @Test
  void aRestartMakesNoNewMapAndDrawsOnTheOldToken() {
    stash(ann, MAP);
    MapView view = requireNonNull(ann.mapView());
    rig.stop();
    assertThat(view.getRenderers()).isEmpty();

    rig.start(folder);
    sidecar.handshake();
    sidecar.put("hands/" + ann.id(), hands(ann, MAP));
    chart(ann, 34);

    assertThat(Bukkit.getMap(view.getId() + 1)).isNull();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theScreenIsGivenBackOnLeavingAndOnStopping(boolean stopping) {
    Scoreboard own = rig.server.getScoreboardManager().getNewScoreboard();
    ann.player.setScoreboard(own);
    sidecar.put("sidebar", new Part.Sidebar(List.of(ann.id()), Text.plain("Points"), List.of()));
    sidecar.put("banner", new Part.Banner(ann.id(), Text.plain("Build")));
    await("both", () -> !ann.sidebar().isEmpty() && !ann.banner().isEmpty());

    if (stopping) {
      rig.stop();
    } else {
      ann.quit();
    }

    assertThat(ann.player.getScoreboard()).isSameAs(own);
    assertThat(ann.banner()).isEmpty();
  }

  private void chart(PaperClient client, int colour) {
    byte[] pixels = new byte[128 * 128];
    pixels[0] = (byte) colour;
    String picture = Base64.getEncoder().encodeToString(pixels);
    sidecar.put(
        "chart/" + client.id(),
        new Part.Chart(List.of(client.id()), box(0, 64, 0, 7, 72, 7), picture, false));
    await("the chart", () -> client.mapPixel() == colour);
  }

  private ItemStack held(int slot) {
    return requireNonNull(ann.player.getInventory().getItem(slot));
  }

  private static Component upright(String text) {
    return Component.text(text).decoration(TextDecoration.ITALIC, false);
  }

  private static List<Object> condition(Player player) {
    return List.of(
        player.getLevel(),
        player.getExp(),
        player.getHealth(),
        player.getFoodLevel(),
        player.isFlying(),
        player.getWalkSpeed(),
        player.getActivePotionEffects().stream()
            .map(effect -> effect.getType().getKey() + " " + effect.getAmplifier())
            .toList());
  }
}
