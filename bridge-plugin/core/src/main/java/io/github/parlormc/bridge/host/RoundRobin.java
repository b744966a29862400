package io.github.parlormc.bridge.host;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Predicate;

/**
 * A set, by identity, whose members are handed out in turn, so that a walk over all of them can be
 * spread over many ticks. A removal may cost one other member its turn in that round.
 */
public final class RoundRobin<T> {
  /** Each member costs a few cache misses, and a large server has tens of thousands. */
  private static final int LARGEST_SHARE = 128;

  private final List<T> members = new ArrayList<>();
  private final IdentityHashMap<T, Integer> places = new IdentityHashMap<>();
  private int next;

  public void add(T member) {
    if (places.putIfAbsent(member, members.size()) == null) {
      members.add(member);
    }
  }

  public void remove(T member) {
    Integer place = places.remove(member);
    if (place != null) {
      T last = members.removeLast();
      if (place < members.size()) {
        members.set(place, last);
        places.put(last, place);
      }
    }
  }

  public void removeIf(Predicate<T> unwanted) {
    members.stream().filter(unwanted).toList().forEach(this::remove);
  }

  /** The next members, so many that a round takes this many calls, or more if they are many. */
  public List<T> next(int calls) {
    int count = Math.min(Math.ceilDiv(members.size(), calls), LARGEST_SHARE);
    List<T> share = new ArrayList<>(count);
    while (share.size() < count) {
      next = next < members.size() ? next : 0;
      share.add(members.get(next++));
    }
    return share;
  }
}
