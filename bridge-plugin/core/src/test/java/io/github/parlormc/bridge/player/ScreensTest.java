package io.github.parlormc.bridge.player;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.contract.ContractFixture;
import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.Screen;
import io.github.parlormc.bridge.memory.MemoryHost;
import io.github.parlormc.bridge.memory.MemoryPlayer;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Line;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Text;
import io.github.parlormc.bridge.wire.Up;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScreensTest extends ContractFixture<MemoryHost> {
  @Override
  protected MemoryHost newRig() {
    return new MemoryHost();
  }

  @Test
  void oneRoomsSidebarShowsAgainWhenAnothersGoes() {
    MemoryPlayer ann = rig.join("Ann");
    for (String room : List.of("match", "lobby")) {
      sidecar.put(room, new Part.Sidebar(List.of(ann.id()), Text.plain(room), List.of()));
      await(room, () -> ann.sidebar().equals(List.of(room)));
    }

    sidecar.remove("lobby");

    await("the match's sidebar", () -> ann.sidebar().equals(List.of("match")));
  }

  @ParameterizedTest
  @CsvSource({"0, 0, 0, 0, 0, 0", "-64, 32, -90, -128, 64, 12", "900, -900, 540, 127, -128, 8"})
  void theCursorFollowsThePlayerUpToTheMapsEdge(
      int x, int z, float yaw, int mapX, int mapZ, int heading) {
    MemoryPlayer ann = rig.join("Ann");
    ann.moveTo(new Location(rig.world(), x, 64, z, yaw, 0));

    sidecar.put("chart", chart(ann, 128 * 128));

    await("the cursor", () -> ann.cursor() != null);
    assertThat(ann.cursor()).isEqualTo(new Screen.Cursor(mapX, mapZ, heading));
  }

  @Test
  void aChartOfTheWrongSizeIsReported() {
    sidecar.put("chart", chart(rig.join("Ann"), 4));

    assertThat(sidecar.next(Up.Problem.class).reason()).contains("128 by 128");
  }

  @Test
  void countdownsStandStillWithoutASession() {
    MemoryPlayer ann = rig.join("Ann");
    Pos pos = new Pos(3, 70, 3);
    List<Line> clock = List.of(new Line(Text.plain(""), System.currentTimeMillis() + 3_600_000));
    sidecar.put("sidebar", new Part.Sidebar(List.of(ann.id()), Text.plain("Clock"), clock));
    sidecar.put("sign", blocks(new Box(pos, pos), 0, "minecraft:oak_sign"));
    sidecar.put("words", new Part.Sign(rig.world(), pos, clock));
    await("the bridge to settle", rig.bridge()::isSettled);

    sidecar.send(new Down.Call());
    await("the session to end", () -> !rig.bridge().isSettled());
    String stopped = rig.wordsAt(pos).getFirst();
    long later = System.currentTimeMillis() + 1100;
    await("a second to pass", () -> System.currentTimeMillis() > later);
    assertThat(rig.wordsAt(pos)).startsWith(stopped);
    assertThat(ann.sidebar()).endsWith(stopped);

    sidecar.handshake();
    await("the sign to go on", () -> !rig.wordsAt(pos).contains(stopped));
    await("the sidebar to go on", () -> !ann.sidebar().contains(stopped));
  }

  private static Part.Chart chart(MemoryPlayer player, int pixels) {
    return new Part.Chart(
        List.of(player.id()),
        box(-64, 0, -64, 63, 0, 63),
        Base64.getEncoder().encodeToString(new byte[pixels]),
        false);
  }
}
