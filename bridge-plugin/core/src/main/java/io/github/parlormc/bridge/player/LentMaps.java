package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostInventory;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.scene.Lifecycle;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Token;
import io.github.parlormc.bridge.world.LandMap;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Lends players who are in no match a map of the land around them. The map is a token, so it is
 * good for nothing else, and {@link Tokens} takes away any that is not on loan. Used on the server
 * thread.
 */
public final class LentMaps implements Lifecycle {
  /** The key of a lent map's token. */
  public static final String TOKEN = "parlor:map";

  private static final int MAX_SCALE = 16;
  private static final int ROWS_PER_TICK = 8;

  private static final class Loan {
    final String world;
    final LandMap land;
    Part.Chart chart;

    Loan(UUID player, String world, LandMap land) {
      this.world = world;
      this.land = land;
      chart = picture(player, land);
    }
  }

  private final Host host;
  private final Visits visits;
  private final Map<UUID, Loan> loans = new HashMap<>();

  public LentMaps(Host host, Visits visits) {
    this.host = host;
    this.visits = visits;
  }

  /** Puts a map into the player's first free slot, or in place of the one that they have. */
  public void lend(Down.LendMap order) {
    HostPlayer player = host.player(order.player());
    if (player == null || player.isDead() || visits.isAway(player) || visits.isStashed(player)) {
      return;
    }
    List<String> held = player.inventory().tokens();
    int slot =
        held.contains(TOKEN)
            ? held.indexOf(TOKEN)
            : held.subList(0, HostInventory.STORAGE).indexOf(HostInventory.EMPTY);
    if (slot < 0) {
      player.send(order.noRoom());
      return;
    }
    LandMap land = new LandMap(player.location().block(), Math.clamp(order.scale(), 1, MAX_SCALE));
    loans.put(player.id(), new Loan(player.id(), player.location().world(), land));
    player
        .inventory()
        .put(slot, new Token(TOKEN, 1, "minecraft:filled_map", order.name(), List.of(), 0));
    player.send(order.lent());
  }

  /** Ends a player's loan, if they have one. */
  public void takeBack(HostPlayer player) {
    int slot = slotOf(player);
    loans.remove(player.id());
    if (slot >= 0) {
      player.inventory().put(slot, null);
    }
  }

  /** The slot of the map that a player has on loan, or -1. A map that is gone ends its loan. */
  int slotOf(HostPlayer player) {
    int slot = loans.containsKey(player.id()) ? player.inventory().tokens().indexOf(TOKEN) : -1;
    if (slot < 0) {
      loans.remove(player.id());
    }
    return slot;
  }

  Part.@Nullable Chart chartOf(UUID player) {
    Loan loan = loans.get(player);
    return loan == null ? null : loan.chart;
  }

  @Override
  public void close() {
    host.players().forEach(this::takeBack);
  }

  @Override
  public void tick(BooleanSupplier hasTime) {
    for (UUID id : List.copyOf(loans.keySet())) {
      HostPlayer player = host.player(id);
      Loan loan = loans.get(id);
      if (player != null && loan != null) {
        draw(player, loan, hasTime);
      }
    }
  }

  /** Draws one row at least, and more while there is time. */
  private void draw(HostPlayer player, Loan loan, BooleanSupplier hasTime) {
    HostWorld world = host.world(loan.world);
    if (world == null || !player.location().world().equals(loan.world) || visits.isAway(player)) {
      takeBack(player);
      return;
    }
    for (int row = 0; row == 0 || (row < ROWS_PER_TICK && hasTime.getAsBoolean()); row++) {
      if (loan.land.drawRow(world)) {
        loan.chart = picture(player.id(), loan.land);
      }
    }
  }

  private static Part.Chart picture(UUID player, LandMap land) {
    return new Part.Chart(
        List.of(player), land.area(), Base64.getEncoder().encodeToString(land.pixels()), false);
  }
}
