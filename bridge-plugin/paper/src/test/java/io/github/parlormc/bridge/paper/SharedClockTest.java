package io.github.parlormc.bridge.paper;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import org.bukkit.World;
import org.bukkit.event.player.PlayerChangedWorldEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** It is midnight on a server whose worlds all have one clock. */
class SharedClockTest extends PaperFixture {
  private static final long MIDNIGHT = 18_000;
  private static final long NOON = 6000;

  private World isle;

  @BeforeEach
  void openAMatchsWorld() {
    rig.server.oneClock = true;
    rig.overworld.setTime(MIDNIGHT);
    isle = open("isle", false);
  }

  @Test
  void neitherAMatchNorALobbyChangesTheTime() {
    open("lobby", true);

    assertThat(rig.overworld.getTime()).isEqualTo(MIDNIGHT);
  }

  @Test
  void aPlayerSeesNoonInTheMatchAndTheirOwnTimeAfterwards() {
    ann.player.setPlayerTime(100, true);

    travel(isle);
    assertShown(ann, NOON, false);

    travel(rig.overworld);
    assertShown(ann, 100, true);
  }

  @Test
  void aPlayerWhoLogsInThereSeesNoon() {
    travel(isle);
    ann.quit();

    assertShown(rig.join("Ann"), NOON, false);
  }

  @Test
  void noonEndsWithThePlugin() {
    travel(isle);

    rig.stop();
    assertShown(ann, 0, true);
    rig.start(folder);
  }

  private World open(String name, boolean keep) {
    sidecar.put(name, flatWorld(name, keep));
    await("the world", () -> rig.server.getWorld(name) != null);
    return requireNonNull(rig.server.getWorld(name));
  }

  private void travel(World to) {
    World from = ann.player.getWorld();
    ann.player.setLocation(to.getSpawnLocation());
    new PlayerChangedWorldEvent(ann.player, from).callEvent();
  }

  private static void assertShown(PaperClient client, long offset, boolean relative) {
    assertThat(client.player.getPlayerTimeOffset()).isEqualTo(offset);
    assertThat(client.player.isPlayerTimeRelative()).isEqualTo(relative);
  }
}
