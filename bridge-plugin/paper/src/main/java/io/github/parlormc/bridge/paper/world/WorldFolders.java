package io.github.parlormc.bridge.paper.world;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The server's worlds on disk. Any thread may use it, and all but {@link #names} may take long.
 *
 * @param home where worlds are made, beside the main one: the container before 26.1, and since then
 *     the main level's {@code dimensions/minecraft}
 * @param container where worlds lay before 26.1, and still do until a newer server loads them
 */
record WorldFolders(Path home, Path container) {
  /**
   * A file in a world that the bridge made, whose new chunks it therefore draws. It holds the
   * world's name, unless the world is kept.
   */
  private static final String OURS = "made-by-parlor";

  /** Ends the name of a folder while it is filled or emptied, so a crash leaves no half world. */
  private static final String PARTIAL = ".parlor-partial";

  /** A world has at least one of these, however new it is. */
  private static final List<String> SIGNS =
      List.of(OURS, "level.dat", "uid.dat", "region", "data/paper");

  /** What was built in a world. All the rest is its identity and its settings. */
  private static final List<String> CONTENTS = List.of("region", "entities", "poi");

  List<String> names() throws IOException {
    List<String> names = new ArrayList<>();
    for (Path parent : List.of(home, container)) {
      try (Stream<Path> folders = Files.list(parent)) {
        folders
            .filter(WorldFolders::isWorld)
            .map(folder -> folder.getFileName().toString())
            .filter(name -> !name.endsWith(PARTIAL))
            .forEach(names::add);
      }
    }
    return names;
  }

  @Nullable Path find(String name) {
    return Stream.of(home.resolve(name), container.resolve(name))
        .filter(WorldFolders::isWorld)
        .findFirst()
        .orElse(null);
  }

  /**
   * Makes a world's folder unless it has one, with a copy of what is built in {@code template}.
   *
   * @return whether the bridge made the world, now or earlier
   */
  boolean prepare(String name, @Nullable Path template, boolean keep) throws IOException {
    Path existing = find(name);
    if (existing != null) {
      return isOurs(existing);
    }
    Path folder = home.resolve(name);
    if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
      throw new IOException(folder + " is in the way and is no world; move it or use another name");
    }
    Path partial = home.resolve(name + PARTIAL);
    erase(partial);
    Files.createDirectory(partial);
    if (template != null) {
      // A whole level of 26.1 or later, as the game saves one, keeps its overworld further in.
      Path overworld = template.resolve("dimensions/minecraft/overworld");
      for (String part : CONTENTS) {
        copy(
            (Files.isDirectory(overworld) ? overworld : template).resolve(part),
            partial.resolve(part));
      }
    }
    Files.writeString(partial.resolve(OURS), keep ? "" : name);
    Files.move(partial, folder);
    return true;
  }

  boolean isTemporary(String name) {
    Path folder = find(name);
    try {
      return folder != null && Files.readString(folder.resolve(OURS)).equals(name);
    } catch (IOException e) {
      return false;
    }
  }

  /** Ends a world's being temporary. */
  void keep(String name) throws IOException {
    Path folder = find(name);
    if (folder != null && isTemporary(name)) {
      Files.writeString(folder.resolve(OURS), "");
    }
  }

  /** Leaves alone a folder of that name that is no world. */
  void delete(String name) throws IOException {
    for (Path parent : List.of(home, container)) {
      Path partial = parent.resolve(name + PARTIAL);
      erase(partial);
      if (isWorld(parent.resolve(name))) {
        erase(Files.move(parent.resolve(name), partial));
      }
    }
  }

  /** Whether the bridge made the world in a folder. */
  static boolean isOurs(Path folder) {
    return Files.exists(folder.resolve(OURS));
  }

  private static boolean isWorld(Path folder) {
    return SIGNS.stream().map(folder::resolve).anyMatch(Files::exists);
  }

  private static void copy(Path from, Path to) throws IOException {
    if (Files.isDirectory(from)) {
      Files.createDirectory(to);
      try (Stream<Path> files = Files.list(from)) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          Files.copy(file, to.resolve(file.getFileName()));
        }
      }
    }
  }

  /** Removes a link, and not what it leads to. */
  private static void erase(Path folder) throws IOException {
    if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
      try (Stream<Path> paths = Files.walk(folder)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
  }
}
