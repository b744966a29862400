package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.standalone.vanilla.item.Items;
import io.github.parlormc.bridge.wire.Button;
import io.github.parlormc.bridge.wire.Text;
import io.github.parlormc.bridge.wire.Token;
import java.util.List;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;
import net.kyori.adventure.text.format.TextDecoration;
import net.minestom.server.color.Color;
import net.minestom.server.component.DataComponents;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.tag.Tag;
import org.jspecify.annotations.Nullable;

/** Makes the items that stand for tokens and buttons. */
final class ItemIcons {
  private static final Tag<String> TOKEN = Tag.String("parlor_token");

  private ItemIcons() {}

  /**
   * What stands for something must stay usable even if this version of Minecraft lacks its item.
   */
  static ItemStack plain(@Nullable String item) {
    Material found = item == null ? null : Items.find(item);
    return ItemStack.of(found == null || found.equals(Material.AIR) ? Material.PAPER : found);
  }

  static ItemStack of(Button button) {
    ItemStack item = labelled(button.item(), button.name(), button.lore());
    int count = Math.clamp(button.count(), 1, 99);
    // A client shows no more of an item than would stack.
    return (count > item.maxStackSize() ? item.withMaxStackSize(count) : item).withAmount(count);
  }

  static ItemStack of(Token token) {
    ItemStack item =
        labelled(token.item(), token.name(), token.lore())
            .withMaxStackSize(1)
            .withTag(TOKEN, token.key())
            // Or the client would act out a meal that the server has refused.
            .without(DataComponents.CONSUMABLE);
    if (token.dye() != 0) {
      item = item.with(DataComponents.DYED_COLOR, new Color(token.dye()));
    }
    return item.material().equals(Material.FILLED_MAP)
        ? item.with(DataComponents.MAP_ID, MinestomScreen.MAP_ID)
        : item;
  }

  /** The key of the token that an item is, or null. */
  static @Nullable String tokenOf(ItemStack item) {
    return item.getTag(TOKEN);
  }

  private static ItemStack labelled(String item, Text name, List<Text> lore) {
    return plain(item)
        .withCustomName(upright(name))
        .withLore(
            lore.stream().map(line -> upright(line).colorIfAbsent(NamedTextColor.GRAY)).toList());
  }

  private static Component upright(Text text) {
    return text.toComponent().decorationIfAbsent(TextDecoration.ITALIC, TextDecoration.State.FALSE);
  }
}
