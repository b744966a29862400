package io.github.parlormc.bridge.standalone.vanilla.entity;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Stream;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.BinaryTagTypes;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.DoubleBinaryTag;
import net.kyori.adventure.nbt.FloatBinaryTag;
import net.kyori.adventure.nbt.IntArrayBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import net.kyori.adventure.nbt.StringBinaryTag;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import net.minestom.server.component.DataComponents;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.EquipmentSlot;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.metadata.LivingEntityMeta;
import net.minestom.server.item.ItemStack;
import net.minestom.server.network.packet.server.play.EntityEquipmentPacket;
import net.minestom.server.utils.UUIDUtils;
import org.jspecify.annotations.Nullable;

/**
 * An entity that is made from data, as by /summon. It stands still, and only a command harms it.
 */
public final class StaticEntity extends Entity {
  private final CompoundBinaryTag data;
  private final Set<String> tags = new TreeSet<>();
  private final Map<EquipmentSlot, ItemStack> equipment;
  private final boolean saved;

  private StaticEntity(EntityType type, UUID id, CompoundBinaryTag data, boolean saved) {
    super(type, id);
    this.data = data.remove("Passengers");
    this.saved = saved;
    equipment = EntityAppearance.equipment(data);
    ListBinaryTag written = data.getList("Tags", BinaryTagTypes.STRING);
    for (int i = 0; i < written.size(); i++) {
      tags.add(written.getString(i));
    }
    setNoGravity(true);
    setHasPhysics(false);
    EntityAppearance.apply(this, data);
  }

  /**
   * Makes an entity that is in no world yet, without its passengers.
   *
   * @param saved whether it is the world's own. One that is not gets a new UUID
   * @throws IllegalArgumentException if the data are malformed
   */
  public static StaticEntity of(CompoundBinaryTag data, boolean saved) {
    String key = data.getString("id");
    EntityType type = Key.parseable(key) ? EntityType.fromKey(key) : null;
    if (type == null || type.equals(EntityType.PLAYER)) {
      throw new IllegalArgumentException("there is no entity type '" + key + "'");
    }
    try {
      BinaryTag id = saved ? data.get("UUID") : null;
      return new StaticEntity(
          type,
          id instanceof IntArrayBinaryTag ints ? UUIDUtils.fromNbt(ints) : UUID.randomUUID(),
          data,
          saved);
    } catch (RuntimeException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  public boolean isSaved() {
    return saved;
  }

  /** Its scoreboard tags, which may be changed. */
  public Set<String> tags() {
    return tags;
  }

  /** Its custom name without formatting. */
  public @Nullable String name() {
    Component name = get(DataComponents.CUSTOM_NAME);
    return name == null ? null : PlainTextComponentSerializer.plainText().serialize(name);
  }

  /** This server has no scoreboard, so a team is no more than a name in the data. */
  public @Nullable String team() {
    return data.contains("Team") ? data.getString("Team") : null;
  }

  public List<StaticEntity> riders() {
    return getPassengers().stream()
        .filter(StaticEntity.class::isInstance)
        .map(StaticEntity.class::cast)
        .toList();
  }

  /** All of it but its passengers, as it is now. */
  public CompoundBinaryTag save() {
    return data.put("UUID", UUIDUtils.toNbt(getUuid()))
        .put(
            "Tags",
            ListBinaryTag.from(tags.stream().map(StringBinaryTag::stringBinaryTag).toList()))
        .put(
            "Pos",
            ListBinaryTag.from(
                Stream.of(position.x(), position.y(), position.z())
                    .map(DoubleBinaryTag::doubleBinaryTag)
                    .toList()))
        .put(
            "Rotation",
            ListBinaryTag.from(
                Stream.of(position.yaw(), position.pitch())
                    .map(FloatBinaryTag::floatBinaryTag)
                    .toList()));
  }

  @Override
  public void updateNewViewer(Player player) {
    super.updateNewViewer(player);
    if (!equipment.isEmpty() && entityMeta instanceof LivingEntityMeta) {
      player.sendPacket(new EntityEquipmentPacket(getEntityId(), equipment));
    }
  }

  @Override
  protected void movementTick() {}
}
