package io.github.parlormc.bridge.launch;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** The sidecars in a jar, as {@code sidecar/<platform>/parlor}, and the one that is unpacked. */
final class Bundle implements Binary {
  private final ClassLoader jar;
  private final Platform platform;
  private final Path file;
  private boolean current;

  Bundle(ClassLoader jar, Platform platform, Path folder) {
    this.jar = jar;
    this.platform = platform;
    file = folder.resolve("bin").resolve(platform.binaryName()).toAbsolutePath();
  }

  /** Empty for the thin jar. */
  List<Platform> platforms() {
    return Platform.RELEASED.stream().filter(one -> jar.getResource(entry(one)) != null).toList();
  }

  /** Reads the jar only once, as the owner may put the next version in its place meanwhile. */
  @Override
  public Path prepare() throws Unusable {
    if (!current || !Files.exists(file)) {
      unpack();
      current = true;
    }
    // An upload by FTP, or a restored backup, may have lost the mode.
    boolean unused = file.toFile().setExecutable(true);
    if (!Files.isExecutable(file)) {
      throw new Unusable(
          ("%s forbids running programs, as a folder that is mounted noexec does. Copy %s to a"
                  + " folder that allows it, and set \"sidecar\" in %s to the copy; or run the"
                  + " sidecar elsewhere, and set \"sidecar=none\"")
              .formatted(file.getParent(), file.getFileName(), LaunchSettings.FILE));
    }
    return file;
  }

  private void unpack() throws Unusable {
    try (InputStream packed = jar.getResourceAsStream(entry(platform))) {
      if (packed == null) {
        throw wrongPlatform();
      }
      byte[] program = packed.readAllBytes();
      if (!Files.isRegularFile(file) || !Arrays.equals(program, Files.readAllBytes(file))) {
        // A rename, because the last server's sidecar may still be running from the old file.
        Path fresh = Files.createDirectories(file.getParent()).resolve("parlor.new");
        Files.move(Files.write(fresh, program), file, ATOMIC_MOVE);
      }
    } catch (IOException e) {
      throw new Unusable(
          "it can't be unpacked to %s (%s). Make room there, and let the server's user write there"
              .formatted(file, e));
    }
  }

  private Unusable wrongPlatform() {
    String remedy =
        Platform.RELEASED.contains(platform)
            ? "Replace it with a jar for %s, such as parlor-bridge-%1$s.jar".formatted(platform)
            : "Build the sidecar for it with Go, and set \"sidecar\" in %s to that file"
                .formatted(LaunchSettings.FILE);
    return new Unusable(
        "this jar is for %s, and this machine is %s. %s"
            .formatted(
                platforms().stream().map(Platform::toString).collect(joining(", ")),
                platform,
                remedy));
  }

  private static String entry(Platform platform) {
    return "sidecar/" + platform + "/" + platform.binaryName();
  }
}
