package io.github.parlormc.bridge.standalone.vanilla;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.concurrent.CompletableFuture;
import net.minestom.server.entity.Player;

/** Saves the worlds together with those who are in them. */
public final class Saves {
  private static final long INTERVAL_TICKS = 5 * 60 * 20;

  private final Worlds worlds;
  private final Roster roster;
  private final PlayerFiles players;
  private long ticks;

  public Saves(Worlds worlds, Roster roster, PlayerFiles players) {
    this.worlds = worlds;
    this.roster = roster;
    this.players = players;
  }

  public void tick() {
    if (++ticks % INTERVAL_TICKS == 0) {
      var _ = saveAll();
    }
  }

  /** Completes on any thread, with whether everything as it is now is on disk. */
  public CompletableFuture<Boolean> saveAll() {
    CompletableFuture<Boolean> all = completedFuture(true);
    for (World world : worlds.all()) {
      all = all.thenCombine(world.save(), Boolean::logicalAnd);
    }
    for (Player player : roster.all()) {
      all = all.thenCombine(players.save(player), Boolean::logicalAnd);
    }
    return all;
  }
}
