package io.github.parlormc.bridge.standalone.vanilla.world;

import io.github.parlormc.bridge.standalone.vanilla.storage.AtomicFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The folder that has a folder for each world. But for its id and its being temporary, a world is
 * changed only on the disk's thread.
 */
record WorldFolders(Path root) {
  /** A file in a world that is not to be kept, which holds the name that it was made under. */
  private static final String TEMPORARY = "temporary";

  Path of(String world) {
    if (!World.NAME.matcher(world).matches()) {
      throw new IllegalArgumentException("a world's name must be of a-z, 0-9, '-' and '_'");
    }
    return root.resolve(world);
  }

  /**
   * Reads the id that a world's folder has, as Paper's has uid.dat, and gives it one if need be.
   */
  String identify(String world) {
    Path file = of(world).resolve("uid");
    try {
      if (!Files.exists(file)) {
        AtomicFile.write(file, UUID.randomUUID() + "\n");
      }
      return Files.readString(file).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(file + " can't be read", e);
    }
  }

  List<String> names() {
    if (!Files.isDirectory(root)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(root)) {
      return entries
          .filter(Files::isDirectory)
          .map(folder -> folder.getFileName().toString())
          .filter(name -> !name.startsWith("."))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(root + " can't be read", e);
    }
  }

  /**
   * Makes a folder that is missing, whole or not at all, with a template's chunks if it has any.
   */
  void create(String world, @Nullable String template, boolean keep) {
    Path folder = of(world);
    if (Files.isDirectory(folder)) {
      return;
    }
    Path draft = root.resolve("." + world);
    try {
      erase(draft);
      Path regions = Files.createDirectories(RegionFiles.in(draft));
      if (template != null && Files.isDirectory(RegionFiles.in(of(template)))) {
        try (DirectoryStream<Path> files =
            Files.newDirectoryStream(RegionFiles.in(of(template)), "*.mca")) {
          for (Path file : files) {
            Files.copy(file, regions.resolve(file.getFileName()));
          }
        }
      }
      if (!keep) {
        Files.writeString(draft.resolve(TEMPORARY), world);
      }
      Files.move(draft, folder, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new UncheckedIOException(folder + " can't be made", e);
    }
  }

  boolean isTemporary(String world) {
    try {
      return Files.readString(of(world).resolve(TEMPORARY)).equals(world);
    } catch (IOException e) {
      return false;
    }
  }

  /** Ends a world's being temporary. */
  void keep(String world) {
    Path file = of(world).resolve(TEMPORARY);
    try {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      throw new UncheckedIOException(file + " can't be deleted", e);
    }
  }

  void delete(String world) {
    try {
      erase(of(world));
    } catch (IOException e) {
      throw new UncheckedIOException(of(world) + " can't be deleted", e);
    }
  }

  private static void erase(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> tree = Files.walk(folder)) {
        for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
  }
}
