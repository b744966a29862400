package io.github.parlormc.bridge.standalone;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.standalone.vanilla.event.EventPriority;
import io.github.parlormc.bridge.standalone.vanilla.event.PlayerChangedWorldEvent;
import io.github.parlormc.bridge.standalone.vanilla.event.PlayerJoinEvent;
import io.github.parlormc.bridge.standalone.vanilla.event.PlayerQuitEvent;
import io.github.parlormc.bridge.standalone.vanilla.event.PlayerTeleportEvent;
import io.github.parlormc.bridge.standalone.vanilla.player.PlayerFiles;
import io.github.parlormc.bridge.standalone.vanilla.player.Visibility;
import io.github.parlormc.bridge.standalone.vanilla.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import net.minestom.server.MinecraftServer;
import net.minestom.server.entity.Player;
import net.minestom.server.event.Event;
import net.minestom.server.event.player.PlayerCommandEvent;
import net.minestom.server.event.player.PlayerGameModeChangeEvent;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import org.junit.jupiter.api.Test;

/** What the server offers a plugin, as Paper does. */
class PluginEventsTest extends LinkedServer {
  private static final String ARENA = "arena";

  private final List<String> heard = new ArrayList<>();

  @Test
  void aTeleportCanBeRefusedWhoeverAsks() {
    open(flatWorld(ARENA, false));
    PacketClient ann = rig.join("Ann");
    Location start = ann.location();
    on(EventPriority.NORMAL, PlayerTeleportEvent.class, event -> event.setCancelled(true));

    assertThat(rig.answer("tp Ann 5 64 5")).isEqualTo("Ann could not be teleported");
    ann.moveTo(in(ARENA, 1, 1));

    assertThat(ann.location()).isEqualTo(start);
  }

  @Test
  void aChangeOfWorldIsToldWithinATeleportAndARespawn() {
    open(flatWorld(ARENA, false));
    PacketClient ann = rig.join("Ann");
    on(
        EventPriority.NORMAL,
        PlayerTeleportEvent.class,
        event -> heard.add("leaving " + event.fromWorld().name()));
    on(
        EventPriority.NORMAL,
        PlayerChangedWorldEvent.class,
        event -> heard.add(event.from().name() + " to " + ann.location().world()));

    CompletableFuture<Boolean> moved =
        World.of(rig.instance(ARENA))
            .teleport(ann.player(), Positions.position(in(ARENA, 1, 1)))
            .thenApply(_ -> heard.add("done"));
    await("the move", moved::isDone);
    ann.dieAndRespawn();

    assertThat(heard).containsExactly("leaving world", "world to arena", "done", "arena to world");
  }

  @Test
  void aChangeOfModeIsToldBeforeItIsMade() {
    PacketClient ann = rig.join("Ann");
    on(
        EventPriority.NORMAL,
        PlayerGameModeChangeEvent.class,
        event -> heard.add(ann.mode() + " to " + event.getNewGameMode()));

    ann.setMode("creative");

    assertThat(heard).containsExactly("survival to CREATIVE");
  }

  @Test
  void joinsAreToldByPriorityAndAQuitBeforeTheSave() {
    on(EventPriority.HIGH, PlayerJoinEvent.class, _ -> heard.add("high"));
    on(EventPriority.LOW, PlayerJoinEvent.class, _ -> heard.add("low"));
    on(
        EventPriority.NORMAL,
        PlayerQuitEvent.class,
        event -> {
          heard.add("quit, in the world: " + event.player().isActive());
          event.player().setItemInMainHand(ItemStack.of(Material.CAKE));
        });

    rig.join("Ann").quit();

    assertThat(heard).containsExactly("low", "high", "quit, in the world: true");
    assertThat(rig.join("Ann").slotContents()).containsValue("minecraft:cake");
  }

  @Test
  void aPlayersCommandCanBeRefused() {
    PacketClient ann = rig.join("Ann");
    ann.makeOperator();
    on(
        EventPriority.NORMAL,
        PlayerCommandEvent.class,
        event -> event.setCancelled(event.getCommand().startsWith("gamemode")));

    ann.run("gamemode creative");

    assertThat(ann.answer("give Ann cake")).startsWith("Gave");
    assertThat(ann.mode()).isEqualTo("survival");
  }

  @Test
  void aPlayerCanBeHiddenFromOneOther() {
    Player ann = rig.join("Ann").player();
    Player bob = rig.join("Bob").player();
    Player cat = rig.join("Cat").player();

    Visibility.setHidden(bob, ann, true);
    assertThat(List.<Player>copyOf(ann.getViewers())).containsExactly(cat);
    assertThat(List.of(Visibility.canSee(bob, ann), Visibility.canSee(ann, bob)))
        .containsExactly(false, true);

    Visibility.setHidden(bob, ann, false);
    assertThat(List.<Player>copyOf(ann.getViewers())).containsExactlyInAnyOrder(bob, cat);
  }

  @Test
  void onePlayerCanBeSavedAtOnce() {
    PacketClient ann = rig.join("Ann");
    ann.give(0, "cake");

    PlayerFiles.saveNow(ann.player());

    assertThat(folder.resolve("players/" + ann.id() + ".json")).content().contains("cake");
  }

  private static <E extends Event> void on(
      EventPriority priority, Class<E> type, Consumer<E> listener) {
    priority.in(MinecraftServer.getGlobalEventHandler()).addListener(type, listener);
  }
}
