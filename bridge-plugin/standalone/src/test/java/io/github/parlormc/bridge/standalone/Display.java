package io.github.parlormc.bridge.standalone;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.kyori.adventure.text.Component;
import net.minestom.server.network.packet.server.ServerPacket;
import net.minestom.server.network.packet.server.play.BossBarPacket;
import net.minestom.server.network.packet.server.play.DisplayScoreboardPacket;
import net.minestom.server.network.packet.server.play.MapDataPacket;
import net.minestom.server.network.packet.server.play.ResetScorePacket;
import net.minestom.server.network.packet.server.play.ScoreboardObjectivePacket;
import net.minestom.server.network.packet.server.play.TeamsPacket;
import net.minestom.server.network.packet.server.play.UpdateScorePacket;

/** What a client would show, worked out from the packets that it has had. */
record Display(RecordingConnection connection) {
  List<String> sidebar() {
    Component title = null;
    boolean displayed = false;
    Map<String, UpdateScorePacket> scores = new HashMap<>();
    for (ServerPacket packet : connection.received(ServerPacket.class)) {
      switch (packet) {
        case ScoreboardObjectivePacket objective -> {
          assertThat(objective.mode() == 0).as("made only if missing").isEqualTo(title == null);
          title = objective.objectiveValue();
          if (title == null) {
            displayed = false;
            scores.clear();
          }
        }
        case DisplayScoreboardPacket display -> displayed = display.position() == 1;
        case UpdateScorePacket score -> scores.put(score.entityName(), score);
        case ResetScorePacket reset -> scores.remove(reset.owner());
        default -> {}
      }
    }
    if (title == null || !displayed) {
      return List.of();
    }
    Stream<Component> lines =
        scores.values().stream()
            .sorted(Comparator.comparingInt(UpdateScorePacket::score).reversed())
            .map(score -> requireNonNull(score.displayName()));
    return Stream.concat(Stream.of(title), lines).map(Console::plain).toList();
  }

  String banner() {
    String text = "";
    for (BossBarPacket packet : connection.received(BossBarPacket.class)) {
      text =
          switch (packet.action()) {
            case BossBarPacket.AddAction add -> Console.plain(add.title());
            case BossBarPacket.UpdateTitleAction update -> Console.plain(update.title());
            case BossBarPacket.RemoveAction _ -> "";
            default -> text;
          };
    }
    return text;
  }

  int mapPixel(int mapId) {
    int colour = 0;
    for (MapDataPacket map : connection.received(MapDataPacket.class)) {
      MapDataPacket.ColorContent picture = map.colorContent();
      if (map.mapId() == mapId && picture != null) {
        colour = Byte.toUnsignedInt(picture.data()[0]);
      }
    }
    return colour;
  }

  List<String> mapMarks() {
    List<MapDataPacket.Icon> icons = List.of();
    for (MapDataPacket map : connection.received(MapDataPacket.class)) {
      icons = map.trackingPosition() ? map.icons() : icons;
    }
    return icons.stream()
        .map(MapDataPacket.Icon::displayName)
        .filter(Objects::nonNull)
        .map(Console::plain)
        .toList();
  }

  String colorOf(String name) {
    Map<String, TeamsPacket.CreateTeamAction> teams = new HashMap<>();
    for (TeamsPacket packet : connection.received(TeamsPacket.class)) {
      if (packet.action() instanceof TeamsPacket.CreateTeamAction team) {
        assertThat(teams.put(packet.teamName(), team)).as("made only if missing").isNull();
      } else {
        teams.remove(packet.teamName());
      }
    }
    return teams.values().stream()
        .filter(team -> team.entities().contains(name))
        .map(team -> team.teamColor().toString())
        .collect(Collectors.joining());
  }
}
