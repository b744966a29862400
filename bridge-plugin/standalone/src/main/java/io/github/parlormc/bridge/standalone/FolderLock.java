package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.standalone.vanilla.RefusedException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Keeps a second server out of a data folder. The system lets go of it when the process dies. */
final class FolderLock implements AutoCloseable {
  private final FileChannel file;

  FolderLock(Path folder) {
    try {
      Files.createDirectories(folder);
      file =
          FileChannel.open(
              folder.resolve("server.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (file.tryLock() == null) {
        file.close();
        throw new RefusedException(
            "another server is using "
                + folder
                + "; stop it, or choose another folder with --data");
      }
    } catch (IOException e) {
      throw new RefusedException(
          folder + " is not a folder that can be written to; choose another with --data");
    }
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
