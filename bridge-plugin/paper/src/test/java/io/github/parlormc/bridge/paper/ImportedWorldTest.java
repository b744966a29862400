package io.github.parlormc.bridge.paper;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Up;
import org.bukkit.World;
import org.bukkit.WorldCreator;
import org.junit.jupiter.api.Test;

/** The server starts without its sidecar, and another plugin loads the lobby before any tick. */
class ImportedWorldTest extends PaperFixture {
  private static final String LOBBY = "lobby";
  private static final Pos FAR = new Pos(100, 64, 100);

  @Test
  void aPluginThatNamesParlorGetsItsGenerator() {
    makeLobbyAndStop();
    rig.start(folder);

    World lobby = load(new WorldCreator(LOBBY).generator("Parlor"));

    assertThat(lobby.getGenerator()).isNotNull();
    assertThat(rig.blockAt(LOBBY, FAR)).isEqualTo(STONE);
    rig.tick();
    assertThat(lobby.getPopulators()).isEmpty();
  }

  @Test
  void withNoGeneratorItHasItsGroundFromTheFirstChunk() {
    makeLobbyAndStop();
    rig.start(folder);

    World lobby = load(new WorldCreator(LOBBY));

    assertThat(rig.blockAt(LOBBY, FAR)).isEqualTo(STONE);
    sidecar.handshake();
    sidecar.put(LOBBY, flatWorld(LOBBY, true));
    rig.tick();
    assertThat(lobby.getPopulators()).hasSize(1);
  }

  @Test
  void loadedBeforeParlorItHasItsGroundOnceParlorRuns() {
    makeLobbyAndStop();
    World lobby = load(new WorldCreator(LOBBY));

    rig.start(folder);
    await("the terrain", () -> !lobby.getPopulators().isEmpty());

    assertThat(rig.blockAt(LOBBY, FAR)).isEqualTo(STONE);
  }

  @Test
  void anOwnersOwnLobbyIsNotDrawnIn() {
    rig.makeWorld(LOBBY, new Pos(5, 100, 5), GOLD);
    makeLobbyAndStop();
    rig.start(folder);

    load(new WorldCreator(LOBBY));
    sidecar.handshake();
    sidecar.put(LOBBY, flatWorld(LOBBY, true));
    rig.tick();

    assertThat(rig.blockAt(LOBBY, FAR)).isEqualTo(AIR);
  }

  @Test
  void theSelfTestLoadsAWorldAsSuchAPluginDoes() {
    sidecar.put("scratch", flatWorld("scratch", false));
    awaitWorld("scratch");

    sidecar.send(new Down.Probe(1, "scratch", FAR, null, true));

    Up.Probed probed = sidecar.next(Up.Probed.class);
    assertThat(probed.error()).isNull();
    assertThat(probed.reloaded()).isTrue();
    assertThat(probed.software()).anyMatch(each -> each.startsWith("Parlor "));
    assertThat(requireNonNull(rig.server.getWorld("scratch")).getGenerator()).isNull();
    assertThat(rig.blockAt("scratch", FAR)).isEqualTo(STONE);
  }

  @Test
  void parlorStartsBeforeMultiverse() {
    assertThat(
            requireNonNull(rig.server.getPluginManager().getPlugin("Parlor"))
                .getPluginMeta()
                .getLoadBeforePlugins())
        .contains("Multiverse-Core");
  }

  private void makeLobbyAndStop() {
    sidecar.put(LOBBY, flatWorld(LOBBY, true));
    await("the lobby", () -> rig.server.getWorld(LOBBY) != null);
    rig.stop();
  }

  private World load(WorldCreator creator) {
    return requireNonNull(rig.server.createWorld(creator));
  }
}
