package io.github.parlormc.bridge.blocks;

import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.EntityStore;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.host.WorldEntity;
import io.github.parlormc.bridge.wire.Contents;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.EntitySnapshot;
import io.github.parlormc.bridge.wire.Up;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The entities of a box and what its blocks hold. Used on the server thread. */
final class RegionDetails {
  /** In characters of snapshots, which leaves a frame ample room for the rest. */
  private static final int PAGE_SIZE = 256 << 10;

  /** About what an entry takes besides its snapshot. */
  private static final int OVERHEAD = 500;

  private final Down.Read read;
  private final List<Up.Found> pages = new ArrayList<>();
  private int room;

  private RegionDetails(Down.Read read) {
    this.read = read;
  }

  /** Reads a chunk whose entities have loaded. */
  static List<Up.Found> of(
      Down.Read read, HostWorld world, EntityStore entityStore, List<Pos> blockEntities) {
    RegionDetails details = new RegionDetails(read);
    for (Pos pos : blockEntities) {
      if (read.box().contains(pos)) {
        String snapshot = world.contents(pos);
        details.pageFor(snapshot).contents().add(new Contents(pos, snapshot));
      }
    }
    Set<UUID> roots = new HashSet<>();
    for (WorldEntity entity : entityStore.in(Chunk.of(read.world(), read.box().min()))) {
      WorldEntity root = rootOf(entity);
      if (read.box().contains(entity.location().block()) && roots.add(root.id())) {
        details.add(root, null);
      }
    }
    return details.pages;
  }

  private static WorldEntity rootOf(WorldEntity entity) {
    WorldEntity vehicle = entity.vehicle();
    return vehicle == null ? entity : rootOf(vehicle);
  }

  private void add(WorldEntity entity, @Nullable UUID rides) {
    WorldEntity.Traits traits = entity.traits();
    Location at = entity.location();
    String snapshot = entity.snapshot();
    pageFor(snapshot)
        .entities()
        .add(
            new EntitySnapshot(
                entity.id(),
                at,
                rides,
                snapshot,
                traits.type(),
                traits.name(),
                traits.tags(),
                traits.team(),
                traits.shape().bodyAt(at),
                traits.isCreature()));
    entity.passengers().forEach(passenger -> add(passenger, entity.id()));
  }

  private Up.Found pageFor(String snapshot) {
    int size = snapshot.length() + OVERHEAD;
    if (size > room) {
      pages.add(new Up.Found(read.id(), new ArrayList<>(), new ArrayList<>()));
      room = PAGE_SIZE;
    }
    room -= size;
    return pages.getLast();
  }
}
