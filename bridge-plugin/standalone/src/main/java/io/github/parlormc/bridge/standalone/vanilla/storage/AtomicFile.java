package io.github.parlormc.bridge.standalone.vanilla.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Writes files that a crash leaves either as they were or whole. */
public final class AtomicFile {
  private AtomicFile() {}

  /** Blocks until the text is on disk. Only one thread may write to a path. */
  public static void write(Path path, String text) {
    Path draft = path.resolveSibling(path.getFileName() + ".new");
    try {
      Files.createDirectories(path.toAbsolutePath().getParent());
      try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
        out.write(text.getBytes(UTF_8));
        out.getFD().sync();
      }
      Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new UncheckedIOException(path + " can't be written", e);
    }
  }
}
