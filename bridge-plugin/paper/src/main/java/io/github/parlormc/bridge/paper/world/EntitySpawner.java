package io.github.parlormc.bridge.paper.world;

import io.github.parlormc.bridge.geometry.Point;
import io.github.parlormc.bridge.paper.item.Items;
import io.github.parlormc.bridge.wire.Part;
import net.kyori.adventure.text.Component;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;
import org.bukkit.entity.AbstractSkeleton;
import org.bukkit.entity.BlockDisplay;
import org.bukkit.entity.Display;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Interaction;
import org.bukkit.entity.Item;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Pillager;
import org.bukkit.entity.Sheep;
import org.bukkit.entity.TextDisplay;
import org.bukkit.inventory.ItemStack;
import org.bukkit.util.Transformation;
import org.bukkit.util.Vector;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Makes the entities that the scene describes. Used on the server thread. */
final class EntitySpawner {
  private static final float TEXT_SCALE = 3;

  /** In units of 64 blocks. The server's tracking range for displays also limits it. */
  private static final float TEXT_RANGE = 4;

  private static final int FULL_LIGHT = 15;

  private EntitySpawner() {}

  /** The spawn's reason is CUSTOM, which guards let pass. */
  static Entity summon(String key, Part.Entity part, org.bukkit.Location at) {
    NamespacedKey typeKey = NamespacedKey.fromString(part.type());
    EntityType type = typeKey == null ? null : Registry.ENTITY_TYPE.get(typeKey);
    if (type == EntityType.ITEM) {
      return at.getWorld()
          .dropItem(at, Items.of(part.properties().get("item")), item -> shape(item, key, part));
    }
    Class<? extends Entity> kind =
        type == null || !type.isSpawnable() ? null : type.getEntityClass();
    if (kind == null) {
      throw new IllegalArgumentException("this server can't summon " + part.type());
    }
    try {
      // Left to chance, it might be a baby, wear armour, or bring a mount that gets saved.
      return at.getWorld()
          .spawn(at, kind, /* randomizeData= */ false, entity -> shape(entity, key, part));
    } catch (IllegalStateException refused) {
      // Newer servers refuse a monster in a peaceful world.
      throw new IllegalArgumentException(refused.getMessage(), refused);
    }
  }

  private static void shape(Entity entity, String key, Part.Entity part) {
    boolean hunts = part.hunts() > 0;
    PaperEntity.tag(entity, key, hunts);
    entity.setPersistent(false);
    entity.setInvulnerable(!hunts);
    entity.setGravity(hunts);
    Component name = part.name() == null ? null : part.name().toComponent();
    if (entity instanceof TextDisplay display) {
      styleText(display, name, part.size());
    } else {
      entity.customName(name);
      entity.setCustomNameVisible(name != null);
    }
    if (entity instanceof LivingEntity living) {
      living.setAI(hunts);
      living.setCollidable(hunts);
      living.setRemoveWhenFarAway(false);
      living.setCanPickupItems(false);
    }
    Point given = part.size();
    Vector3f size = given == null ? new Vector3f(1) : vector(given);
    switch (entity) {
      case BlockDisplay display -> {
        display.setBlock(
            entity
                .getServer()
                .createBlockData(part.properties().getOrDefault("block", "minecraft:air")));
        lightAndScale(display, size);
      }
      case Interaction box -> {
        box.setInteractionWidth(size.x);
        box.setInteractionHeight(size.y);
      }
      case Sheep sheep -> sheep.setSheared(Boolean.parseBoolean(part.properties().get("sheared")));
      case AbstractSkeleton archer -> arm(archer, Material.BOW);
      case Pillager archer -> arm(archer, Material.CROSSBOW);
      case Item item -> {
        item.setVelocity(new Vector());
        // Either of the last two also keeps it from merging.
        item.setCanMobPickup(false);
        item.setCanPlayerPickup(false);
        item.setWillAge(false);
      }
      default -> {}
    }
  }

  private static void arm(Mob mob, Material weapon) {
    mob.getEquipment().setItemInMainHand(ItemStack.of(weapon));
  }

  private static void styleText(
      TextDisplay display, @Nullable Component text, @Nullable Point size) {
    display.text(text);
    display.setBillboard(Display.Billboard.CENTER);
    display.setViewRange(TEXT_RANGE);
    lightAndScale(display, size == null ? new Vector3f(TEXT_SCALE) : vector(size));
  }

  private static Vector3f vector(Point size) {
    return new Vector3f((float) size.x(), (float) size.y(), (float) size.z());
  }

  private static void lightAndScale(Display display, Vector3f scale) {
    display.setBrightness(new Display.Brightness(FULL_LIGHT, FULL_LIGHT));
    display.setTransformation(
        new Transformation(new Vector3f(), new Quaternionf(), scale, new Quaternionf()));
  }
}
