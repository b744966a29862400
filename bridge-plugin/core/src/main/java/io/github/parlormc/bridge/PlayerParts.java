package io.github.parlormc.bridge;

import io.github.parlormc.bridge.guard.Permissions;
import io.github.parlormc.bridge.guard.Policies;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.link.Uplink;
import io.github.parlormc.bridge.player.Debts;
import io.github.parlormc.bridge.player.MatchRules;
import io.github.parlormc.bridge.player.Menus;
import io.github.parlormc.bridge.player.Notices;
import io.github.parlormc.bridge.player.Outlines;
import io.github.parlormc.bridge.player.Screens;
import io.github.parlormc.bridge.player.Seats;
import io.github.parlormc.bridge.player.Shares;
import io.github.parlormc.bridge.player.Teleports;
import io.github.parlormc.bridge.player.Tokens;
import io.github.parlormc.bridge.player.Visits;
import io.github.parlormc.bridge.scene.Keeper;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/** The keepers of all that is described for players, put together. Used on the server thread. */
final class PlayerParts {
  final Permissions permissions;
  final Teleports teleports;
  final Visits visits;
  final MatchRules matchRules;
  final Menus menus;
  private final Host host;
  private final Policies policies;
  private final Tokens tokens;
  private final Screens screens;
  private final Outlines outlines;
  private final Seats seats;

  /** Takes nobody into the worlds that are {@code refused}. */
  PlayerParts(
      Host host,
      Uplink uplink,
      Predicate<String> refused,
      BlockParts blocks,
      Debts debts,
      Shares shares,
      Notices notices,
      Logger log) {
    this.host = host;
    permissions = new Permissions(host, this::hindrance);
    policies = new Policies(permissions, refused);
    teleports = new Teleports(host, blocks.painter::free);
    visits = new Visits(host, teleports, blocks.pins, policies, debts, notices, log);
    matchRules = new MatchRules(host, visits, policies, teleports, notices);
    tokens = new Tokens(host, visits);
    screens = new Screens(host, blocks.countdowns);
    menus = new Menus(host, permissions, uplink, shares, visits, notices);
    outlines = new Outlines(host);
    seats = new Seats(host, teleports, visits, uplink);
  }

  List<Keeper> keepers() {
    return List.of(permissions, policies, visits, tokens, screens, menus, outlines, seats);
  }

  /** The steps of a tick, in order. */
  List<Runnable> steps(BooleanSupplier hasTime) {
    return List.of(
        teleports::tick,
        () -> visits.tick(hasTime),
        matchRules::tick,
        seats::tick,
        tokens::tick,
        menus::tick,
        screens::tick,
        outlines::tick);
  }

  /** Menus come first, since stashing closes any window. */
  void joined(HostPlayer player) {
    menus.joined(player);
    visits.joined(player);
    seats.joined(player);
    tokens.joined(player);
  }

  void quit(HostPlayer player) {
    seats.quit(player);
    screens.forget(player.id());
  }

  void resume() {
    menus.reopen();
    visits.resume();
    seats.resume();
  }

  void close() {
    host.players().forEach(visits::release);
    seats.clear();
  }

  private @Nullable String hindrance(HostPlayer player) {
    return visits.hindrance(player);
  }
}
