package io.github.parlormc.bridge.player;

import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostInventory;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.scene.PartHandler;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps stashed players' items and speed as the sidecar describes them, moving nothing that is
 * already right. Used on the server thread.
 */
public final class Tokens implements PartHandler {
  /** How often inventories are compared although nothing was described, to undo any tampering. */
  private static final int SWEEP_TICKS = 10;

  static final float USUAL_SPEED = 0.2f;

  private final Host host;
  private final Visits visits;
  private final LentMaps lentMaps;
  private final PerPlayer<Part.Hands> hands =
      new PerPlayer<>(Part.Hands.class, part -> List.of(part.player()));
  private final PerPlayer<Part.Pace> paces =
      new PerPlayer<>(Part.Pace.class, part -> List.of(part.player()));
  private final Set<UUID> outdated = new HashSet<>();
  private final Map<UUID, Part.Hands> filled = new HashMap<>();
  private long ticks;

  public Tokens(Host host, Visits visits, LentMaps lentMaps) {
    this.lentMaps = lentMaps;
    this.visits = visits;
    this.host = host;
  }

  @Override
  public void add(Entry entry) {
    hands.add(entry);
    paces.add(entry);
    noteChange(entry);
  }

  @Override
  public void remove(Entry entry) {
    hands.remove(entry);
    paces.remove(entry);
    noteChange(entry);
  }

  /** Takes away any token that has found its way to somebody who is not stashed, but a lent map. */
  private void confiscate(HostPlayer player) {
    if (!visits.isStashed(player)) {
      Stashes.removeTokensBut(player.inventory(), lentMaps.slotOf(player));
    }
  }

  @Override
  public void tick(BooleanSupplier hasTime) {
    if (ticks++ % SWEEP_TICKS == 0) {
      host.players().forEach(player -> outdated.add(player.id()));
    }
    List<UUID> due = List.copyOf(outdated);
    outdated.clear();
    for (UUID id : due) {
      HostPlayer player = host.player(id);
      if (player != null
          && visits.isStashed(player)
          && visits.makeRoomForTokens(player)
          && !player.isDead()) {
        Part.Hands wanted = hands.of(id);
        Part.Pace pace = paces.of(id);
        if (wanted != null) {
          relabel(player.inventory(), filled.put(id, wanted), wanted);
        }
        fill(
            player.inventory(),
            wanted == null ? new Part.Hands(id, List.of(), null, null, null, null) : wanted);
        player.inventory().setSpeed(pace == null ? USUAL_SPEED : Math.clamp(pace.speed(), 0, 1));
      } else if (player != null) {
        confiscate(player);
        if (hands.of(id) != null) {
          // They are about to be stashed, or to respawn.
          outdated.add(id);
        }
      }
    }
  }

  @Override
  public void joined(HostPlayer player) {
    confiscate(player);
    outdated.add(player.id());
  }

  @Override
  public void quit(HostPlayer player) {
    filled.remove(player.id());
  }

  /** Replaces the tokens whose words have changed, as they do with the player's language. */
  private static void relabel(
      HostInventory inventory, Part.@Nullable Hands old, Part.Hands wanted) {
    if (old == null || old.equals(wanted)) {
      return;
    }
    Map<String, Token> before = byKey(old);
    Map<String, Token> now = byKey(wanted);
    List<String> held = inventory.tokens();
    for (int slot = 0; slot < held.size(); slot++) {
      Token was = before.get(held.get(slot));
      Token is = now.get(held.get(slot));
      if (was != null
          && is != null
          && !(was.name().equals(is.name()) && was.lore().equals(is.lore()))) {
        inventory.put(slot, is);
      }
    }
  }

  private static Map<String, Token> byKey(Part.Hands part) {
    return Stream.concat(
            part.tokens().stream(), Stream.of(part.head(), part.chest(), part.legs(), part.feet()))
        .filter(Objects::nonNull)
        .collect(Collectors.toMap(Token::key, token -> token, (first, second) -> first));
  }

  private void noteChange(Entry entry) {
    if (entry.part() instanceof Part.Hands part) {
      outdated.add(part.player());
    } else if (entry.part() instanceof Part.Pace part) {
      outdated.add(part.player());
    }
  }

  private static void fill(HostInventory inventory, Part.Hands wanted) {
    List<String> held = new ArrayList<>(inventory.tokens());
    wear(inventory, held, HostInventory.HEAD, wanted.head());
    wear(inventory, held, HostInventory.CHEST, wanted.chest());
    wear(inventory, held, HostInventory.LEGS, wanted.legs());
    wear(inventory, held, HostInventory.FEET, wanted.feet());

    Map<String, Integer> missing = new HashMap<>();
    wanted.tokens().forEach(token -> missing.merge(token.key(), token.count(), Integer::sum));
    for (int slot : carryingSlots(inventory.heldSlot())) {
      String key = held.get(slot);
      if (!key.equals(HostInventory.EMPTY) && missing.merge(key, -1, Integer::sum) < 0) {
        inventory.put(slot, null);
        held.set(slot, HostInventory.EMPTY);
      }
    }
    for (Token token : wanted.tokens()) {
      while (missing.merge(token.key(), -1, Integer::sum) >= 0) {
        int slot = held.subList(0, HostInventory.STORAGE).indexOf(HostInventory.EMPTY);
        if (slot < 0) {
          return;
        }
        inventory.put(slot, token);
        held.set(slot, token.key());
      }
    }
  }

  /** The slot in hand comes last, so that it is the token just used that goes. */
  private static int[] carryingSlots(int inHand) {
    return IntStream.concat(
            IntStream.range(0, HostInventory.STORAGE).filter(slot -> slot != inHand),
            IntStream.of(HostInventory.OFF_HAND, HostInventory.CURSOR, inHand))
        .toArray();
  }

  private static void wear(
      HostInventory inventory, List<String> held, int slot, @Nullable Token token) {
    if (!held.get(slot).equals(token == null ? HostInventory.EMPTY : token.key())) {
      inventory.put(slot, token);
    }
  }
}
