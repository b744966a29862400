package io.github.parlormc.bridge.memory;

import static java.util.stream.Collectors.toMap;

import io.github.parlormc.bridge.host.Pockets;
import io.github.parlormc.bridge.wire.Codec;
import io.github.parlormc.bridge.wire.Token;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a {@link MemoryPlayer} owns. */
final class MemoryPockets implements Pockets {
  private record Item(String type, String token) {}

  private record Packed(Map<Integer, Item> slots, String mode, boolean mayFly, float speed) {}

  String mode = "survival";
  boolean mayFly;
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
  public String pack() {
    return Codec.toJson(new Packed(slots, mode, mayFly, speed));
  }

  @Override
  public void reset(boolean spectator) {
    become(new Packed(Map.of(), spectator ? "spectator" : "survival", spectator, 0.2f));
  }

  @Override
  public void unpack(String packed) {
    become(Codec.fromJson(packed, Packed.class));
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
  public int heldSlot() {
    return heldSlot;
  }

  @Override
  public void setSpeed(float speed) {
    this.speed = speed;
  }

  private void become(Packed packed) {
    slots.clear();
    slots.putAll(packed.slots);
    mode = packed.mode;
    mayFly = packed.mayFly;
    speed = packed.speed;
  }
}
