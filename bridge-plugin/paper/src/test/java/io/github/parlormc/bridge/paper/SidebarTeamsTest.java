package io.github.parlormc.bridge.paper;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Text;
import java.util.List;
import java.util.Map;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;
import org.bukkit.scoreboard.DisplaySlot;
import org.bukkit.scoreboard.Scoreboard;
import org.bukkit.scoreboard.Team;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Ann is shown a sidebar on a server whose staff are a team. */
class SidebarTeamsTest extends PaperFixture {
  private Scoreboard main;
  private Team staff;

  @BeforeEach
  void showASidebar() {
    main = ann.player.getScoreboard();
    staff = main.registerNewTeam("staff");
    staff.color(NamedTextColor.RED);
    staff.prefix(Component.text("[Staff] "));
    staff.suffix(Component.text("!"));
    staff.setAllowFriendlyFire(true);
    staff.setOption(Team.Option.COLLISION_RULE, Team.OptionStatus.NEVER);
    staff.addEntry("Bob");
    sidecar.put("sidebar", new Part.Sidebar(List.of(ann.id()), Text.plain("Score"), List.of()));
    await("the sidebar", () -> !ann.sidebar().isEmpty());
  }

  @Test
  void theTeamsAreThereFromTheStart() {
    Team seen = requireNonNull(shown().getEntryTeam("Bob"));

    assertThat(NamedTextColor.nearestTo(seen.color())).isEqualTo(NamedTextColor.RED);
    assertThat(seen.prefix()).isEqualTo(staff.prefix());
    assertThat(seen.suffix()).isEqualTo(staff.suffix());
    assertThat(seen.allowFriendlyFire()).isTrue();
    assertThat(seen.getOption(Team.Option.COLLISION_RULE)).isEqualTo(Team.OptionStatus.NEVER);
  }

  @Test
  void theyFollowTheServers() {
    Team seen = requireNonNull(shown().getTeam("staff"));
    staff.color(null);
    staff.removeEntry("Bob");
    main.registerNewTeam("guests").addEntry("Bob");

    await("the new team", () -> shown().getTeam("guests") != null);
    assertThat(seen.hasColor()).isFalse();
    assertThat(seen.getEntries()).isEmpty();
    assertThat(requireNonNull(shown().getTeam("guests")).getEntries()).containsExactly("Bob");

    staff.unregister();
    await("the old team to go", () -> shown().getTeam("staff") == null);
  }

  @Test
  void aTeamThatAPluginPutsBesideThemIsLeftAlone() {
    Team afk = shown().registerNewTeam("afk");
    afk.addEntry("Cat");
    staff.addEntries("Cat", "Dan");

    await("Dan's team", () -> shown().getEntryTeam("Dan") != null);

    assertThat(shown().getTeams()).contains(afk);
    assertThat(requireNonNull(shown().getTeam("staff")).getEntries()).containsOnly("Bob", "Dan");
  }

  @Test
  void theCopyingEndsWithTheSidebar() {
    Scoreboard stale = shown();
    sidecar.remove("sidebar");
    await("the server's scoreboard", () -> shown().equals(main));

    main.registerNewTeam("guests");
    rig.server.getScheduler().performTicks(100);

    assertThat(stale.getTeam("guests")).isNull();
  }

  @Test
  void aColouredNameLeavesItsTeamOnlyOnThePlayersOwnScoreboard() {
    sidecar.put("names", new Part.NameColors(List.of(ann.id()), Map.of("Bob", "blue")));
    await("the colour", () -> ann.colorOf("Bob").equals("blue"));
    rig.server.getScheduler().performTicks(40);

    assertThat(ann.colorOf("Bob")).isEqualTo("blue");
    assertThat(main.getTeams()).containsExactly(staff);
    assertThat(staff.getEntries()).containsExactly("Bob");

    sidecar.remove("names");
    await("the server's colour", () -> ann.colorOf("Bob").equals("red"));
  }

  @Test
  void aSidebarThatAPluginUnregistersComesBackWithItsNextChange() {
    requireNonNull(shown().getObjective(DisplaySlot.SIDEBAR)).unregister();

    sidecar.put("sidebar", new Part.Sidebar(List.of(ann.id()), Text.plain("Won"), List.of()));

    await("the new sidebar", () -> ann.sidebar().equals(List.of("Won")));
  }

  @Test
  void aSidebarThatAPluginUnregistersStillEnds() {
    requireNonNull(shown().getObjective(DisplaySlot.SIDEBAR)).unregister();

    sidecar.remove("sidebar");

    await("the server's scoreboard", () -> shown().equals(main));
  }

  @Test
  void aColourThatAPluginUnregistersComesBackWithItsNextChange() {
    sidecar.put("names", new Part.NameColors(List.of(ann.id()), Map.of("Bob", "blue")));
    await("the colour", () -> ann.colorOf("Bob").equals("blue"));
    requireNonNull(shown().getEntryTeam("Bob")).unregister();

    sidecar.put("names", new Part.NameColors(List.of(ann.id()), Map.of("Cat", "blue")));

    await("Cat's colour", () -> ann.colorOf("Cat").equals("blue"));
  }

  private Scoreboard shown() {
    return ann.player.getScoreboard();
  }
}
