package io.github.parlormc.bridge.launch;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/** Chooses the sidecar that a server runs. */
public final class Sidecars {
  private final ClassLoader jar;
  private final Path folder;
  private final Logger log;

  public Sidecars(ClassLoader jar, Path folder, Logger log) {
    this.jar = jar;
    this.folder = folder;
    this.log = log;
  }

  /** The one that the data folder's setting names, not yet started, or null for none. */
  public @Nullable SidecarProcess configured() {
    try {
      return named(LaunchSettings.sidecar(folder), folder);
    } catch (IOException | InvalidPathException e) {
      String problem =
          "%s can't be used (%s). Correct or delete it, and restart the server"
              .formatted(folder.resolve(LaunchSettings.FILE), e.getMessage());
      return process(
          () -> {
            throw new Binary.Unusable(problem);
          });
    }
  }

  /**
   * As {@link #configured}, by a value of the setting.
   *
   * @param base where a relative path starts from
   */
  public @Nullable SidecarProcess named(String choice, Path base) {
    if (choice.equals(LaunchSettings.NONE)) {
      return null;
    }
    if (!choice.equals(LaunchSettings.BUNDLED)) {
      return process(new OwnBinary(base.resolve(choice).toAbsolutePath()));
    }
    Platform platform = Platform.current();
    Bundle bundle = new Bundle(jar, platform, folder);
    if (bundle.platforms().isEmpty()) {
      log.info(
          "This jar has no sidecar in it, so it waits for one that you run. One that has is named"
              + " like parlor-bridge-{}.jar",
          platform);
      return null;
    }
    return process(bundle);
  }

  private SidecarProcess process(Binary binary) {
    return new SidecarProcess(binary, folder, log);
  }
}
