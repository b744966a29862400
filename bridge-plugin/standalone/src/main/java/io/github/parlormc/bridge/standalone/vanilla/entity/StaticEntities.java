package io.github.parlormc.bridge.standalone.vanilla.entity;

import static java.util.Objects.requireNonNull;

import io.github.parlormc.bridge.standalone.vanilla.world.DaylitChunk;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.IntStream;
import net.kyori.adventure.nbt.BinaryTagIO;
import net.kyori.adventure.nbt.ByteArrayBinaryTag;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.instance.EntityTracker;
import net.minestom.server.instance.Instance;
import org.jspecify.annotations.Nullable;

/**
 * The entities that are one world's own. Each is saved in one piece with the blocks of its chunk.
 */
public final class StaticEntities {
  private final Instance instance;

  public StaticEntities(Instance instance) {
    this.instance = instance;
  }

  /** Whether a chunk is loaded, and with it its entities. */
  public boolean isLoaded(int chunkX, int chunkZ) {
    return instance.getChunk(chunkX, chunkZ) instanceof DaylitChunk chunk && chunk.populated;
  }

  public List<StaticEntity> all() {
    return own(instance.getEntities());
  }

  public List<StaticEntity> in(int chunkX, int chunkZ) {
    return own(
        instance.getEntityTracker().chunkEntities(chunkX, chunkZ, EntityTracker.Target.ENTITIES));
  }

  public @Nullable StaticEntity find(UUID id) {
    return instance.getEntityByUuid(id) instanceof StaticEntity staticEntity
            && staticEntity.isSaved()
        ? staticEntity
        : null;
  }

  /**
   * Adds an entity and its passengers in a loaded chunk, less any whose UUID is taken.
   *
   * @return null if its own UUID is taken
   * @throws IllegalArgumentException if the data are malformed, and then nothing is added
   */
  public @Nullable StaticEntity add(CompoundBinaryTag data, Point at) {
    populate((DaylitChunk) requireNonNull(instance.getChunkAt(at)));
    return place(read(data, at));
  }

  /** Brings out the entities that were saved with a chunk, unless that has been done. */
  public void populate(DaylitChunk chunk) {
    if (chunk.populated || !chunk.isLoaded()) {
      return;
    }
    chunk.populated = true;
    for (CompoundBinaryTag data : compounds(stored(chunk))) {
      ListBinaryTag at = data.getList("Pos");
      var _ = add(data, new Vec(at.getDouble(0), at.getDouble(1), at.getDouble(2)));
    }
  }

  /** Writes a chunk's entities into it, which leaves it unsaved if they have changed. */
  public void store(DaylitChunk chunk) {
    populate(chunk);
    ListBinaryTag now =
        ListBinaryTag.from(
            in(chunk.getChunkX(), chunk.getChunkZ()).stream()
                .filter(staticEntity -> staticEntity.getVehicle() == null)
                .sorted(Comparator.comparing(Entity::getUuid))
                .map(StaticEntities::withPassengers)
                .toList());
    ListBinaryTag before = stored(chunk);
    if (now.isEmpty() ? before.isEmpty() : now.equals(before)) {
      return;
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      BinaryTagIO.writer().write(CompoundBinaryTag.empty().put("Entities", now), bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    chunk.setTag(DaylitChunk.ENTITIES, ByteArrayBinaryTag.byteArrayBinaryTag(bytes.toByteArray()));
    chunk.unsaved = true;
  }

  private record Stack(StaticEntity staticEntity, Pos at, List<Stack> riders) {}

  private static Stack read(CompoundBinaryTag data, Point at) {
    float[] view = EntityAppearance.numbers(data, "Rotation", 0, 0);
    return new Stack(
        StaticEntity.of(data, true),
        at.asPos().withView(view[0], view[1]),
        compounds(data.getList("Passengers")).stream().map(rider -> read(rider, at)).toList());
  }

  private @Nullable StaticEntity place(Stack stack) {
    if (instance.getEntityByUuid(stack.staticEntity.getUuid()) != null) {
      return null;
    }
    var _ = stack.staticEntity.setInstance(instance, stack.at);
    stack.riders.stream()
        .map(this::place)
        .filter(Objects::nonNull)
        .forEach(stack.staticEntity::addPassenger);
    return stack.staticEntity;
  }

  private static CompoundBinaryTag withPassengers(StaticEntity staticEntity) {
    List<CompoundBinaryTag> riders =
        staticEntity.riders().stream().map(StaticEntities::withPassengers).toList();
    return riders.isEmpty()
        ? staticEntity.save()
        : staticEntity.save().put("Passengers", ListBinaryTag.from(riders));
  }

  /** They are kept as bytes, since Minestom rearranges the compounds among a chunk's tags. */
  private static ListBinaryTag stored(DaylitChunk chunk) {
    if (!(chunk.getTag(DaylitChunk.ENTITIES) instanceof ByteArrayBinaryTag bytes)) {
      return ListBinaryTag.empty();
    }
    try {
      return BinaryTagIO.unlimitedReader()
          .read(new ByteArrayInputStream(bytes.value()))
          .getList("Entities");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<CompoundBinaryTag> compounds(ListBinaryTag list) {
    return IntStream.range(0, list.size()).mapToObj(list::getCompound).toList();
  }

  private static List<StaticEntity> own(Collection<Entity> entities) {
    return entities.stream()
        .filter(StaticEntity.class::isInstance)
        .map(StaticEntity.class::cast)
        .filter(StaticEntity::isSaved)
        .toList();
  }
}
