package io.github.parlormc.bridge.adoption;

import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.EntityStore;
import io.github.parlormc.bridge.host.WorldEntity;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.OriginalEntity;
import io.github.parlormc.bridge.wire.Part;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One of the world's own entities that a game controls, with its passengers, or a clone of them.
 *
 * <p>An entity that can't be found is recreated from its snapshot once its destination is loaded.
 * If the original was only in an unloaded chunk, the server drops it as a duplicate UUID when that
 * chunk loads.
 */
final class AdoptedEntity {
  /** How far an entity may be from its place, in blocks. Servers round what they save. */
  private static final double SLACK = 1e-4;

  /**
   * One that falls or floats may seem still for a few ticks after each time that it is put back.
   */
  private static final int STILL_TICKS = 20;

  final Entry entry;
  final Part.Adopted part;
  private final EntityStore entityStore;

  /** A clone's entities, by the UUIDs of their originals. */
  private final Map<UUID, WorldEntity> copies = new HashMap<>();

  /** The revision for which the entities were last made, or 0 if that is not known. */
  private int made;

  /**
   * Only the first move to a place is animated. An entity that is pushed away later is teleported
   * back.
   */
  private boolean arrived;

  private @Nullable Animation animation;

  /** How many times in a row {@link #show} has found nothing to do. */
  private int still;

  /** Whether the first member is of a kind that stays put, once it has been seen. */
  private @Nullable Boolean furniture;

  AdoptedEntity(Entry entry, Part.Adopted part, EntityStore entityStore) {
    this.entry = entry;
    this.part = part;
    this.entityStore = entityStore;
  }

  /** Carries on from an earlier version of the part, if that was about the same entities. */
  void inheritFrom(AdoptedEntity earlier) {
    if (earlier.part.members().equals(part.members()) && earlier.isClone() == isClone()) {
      made = earlier.made;
      copies.putAll(earlier.copies);
      earlier.copies.clear();
    }
  }

  /** Where the first member belongs. */
  Location place() {
    return placeOf(part.members().getFirst());
  }

  /** Whether showing it now would make a clone from nothing. */
  boolean awaitsCloning() {
    return isClone()
        && entityStore.isLoaded(Chunk.of(place()))
        && find(part.members().getFirst()) == null;
  }

  /** Whether it has long needed nothing, and is not about to walk off. */
  boolean isAtRest() {
    return still >= STILL_TICKS;
  }

  /** Has it count as restless, until {@link #show} has long found nothing to do. */
  void disturb() {
    still = 0;
  }

  void removeCopies() {
    copies.values().forEach(WorldEntity::remove);
    copies.clear();
  }

  void hide() {
    for (OriginalEntity member : part.members().reversed()) {
      WorldEntity entity = find(member);
      if (entity != null) {
        entity.remove();
      }
    }
  }

  /** Makes every member afresh, in its place, which must be loaded. */
  void remake() {
    removeCopies();
    assemble(true);
    board();
    made = part.revision();
  }

  /** Does one tick's work towards having every member in its place. */
  void show() {
    Location place = place();
    still = Math.min(still + 1, STILL_TICKS);
    if (!entityStore.isLoaded(Chunk.of(place))) {
      return;
    }
    WorldEntity head = assemble(false);
    if (furniture == null) {
      furniture = head.traits().isFurniture();
    }
    if (!furniture) {
      disturb();
    }
    WorldEntity vehicle = head.vehicle();
    WorldEntity own = ownVehicle();
    boolean aboard = vehicle != null && own != null && vehicle.id().equals(own.id());
    if (!aboard) {
      if (vehicle != null) {
        head.ride(null);
      }
      approach(head, place);
    }
    if (animation == null) {
      arrived = true;
      if (made != part.revision()) {
        remake();
      } else if (!aboard && own != null) {
        head.ride(own);
      }
    }
  }

  private void approach(WorldEntity head, Location place) {
    if (animation == null && head.location().distanceTo(place) <= SLACK) {
      return;
    }
    disturb();
    if (animation == null && !arrived) {
      animation = new Animation(part.keyframes(), head.location(), place);
    }
    Location next = animation == null ? place : animation.step();
    boolean passable = entityStore.isLoaded(Chunk.of(next));
    head.moveTo(passable ? next : place);
    if (animation != null && (animation.isOver() || !passable)) {
      animation = null;
    }
  }

  /**
   * Makes the members that are missing, or all, seats each on its vehicle, and returns the first.
   */
  private WorldEntity assemble(boolean afresh) {
    Map<UUID, WorldEntity> present = new LinkedHashMap<>();
    for (OriginalEntity member : part.members()) {
      WorldEntity entity = afresh ? null : find(member);
      WorldEntity wanted = present.get(member.rides());
      if (entity == null || !entity.location().world().equals(part.world())) {
        entity = make(member, wanted);
      }
      WorldEntity vehicle = entity.vehicle();
      if (wanted != null && (vehicle == null || !vehicle.id().equals(wanted.id()))) {
        entity.ride(wanted);
      }
      present.put(member.id(), entity);
    }
    return present.values().iterator().next();
  }

  private WorldEntity make(OriginalEntity member, @Nullable WorldEntity vehicle) {
    disturb();
    Location at = placeOf(member);
    if (vehicle != null && !entityStore.isLoaded(Chunk.of(at))) {
      at = vehicle.location();
    }
    if (!isClone()) {
      return entityStore.restore(member.snapshot(), at);
    }
    WorldEntity copy = entityStore.copy(member.snapshot(), at);
    WorldEntity earlier = copies.put(member.id(), copy);
    if (earlier != null) {
      earlier.remove();
    }
    return copy;
  }

  private void board() {
    WorldEntity head = find(part.members().getFirst());
    WorldEntity own = ownVehicle();
    if (head != null && own != null) {
      head.ride(own);
    }
  }

  /** What the first member rode when it was found, if it belongs on that now. */
  private @Nullable WorldEntity ownVehicle() {
    UUID id = part.members().getFirst().rides();
    return id == null || isClone() || part.offset().length() > SLACK ? null : entityStore.find(id);
  }

  private @Nullable WorldEntity find(OriginalEntity member) {
    WorldEntity entity = isClone() ? copies.get(member.id()) : entityStore.find(member.id());
    return entity != null && entity.isPresent() ? entity : null;
  }

  private Location placeOf(OriginalEntity member) {
    return member.at().plus(part.offset());
  }

  private boolean isClone() {
    return "cloned".equals(part.custody());
  }
}
