package io.github.parlormc.bridge.blocks;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Chunk;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.BlockText;
import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostWorld;
import io.github.parlormc.bridge.scene.ChunkIndex;
import io.github.parlormc.bridge.scene.Countdowns;
import io.github.parlormc.bridge.scene.PartHandler;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Line;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Text;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Keeps the words on signs, and the owners of heads, as described. Used on the server thread. */
public final class Signs implements PartHandler {
  private static final int LINES = 4;
  private static final Pattern PLAYER_NAME = Pattern.compile("\\w{1,16}");

  private record Place(String world, Pos pos) {
    static Place of(Part.Sign sign) {
      return new Place(sign.world(), sign.pos());
    }

    Box box() {
      return new Box(pos, pos);
    }
  }

  private final Host host;
  private final Predicate<Chunk> refused;
  private final Countdowns countdowns;
  private final ChunkIndex<Part.Sign> index = new ChunkIndex<>();
  private final SequencedSet<Place> due = new LinkedHashSet<>();

  /** Only these are wiped when their part goes, since any other may be somebody's own. */
  private final Set<Place> written = new HashSet<>();

  /** What each sign with a countdown said at the last look. */
  private final Map<Entry, List<Text>> counting = new HashMap<>();

  /** Changes nothing in the chunks that are {@code refused}. */
  public Signs(Host host, Predicate<Chunk> refused, Countdowns countdowns) {
    this.host = host;
    this.refused = refused;
    this.countdowns = countdowns;
  }

  @Override
  public void add(Entry entry) {
    if (entry.part() instanceof Part.Sign sign) {
      Place place = Place.of(sign);
      index.add(place.world, place.box(), sign);
      due.add(place);
      if (sign.lines().stream().anyMatch(line -> line.until() != 0)) {
        counting.put(entry, read(place));
      }
      if (sign.lines().size() > LINES) {
        throw new IllegalArgumentException("a sign has 4 lines, so the rest are left out");
      }
    }
  }

  @Override
  public void remove(Entry entry) {
    if (entry.part() instanceof Part.Sign sign) {
      Place place = Place.of(sign);
      index.remove(place.world, place.box(), sign);
      due.add(place);
      counting.remove(entry);
    }
  }

  /** Has the signs in a box within one chunk written again, since their blocks may be new. */
  public void redrawn(String world, Box box) {
    for (Part.Sign sign : index.in(Chunk.of(world, box.min()))) {
      if (box.contains(sign.pos())) {
        due.add(Place.of(sign));
      }
    }
  }

  /** Has a chunk's signs written again, those too that no part draws. */
  @Override
  public void chunkLoaded(Chunk chunk) {
    index.in(chunk).forEach(sign -> due.add(Place.of(sign)));
  }

  @Override
  public boolean isIdle() {
    return due.isEmpty();
  }

  /** Writes while there is time, and at least one sign. */
  @Override
  public void tick(BooleanSupplier hasTime) {
    counting.replaceAll(
        (entry, before) -> {
          Place place = Place.of((Part.Sign) entry.part());
          List<Text> now = read(place);
          if (!now.equals(before)) {
            due.add(place);
          }
          return now;
        });
    while (!due.isEmpty()) {
      write(due.removeFirst());
      if (!hasTime.getAsBoolean()) {
        return;
      }
    }
  }

  private void write(Place place) {
    HostWorld world = host.world(place.world);
    Chunk chunk = Chunk.of(place.world, place.pos);
    boolean described = index.in(chunk).stream().anyMatch(sign -> sign.pos().equals(place.pos));
    if ((described || written.remove(place))
        && world != null
        && world.has(place.pos)
        && !refused.test(chunk)) {
      if (described) {
        written.add(place);
      }
      List<Text> lines = read(place);
      String name = lines.getFirst().words();
      world.writeText(
          place.pos,
          new BlockText(
              lines.stream().map(Text::toComponent).toList(),
              PLAYER_NAME.matcher(name).matches() ? name : null));
    }
  }

  /** All four lines of the last sign described at a place, which are blank if there is none. */
  private List<Text> read(Place place) {
    List<Line> lines = List.of();
    for (Part.Sign sign : index.in(Chunk.of(place.world, place.pos))) {
      if (sign.pos().equals(place.pos)) {
        lines = sign.lines();
      }
    }
    return Stream.concat(
            lines.stream().map(countdowns::read), Stream.generate(() -> Text.plain("")))
        .limit(LINES)
        .toList();
  }
}
