package io.github.parlormc.bridge.launch;

import java.nio.file.Files;
import java.nio.file.Path;

/** A program that the owner has put somewhere. */
record OwnBinary(Path file) implements Binary {
  @Override
  public Path prepare() throws Unusable {
    if (!Files.isRegularFile(file)) {
      throw new Unusable(
          "there is no file %s. Put the sidecar there, or correct \"sidecar\" in %s"
              .formatted(file, LaunchSettings.FILE));
    }
    if (!Files.isExecutable(file)) {
      throw new Unusable(
          "%s may not be run. Give it \"chmod +x\", or move it out of a folder that is mounted noexec"
              .formatted(file));
    }
    return file;
  }
}
