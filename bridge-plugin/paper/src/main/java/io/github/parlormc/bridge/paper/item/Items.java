package io.github.parlormc.bridge.paper.item;

import io.github.parlormc.bridge.wire.Text;
import io.github.parlormc.bridge.wire.Token;
import java.util.Base64;
import java.util.List;
import java.util.function.Supplier;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.TextDecoration;
import org.bukkit.Color;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.inventory.ItemFlag;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.LeatherArmorMeta;
import org.bukkit.inventory.meta.MapMeta;
import org.bukkit.map.MapView;
import org.bukkit.persistence.PersistentDataType;
import org.jspecify.annotations.Nullable;

/** Makes the items that the bridge shows. Used on the server thread. */
public final class Items {
  private static final NamespacedKey TOKEN = new NamespacedKey("parlor", "token");

  private Items() {}

  /** An item that this server lacks is shown as paper, so that the game can go on. */
  public static ItemStack of(@Nullable String key) {
    Material material = key == null ? null : Material.matchMaterial(key);
    return ItemStack.of(
        material != null && material.isItem() && !material.isAir() ? material : Material.PAPER);
  }

  public static ItemStack labelled(String key, Text name, List<Text> lore) {
    ItemStack item = of(key);
    item.editMeta(
        meta -> {
          meta.displayName(upright(name));
          meta.lore(lore.stream().map(Items::upright).toList());
        });
    return item;
  }

  /** One of a token. {@code map} is asked only for a filled map. */
  public static ItemStack token(Token token, Supplier<MapView> map) {
    ItemStack item = labelled(token.item(), token.name(), token.lore());
    item.editMeta(
        meta -> {
          meta.getPersistentDataContainer().set(TOKEN, PersistentDataType.STRING, token.key());
          meta.setMaxStackSize(1);
          meta.setUnbreakable(true);
          meta.addItemFlags(ItemFlag.HIDE_UNBREAKABLE, ItemFlag.HIDE_DYE);
          if (meta instanceof LeatherArmorMeta leather && token.dye() != 0) {
            leather.setColor(Color.fromRGB(token.dye() & 0xFFFFFF));
          } else if (meta instanceof MapMeta filled) {
            filled.setMapView(map.get());
          }
        });
    return item;
  }

  /** The key of the token that an item is, if it is one. */
  public static @Nullable String tokenKey(ItemStack item) {
    return item.isEmpty()
        ? null
        : item.getPersistentDataContainer().get(TOKEN, PersistentDataType.STRING);
  }

  public static boolean isToken(@Nullable ItemStack item) {
    return item != null && tokenKey(item) != null;
  }

  /** Items in base64, in the server's own form, which later versions upgrade. */
  public static String write(List<ItemStack> items) {
    return Base64.getEncoder().encodeToString(ItemStack.serializeItemsAsBytes(items));
  }

  public static ItemStack[] read(String items) {
    return ItemStack.deserializeItemsFromBytes(Base64.getDecoder().decode(items));
  }

  /** Clients slant an item's words unless told not to. */
  private static Component upright(Text text) {
    return text.toComponent().decorationIfAbsent(TextDecoration.ITALIC, TextDecoration.State.FALSE);
  }
}
