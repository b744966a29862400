package io.github.parlormc.bridge.wire;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Pos;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/** A box of block states, kept as runs over a palette. Immutable. */
public final class Volume {
  /** The state of a cell that says nothing about the world. */
  public static final String NONE = "";

  private static final int MAX_CELLS = 1 << 26;

  /** A part is indexed by each chunk, and drawn by each layer, that it reaches into. */
  static final int MAX_SIDE = 4096;

  private static final int MAX_RUN_BYTES = 64 << 20;

  /** A run of one cell, with the largest index of a palette. */
  private static final int MAX_BYTES_PER_CELL = 4;

  private static final int STRIDE = 32;

  /** A volume as it is on the wire. */
  record Encoded(
      Pos size, List<String> palette, String runs, @OptionalField @Nullable Boolean deflated) {}

  private final Encoded encoded;
  // Run i gives states[i] to the cells before ends[i], with x changing fastest, then z, then y.
  private final int[] ends;
  private final String[] states;

  /** The run of every {@link #STRIDE}th cell, which spares a search through all of them. */
  private final int[] landmarks;

  Volume(Encoded encoded) {
    this.encoded = encoded;
    Pos size = encoded.size();
    double total = (double) size.x() * size.y() * size.z();
    require(size.x() > 0 && size.y() > 0 && size.z() > 0 && total <= MAX_CELLS, "has a bad size");
    require(Math.max(size.x(), Math.max(size.y(), size.z())) <= MAX_SIDE, "is too long");
    ByteBuffer runs = ByteBuffer.wrap(unpack(encoded, (int) total));
    int[] readEnds = new int[runs.remaining() / 2];
    List<String> readStates = new ArrayList<>();
    // Hosts look a state up for each block, which is quickest if equal ones are the same.
    List<String> palette = encoded.palette().stream().map(String::intern).toList();
    int filled = 0;
    while (runs.hasRemaining()) {
      int length = readVarint(runs);
      int id = readVarint(runs);
      require(length > 0 && length <= total - filled, "has a run that does not fit");
      require(id < palette.size(), "names a state outside its palette");
      filled += length;
      readEnds[readStates.size()] = filled;
      readStates.add(palette.get(id));
    }
    require(filled == total, "is not covered by its runs");
    ends = Arrays.copyOf(readEnds, readStates.size());
    states = readStates.toArray(String[]::new);
    landmarks = new int[Math.ceilDiv(filled, STRIDE)];
    for (int i = 1; i < landmarks.length; i++) {
      landmarks[i] = runAt(i * STRIDE, landmarks[i - 1]);
    }
  }

  /** The states that {@code blocks} gives for the positions in {@code box}. */
  public static Volume of(Box box, Function<Pos, String> blocks) {
    List<String> palette = new ArrayList<>();
    Map<String, Integer> ids = new HashMap<>();
    ByteArrayOutputStream runs = new ByteArrayOutputStream();
    Pos size = box.size();
    String running = blocks.apply(box.min());
    int length = 0;
    for (int i = 1; i <= box.count(); i++) {
      length++;
      int row = i / size.x();
      boolean last = i == box.count();
      String next =
          last ? NONE : blocks.apply(box.min().plus(i % size.x(), row / size.z(), row % size.z()));
      if (last || !next.equals(running)) {
        if (ids.putIfAbsent(running, palette.size()) == null) {
          palette.add(running);
        }
        writeVarint(runs, length);
        writeVarint(runs, ids.getOrDefault(running, 0));
        running = next;
        length = 0;
      }
    }
    return new Volume(
        new Encoded(size, palette, Base64.getEncoder().encodeToString(runs.toByteArray()), null));
  }

  public Pos size() {
    return encoded.size();
  }

  public List<String> palette() {
    return encoded.palette();
  }

  /** The state of a cell, counted from the lowest corner; {@link #NONE} outside the volume. */
  public String at(int x, int y, int z) {
    Pos size = size();
    if (x < 0 || y < 0 || z < 0 || x >= size.x() || y >= size.y() || z >= size.z()) {
      return NONE;
    }
    return states[runAt((y * size.z() + z) * size.x() + x)];
  }

  /**
   * Writes over a row with the states that run east from a cell, leaving what lies under {@link
   * #NONE}. It costs one search, where {@link #at} costs one for each cell.
   */
  public void overlay(String[] row, int x, int y, int z) {
    Pos size = size();
    int from = Math.max(0, -x);
    int to = Math.min(row.length, size.x() - x);
    if (from >= to || y < 0 || z < 0 || y >= size.y() || z >= size.z()) {
      return;
    }
    int first = (y * size.z() + z) * size.x() + x;
    for (int run = runAt(first + from); from < to; run++) {
      int end = Math.min(to, ends[run] - first);
      if (!states[run].isEmpty()) {
        Arrays.fill(row, from, end, states[run]);
      }
      from = end;
    }
  }

  private int runAt(int cell) {
    return runAt(cell, landmarks[cell / STRIDE]);
  }

  private int runAt(int cell, int earliest) {
    int run = earliest;
    while (ends[run] <= cell) {
      run++;
    }
    return run;
  }

  Encoded encoded() {
    return encoded;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Volume volume && encoded.equals(volume.encoded);
  }

  @Override
  public int hashCode() {
    return encoded.hashCode();
  }

  @Override
  public String toString() {
    return encoded.toString();
  }

  private static byte[] unpack(Encoded encoded, int cells) {
    byte[] bytes = Base64.getDecoder().decode(encoded.runs());
    if (!Boolean.TRUE.equals(encoded.deflated())) {
      return bytes;
    }
    int limit = Math.min(MAX_RUN_BYTES, MAX_BYTES_PER_CELL * cells);
    Inflater inflater = new Inflater(true);
    try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(bytes), inflater)) {
      byte[] runs = in.readNBytes(limit + 1);
      require(runs.length <= limit, "has runs that inflate too far");
      return runs;
    } catch (IOException e) {
      throw new IllegalArgumentException("a volume has runs that don't inflate", e);
    } finally {
      inflater.end();
    }
  }

  /** Reads up to 28 bits, which is more than any length or index needs. */
  private static int readVarint(ByteBuffer in) {
    int value = 0;
    for (int shift = 0; shift < 28 && in.hasRemaining(); shift += 7) {
      byte next = in.get();
      value |= (next & 0x7f) << shift;
      if (next >= 0) {
        return value;
      }
    }
    throw new IllegalArgumentException("a volume has a run that is cut short or too long");
  }

  private static void writeVarint(ByteArrayOutputStream out, int value) {
    int rest = value;
    for (; rest > 0x7f; rest >>= 7) {
      out.write(rest | 0x80);
    }
    out.write(rest);
  }

  private static void require(boolean holds, String fault) {
    if (!holds) {
      throw new IllegalArgumentException("a volume " + fault);
    }
  }
}
