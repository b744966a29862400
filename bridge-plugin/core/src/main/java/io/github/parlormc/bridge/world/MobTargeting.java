package io.github.parlormc.bridge.world;

import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostEntity;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.player.Visits;
import io.github.parlormc.bridge.wire.Part;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Chooses whom a summoned mob may attack. The host does the chasing and the fighting. A server's
 * own targeting can't serve, because it knows nothing of visits. Used on the server thread.
 */
final class MobTargeting {
  private MobTargeting() {}

  /**
   * The players whom mobs may attack. Vanished ones are left out, since a chase would reveal them.
   */
  static List<HostPlayer> prey(Host host, Visits visits, Set<String> worlds) {
    Map<String, List<HostPlayer>> byWorld =
        host.players().stream().collect(Collectors.groupingBy(player -> player.location().world()));
    List<HostPlayer> prey = new ArrayList<>();
    for (String world : worlds) {
      List<HostPlayer> present = byWorld.getOrDefault(world, List.of());
      present.stream()
          .filter(p -> !p.isDead() && !p.isSpectator() && !visits.shields(p))
          .filter(
              p ->
                  !visits.isOutsider(p, world)
                      && present.stream().allMatch(other -> other.canSee(p)))
          .forEach(prey::add);
    }
    return prey;
  }

  /** Puts back a mob that is beyond its leash, and points it at the nearest prey in its range. */
  static void steer(
      HostWorld world, Part.Entity part, HostEntity mob, List<? extends HostPlayer> prey) {
    Location at = mob.location();
    Chunk home = Chunk.of(part.at());
    if (distance(at, part.at()) > part.leash() && world.isLoaded(home.x(), home.z())) {
      mob.moveTo(part.at());
    }
    mob.hunt(
        prey.stream()
            .filter(player -> distance(player.location(), part.at()) <= part.hunts())
            .min(Comparator.comparingDouble(player -> distance(player.location(), at)))
            .orElse(null));
  }

  /** In blocks, ignoring height. */
  private static double distance(Location a, Location b) {
    return a.world().equals(b.world())
        ? Math.hypot(a.x() - b.x(), a.z() - b.z())
        : Double.MAX_VALUE;
  }
}
