package io.github.parlormc.bridge.standalone.vanilla.item;

import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import net.minestom.server.adventure.MinestomAdventure;
import net.minestom.server.item.ItemStack;

/** Keeps an item in JSON as a string of Minecraft's own notation, which is empty for no item. */
public final class ItemText extends TypeAdapter<ItemStack> {
  @Override
  public void write(JsonWriter out, ItemStack item) throws IOException {
    out.value(item.isAir() ? "" : MinestomAdventure.tagStringIO().asString(item.toItemNBT()));
  }

  @Override
  public ItemStack read(JsonReader in) throws IOException {
    String text = in.nextString();
    return text.isEmpty()
        ? ItemStack.AIR
        : ItemStack.fromItemNBT(MinestomAdventure.tagStringIO().asCompound(text));
  }
}
