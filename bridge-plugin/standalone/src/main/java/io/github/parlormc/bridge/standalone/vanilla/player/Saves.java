package io.github.parlormc.bridge.standalone.vanilla.player;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.parlormc.bridge.standalone.vanilla.world.World;
import io.github.parlormc.bridge.standalone.vanilla.world.Worlds;
import java.util.concurrent.CompletableFuture;
import net.minestom.server.entity.Player;

/** Saves the worlds together with those who are in them. */
public final class Saves {
  private static final long INTERVAL_TICKS = 5 * 60 * 20;

  private final Worlds worlds;
  private final OnlinePlayers onlinePlayers;
  private final PlayerFiles players;
  private long ticks;

  public Saves(Worlds worlds, OnlinePlayers onlinePlayers, PlayerFiles players) {
    this.worlds = worlds;
    this.onlinePlayers = onlinePlayers;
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
    for (Player player : onlinePlayers.all()) {
      all = all.thenCombine(players.save(player), Boolean::logicalAnd);
    }
    return all;
  }
}
