package io.github.parlormc.bridge.memory;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.github.parlormc.bridge.host.Experience;
import io.github.parlormc.bridge.host.HostInventory;
import io.github.parlormc.bridge.host.MovementState;
import io.github.parlormc.bridge.wire.Codec;
import io.github.parlormc.bridge.wire.ItemSummary;
import io.github.parlormc.bridge.wire.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a {@link MemoryPlayer} owns. */
final class MemoryInventory implements HostInventory {
  private record Item(String type, String token) {}

  private record Packed(Map<Integer, Item> slots, MovementState motion, float speed, int level) {}

  int level;
  float speed = 0.2f;
  int heldSlot;
  private final Map<Integer, Item> slots = new HashMap<>();

  Map<Integer, String> items() {
    return slots.entrySet().stream()
        .collect(toMap(Map.Entry::getKey, slot -> slot.getValue().type));
  }

  void give(int slot, String item) {
    slots.put(slot, new Item(item, FOREIGN));
  }

  void swap(int one, int other) {
    Item first = slots.get(one);
    slots.compute(one, (slot, old) -> slots.get(other));
    slots.compute(other, (slot, old) -> first);
  }

  @Override
  public String pack(MovementState motion) {
    return Codec.toJson(new Packed(slots, motion, speed, level));
  }

  @Override
  public void reset() {
    slots.clear();
    speed = 0.2f;
    level = 0;
  }

  @Override
  public Unpacked unpack(String packed) {
    Packed own = Codec.fromJson(packed, Packed.class);
    List<String> leftOver = new ArrayList<>();
    own.slots.forEach(
        (slot, item) -> {
          if (slots.putIfAbsent(slot, item) != null) {
            leftOver.add(Codec.toJson(item));
          }
        });
    speed = own.speed;
    level = own.level;
    return new Unpacked(own.motion, leftOver);
  }

  @Override
  public String copy(int slot) {
    return Codec.toJson(requireNonNull(slots.get(slot)));
  }

  @Override
  public @Nullable String give(String item) {
    Item read = Codec.fromJson(item, Item.class);
    int slot = tokens().subList(0, STORAGE).indexOf(EMPTY);
    if (slot >= 0) {
      slots.put(slot, read);
    }
    return slot < 0 ? item : null;
  }

  @Override
  public ItemSummary summary(int slot) {
    return new ItemSummary(requireNonNull(slots.get(slot)).type, 1, 0);
  }

  @Override
  public List<String> tokens() {
    Item nothing = new Item("", EMPTY);
    return IntStream.rangeClosed(0, CURSOR)
        .mapToObj(slot -> slots.getOrDefault(slot, nothing).token)
        .toList();
  }

  @Override
  public void put(int slot, @Nullable Token token) {
    slots.compute(slot, (same, old) -> token == null ? null : new Item(token.item(), token.key()));
  }

  @Override
  public Experience experience() {
    return new Experience(level, 0);
  }

  @Override
  public void setExperience(Experience experience) {
    level = experience.level();
  }

  @Override
  public int heldSlot() {
    return heldSlot;
  }

  @Override
  public void setSpeed(float speed) {
    this.speed = speed;
  }

  Map<Integer, Object> contents() {
    return Map.copyOf(slots);
  }

  void setContents(Map<Integer, Object> items) {
    slots.clear();
    items.forEach((slot, item) -> slots.put(slot, (Item) item));
  }
}
