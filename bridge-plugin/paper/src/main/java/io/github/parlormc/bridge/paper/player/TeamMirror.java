package io.github.parlormc.bridge.paper.player;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import net.kyori.adventure.text.format.NamedTextColor;
import org.bukkit.scoreboard.Scoreboard;
import org.bukkit.scoreboard.Team;
import org.jspecify.annotations.Nullable;

/**
 * Gives one scoreboard the teams of another. A player knows only the teams of the scoreboard that
 * they are shown, and with them the colours and prefixes of names. Used on the server thread.
 */
final class TeamMirror {
  private final Scoreboard source;
  private final Scoreboard target;

  /** Other teams of the target are a plugin's that put them on whatever the player is shown. */
  private final Set<String> copied = new HashSet<>();

  TeamMirror(Scoreboard source, Scoreboard target) {
    this.source = source;
    this.target = target;
  }

  /** Sets only what differs, since the server sends a packet for each setting. */
  void refresh() {
    for (String name : Set.copyOf(copied)) {
      if (source.getTeam(name) == null) {
        copied.remove(name);
        Team stale = target.getTeam(name);
        if (stale != null) {
          stale.unregister();
        }
      }
    }
    for (Team team : source.getTeams()) {
      Team copy = target.getTeam(team.getName());
      if (copy == null) {
        copy = target.registerNewTeam(team.getName());
        copied.add(team.getName());
      }
      if (copied.contains(team.getName())) {
        copySettings(team, copy);
        copyMembers(team, copy);
      }
    }
  }

  private static void copySettings(Team from, Team to) {
    update(from.displayName(), to.displayName(), to::displayName);
    update(from.prefix(), to.prefix(), to::prefix);
    update(from.suffix(), to.suffix(), to::suffix);
    if (!Objects.equals(colorOf(from), colorOf(to))) {
      to.color(colorOf(from));
    }
    update(from.allowFriendlyFire(), to.allowFriendlyFire(), to::setAllowFriendlyFire);
    update(
        from.canSeeFriendlyInvisibles(),
        to.canSeeFriendlyInvisibles(),
        to::setCanSeeFriendlyInvisibles);
    for (Team.Option option : Team.Option.values()) {
      update(from.getOption(option), to.getOption(option), status -> to.setOption(option, status));
    }
  }

  private void copyMembers(Team from, Team to) {
    Set<String> wanted = from.getEntries();
    Set<String> present = Set.copyOf(to.getEntries());
    present.stream().filter(entry -> !wanted.contains(entry)).forEach(to::removeEntry);
    List<String> missing =
        wanted.stream().filter(entry -> !present.contains(entry) && isFree(entry)).toList();
    if (!missing.isEmpty()) {
      to.addEntries(missing);
    }
  }

  /** An entry is in one team at most, so adding it would take it from another plugin's. */
  private boolean isFree(String entry) {
    Team team = target.getEntryTeam(entry);
    return team == null || copied.contains(team.getName());
  }

  private static @Nullable NamedTextColor colorOf(Team team) {
    return team.hasColor() ? NamedTextColor.nearestTo(team.color()) : null;
  }

  private static <T> void update(T wanted, T present, Consumer<T> setter) {
    if (!Objects.equals(wanted, present)) {
      setter.accept(wanted);
    }
  }
}
