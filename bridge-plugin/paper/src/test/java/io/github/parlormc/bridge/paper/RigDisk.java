package io.github.parlormc.bridge.paper;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.parlormc.bridge.geometry.Pos;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.zip.GZIPOutputStream;

/** Worlds' folders as Paper lays them out. A world's blocks are in one file, a line for each. */
record RigDisk(Path container, Layout layout) {
  enum Layout {
    /** Before 26.1. */
    SIDE_BY_SIDE,
    DIMENSIONS
  }

  static final String MAIN = "world";
  private static final String REGION = "region/blocks.txt";

  Path folderOf(String name) {
    return layout == Layout.SIDE_BY_SIDE
        ? container.resolve(name)
        : container.resolve(
            "world/dimensions/minecraft/" + (name.equals(MAIN) ? "overworld" : name));
  }

  /** Does to the disk what loading a world does, and returns the id that the world has there. */
  String open(String name) {
    Path folder = folderOf(name);
    Path identity =
        folder.resolve(layout == Layout.SIDE_BY_SIDE ? "uid.dat" : "data/paper/metadata.dat");
    if (name.equals(MAIN)) {
      write(container.resolve("world/level.dat"), List.of());
      players().toFile().mkdirs();
    }
    if (!Files.exists(identity)) {
      write(identity, List.of(UUID.randomUUID().toString()));
    }
    return read(identity).getFirst();
  }

  Path players() {
    return container.resolve(
        layout == Layout.SIDE_BY_SIDE ? "world/playerdata" : "world/players/data");
  }

  /** NBT holds strings as they are, so plain text does for it. */
  void savePlayer(UUID id, String contents) {
    try (OutputStream file = Files.newOutputStream(players().resolve(id + ".dat"));
        OutputStream packed = new GZIPOutputStream(file)) {
      packed.write(contents.getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Map<Pos, String> load(String name) {
    Map<Pos, String> blocks = new HashMap<>();
    for (String line : read(folderOf(name).resolve(REGION))) {
      List<String> words = List.of(line.split(" ", -1));
      List<Integer> at = words.stream().limit(3).map(Integer::valueOf).toList();
      blocks.put(new Pos(at.get(0), at.get(1), at.get(2)), words.getLast());
    }
    return blocks;
  }

  static void save(Path folder, Map<Pos, String> blocks) {
    List<String> lines = new ArrayList<>();
    blocks.forEach((at, state) -> lines.add(at.x() + " " + at.y() + " " + at.z() + " " + state));
    write(folder.resolve(REGION), lines);
  }

  static void write(Path file, List<String> lines) {
    try {
      Files.createDirectories(file.getParent());
      Files.write(file, lines);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<String> read(Path file) {
    try {
      return Files.exists(file) ? Files.readAllLines(file) : List.of();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
