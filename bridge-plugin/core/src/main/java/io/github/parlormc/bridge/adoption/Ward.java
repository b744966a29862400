package io.github.parlormc.bridge.adoption;

import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.Population;
import io.github.parlormc.bridge.host.Resident;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One adopted entity with its passengers, or one clone of them.
 *
 * <p>One that can't be found is made again as soon as the place where it belongs is loaded. If it
 * was only in an unloaded chunk, the server drops that older self when the chunk loads.
 */
final class Ward {
  /** How far an entity may be from its place, in blocks. Servers round what they save. */
  private static final double SLACK = 1e-4;

  final Entry entry;
  final Part.Adopted part;
  private final Population population;

  /** A clone's entities, by the UUIDs of their originals. */
  private final Map<UUID, Resident> copies = new HashMap<>();

  /** The revision for which the entities were last made, or 0 if that is not known. */
  private int made;

  /**
   * Only the first way to a place is shown. One that is pushed away afterwards is just put back.
   */
  private boolean arrived;

  private @Nullable Glide glide;

  Ward(Entry entry, Part.Adopted part, Population population) {
    this.entry = entry;
    this.part = part;
    this.population = population;
  }

  /** Carries on from an earlier version of the part, if that was about the same entities. */
  void takeOver(Ward earlier) {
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

  void dismissCopies() {
    copies.values().forEach(Resident::remove);
    copies.clear();
  }

  void hide() {
    for (Part.Adopted.Member member : part.members().reversed()) {
      Resident entity = find(member);
      if (entity != null) {
        entity.remove();
      }
    }
  }

  /** Makes every member afresh, in its place, which must be loaded. */
  void remake() {
    dismissCopies();
    assemble(true);
    board();
    made = part.revision();
  }

  /** Does one tick's work towards having every member in its place. */
  void show() {
    Location place = place();
    if (!population.isLoaded(Chunk.of(place))) {
      return;
    }
    Resident head = assemble(false);
    Resident vehicle = head.vehicle();
    Resident own = ownVehicle();
    boolean aboard = vehicle != null && own != null && vehicle.id().equals(own.id());
    if (!aboard) {
      if (vehicle != null) {
        head.ride(null);
      }
      approach(head, place);
    }
    if (glide == null) {
      arrived = true;
      if (made != part.revision()) {
        remake();
      } else if (!aboard && own != null) {
        head.ride(own);
      }
    }
  }

  private void approach(Resident head, Location place) {
    if (glide == null && head.location().distanceTo(place) <= SLACK) {
      return;
    }
    if (glide == null && !arrived) {
      glide = new Glide(head.location(), place);
    }
    Location next = glide == null ? place : glide.step();
    boolean passable = population.isLoaded(Chunk.of(next));
    head.moveTo(passable ? next : place);
    if (glide != null && (glide.isOver() || !passable)) {
      glide = null;
    }
  }

  /**
   * Makes the members that are missing, or all, seats each on its vehicle, and returns the first.
   */
  private Resident assemble(boolean afresh) {
    Map<UUID, Resident> present = new LinkedHashMap<>();
    for (Part.Adopted.Member member : part.members()) {
      Resident entity = afresh ? null : find(member);
      Resident wanted = present.get(member.rides());
      if (entity == null || !entity.location().world().equals(part.world())) {
        entity = make(member, wanted);
      }
      Resident vehicle = entity.vehicle();
      if (wanted != null && (vehicle == null || !vehicle.id().equals(wanted.id()))) {
        entity.ride(wanted);
      }
      present.put(member.id(), entity);
    }
    return present.values().iterator().next();
  }

  private Resident make(Part.Adopted.Member member, @Nullable Resident vehicle) {
    Location at = placeOf(member);
    if (vehicle != null && !population.isLoaded(Chunk.of(at))) {
      at = vehicle.location();
    }
    if (!isClone()) {
      return population.revive(member.snapshot(), at);
    }
    Resident copy = population.copy(member.snapshot(), at);
    Resident earlier = copies.put(member.id(), copy);
    if (earlier != null) {
      earlier.remove();
    }
    return copy;
  }

  private void board() {
    Resident head = find(part.members().getFirst());
    Resident own = ownVehicle();
    if (head != null && own != null) {
      head.ride(own);
    }
  }

  /** What the first member rode when it was found, if it belongs on that now. */
  private @Nullable Resident ownVehicle() {
    UUID id = part.members().getFirst().rides();
    return id == null || isClone() || part.offset().length() > SLACK ? null : population.find(id);
  }

  private @Nullable Resident find(Part.Adopted.Member member) {
    Resident entity = isClone() ? copies.get(member.id()) : population.find(member.id());
    return entity != null && entity.isPresent() ? entity : null;
  }

  private Location placeOf(Part.Adopted.Member member) {
    return member.at().plus(part.offset());
  }

  private boolean isClone() {
    return "cloned".equals(part.custody());
  }
}
