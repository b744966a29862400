package io.github.parlormc.bridge.standalone.vanilla.entity;

import io.github.parlormc.bridge.standalone.vanilla.block.BlockStates;
import io.github.parlormc.bridge.standalone.vanilla.item.Items;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import net.kyori.adventure.nbt.NumberBinaryTag;
import net.minestom.server.adventure.serializer.nbt.NbtComponentSerializer;
import net.minestom.server.color.DyeColor;
import net.minestom.server.component.DataComponents;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.EquipmentSlot;
import net.minestom.server.entity.metadata.AgeableMobMeta;
import net.minestom.server.entity.metadata.animal.HorseMeta;
import net.minestom.server.entity.metadata.animal.SheepMeta;
import net.minestom.server.entity.metadata.display.AbstractDisplayMeta;
import net.minestom.server.entity.metadata.display.BlockDisplayMeta;
import net.minestom.server.entity.metadata.display.ItemDisplayMeta;
import net.minestom.server.entity.metadata.display.TextDisplayMeta;
import net.minestom.server.entity.metadata.monster.PiglinMeta;
import net.minestom.server.entity.metadata.monster.zombie.ZombieMeta;
import net.minestom.server.entity.metadata.other.ArmorStandMeta;
import net.minestom.server.entity.metadata.other.InteractionMeta;
import net.minestom.server.entity.metadata.other.SlimeMeta;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.ItemStack;

/** Applies the visible fields of an entity's NBT. Its other fields are kept, and have no effect. */
final class EntityAppearance {
  private EntityAppearance() {}

  /**
   * @throws RuntimeException if a value is malformed
   */
  // The data give colours by number, and a component holds only half of a horse's variant.
  @SuppressWarnings({"deprecation", "EnumOrdinal"})
  static void apply(Entity entity, CompoundBinaryTag data) {
    BinaryTag name = data.get("CustomName");
    if (name != null) {
      entity.set(DataComponents.CUSTOM_NAME, NbtComponentSerializer.nbt().deserialize(name));
    }
    entity.setCustomNameVisible(data.getBoolean("CustomNameVisible"));
    entity.setInvisible(data.getBoolean("Invisible"));
    entity.setGlowing(data.getBoolean("Glowing"));
    switch (entity.getEntityMeta()) {
      case ArmorStandMeta stand -> {
        pose(stand, data);
        double scale = stand.isMarker() ? 0 : stand.isSmall() ? 0.5 : 1;
        EntityType type = entity.getEntityType();
        entity.setBoundingBox(type.width() * scale, type.height() * scale, type.width() * scale);
      }
      case AbstractDisplayMeta display -> {
        show(display, data);
        transform(display, data);
      }
      case InteractionMeta box -> {
        box.setWidth(data.getFloat("width", 1));
        box.setHeight(data.getFloat("height", 1));
        entity.setBoundingBox(box.getWidth(), box.getHeight(), box.getWidth());
      }
      case SheepMeta sheep -> sheep.setColor(DyeColor.values()[data.getByte("Color") & 15]);
      case HorseMeta horse -> horse.setVariant(HorseMeta.getVariantFromID(data.getInt("Variant")));
      case SlimeMeta slime -> slime.setSize(data.getInt("Size") + 1);
      case ZombieMeta zombie -> zombie.setBaby(data.getBoolean("IsBaby"));
      case PiglinMeta piglin -> piglin.setBaby(data.getBoolean("IsBaby"));
      default -> {}
    }
    if (entity.getEntityMeta() instanceof AgeableMobMeta mob) {
      mob.setBaby(data.getInt("Age") < 0);
    }
  }

  static Map<EquipmentSlot, ItemStack> equipment(CompoundBinaryTag data) {
    Map<EquipmentSlot, ItemStack> worn = new EnumMap<>(EquipmentSlot.class);
    CompoundBinaryTag items = data.getCompound("equipment");
    for (EquipmentSlot slot : EquipmentSlot.values()) {
      if (items.contains(slot.nbtName())) {
        worn.put(slot, item(items.getCompound(slot.nbtName())));
      }
    }
    // Before 1.21.5 there were two lists.
    wear(worn, data.getList("HandItems"), List.of(EquipmentSlot.MAIN_HAND, EquipmentSlot.OFF_HAND));
    wear(worn, data.getList("ArmorItems"), EquipmentSlot.armors());
    return worn;
  }

  private static void wear(
      Map<EquipmentSlot, ItemStack> worn, ListBinaryTag items, List<EquipmentSlot> slots) {
    for (int i = 0; i < Math.min(items.size(), slots.size()); i++) {
      if (items.getCompound(i).contains("id")) {
        worn.put(slots.get(i), item(items.getCompound(i)));
      }
    }
  }

  /** A list of as many numbers as {@code usual} has, which stands in if there is none. */
  static float[] numbers(CompoundBinaryTag data, String key, float... usual) {
    if (!data.contains(key)) {
      return usual;
    }
    ListBinaryTag list = data.getList(key);
    float[] numbers = new float[usual.length];
    for (int i = 0; i < numbers.length; i++) {
      if (list.size() != numbers.length
          || !(list.get(i) instanceof NumberBinaryTag number)
          || !Float.isFinite(number.floatValue())) {
        throw new IllegalArgumentException(
            key + " must be a list of " + numbers.length + " numbers");
      }
      numbers[i] = number.floatValue();
    }
    return numbers;
  }

  private static void pose(ArmorStandMeta stand, CompoundBinaryTag data) {
    stand.setSmall(data.getBoolean("Small"));
    stand.setMarker(data.getBoolean("Marker"));
    stand.setHasArms(data.getBoolean("ShowArms"));
    stand.setHasNoBasePlate(data.getBoolean("NoBasePlate"));
    CompoundBinaryTag pose = data.getCompound("Pose");
    stand.setHeadRotation(vector(pose, "Head", stand.getHeadRotation()));
    stand.setBodyRotation(vector(pose, "Body", stand.getBodyRotation()));
    stand.setLeftArmRotation(vector(pose, "LeftArm", stand.getLeftArmRotation()));
    stand.setRightArmRotation(vector(pose, "RightArm", stand.getRightArmRotation()));
    stand.setLeftLegRotation(vector(pose, "LeftLeg", stand.getLeftLegRotation()));
    stand.setRightLegRotation(vector(pose, "RightLeg", stand.getRightLegRotation()));
  }

  private static void show(AbstractDisplayMeta display, CompoundBinaryTag data) {
    BinaryTag text = data.get("text");
    switch (display) {
      case BlockDisplayMeta block when data.contains("block_state") ->
          block.setBlockState(block(data.getCompound("block_state")));
      case ItemDisplayMeta item when data.contains("item") ->
          item.setItemStack(item(data.getCompound("item")));
      case TextDisplayMeta words when text != null ->
          words.setText(NbtComponentSerializer.nbt().deserialize(text));
      default -> {}
    }
  }

  private static void transform(AbstractDisplayMeta display, CompoundBinaryTag data) {
    if (data.get("transformation") instanceof ListBinaryTag) {
      throw new IllegalArgumentException(
          "this server reads no matrix; give translation, scale, left_rotation and right_rotation");
    }
    CompoundBinaryTag parts = data.getCompound("transformation");
    display.setTranslation(vector(parts, "translation", Vec.ZERO));
    display.setScale(vector(parts, "scale", Vec.ONE));
    display.setLeftRotation(numbers(parts, "left_rotation", 0, 0, 0, 1));
    display.setRightRotation(numbers(parts, "right_rotation", 0, 0, 0, 1));
  }

  private static Vec vector(CompoundBinaryTag data, String key, Vec usual) {
    float[] xyz = numbers(data, key, (float) usual.x(), (float) usual.y(), (float) usual.z());
    return new Vec(xyz[0], xyz[1], xyz[2]);
  }

  private static Block block(CompoundBinaryTag data) {
    CompoundBinaryTag properties = data.getCompound("Properties");
    String state =
        data.getString("Name")
            + properties.keySet().stream()
                .map(key -> key + "=" + properties.getString(key))
                .collect(Collectors.joining(",", "[", "]"));
    Block block = BlockStates.parse(state);
    if (block == null) {
      throw new IllegalArgumentException("there is no block " + state);
    }
    return block;
  }

  private static ItemStack item(CompoundBinaryTag data) {
    if (Items.find(data.getString("id")) == null) {
      throw new IllegalArgumentException("there is no item '" + data.getString("id") + "'");
    }
    return ItemStack.fromItemNBT(data.contains("count") ? data : data.putInt("count", 1));
  }
}
