package io.github.parlormc.bridge.launch;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A system and a processor, by the names that Go gives them. */
record Platform(String os, String arch) {
  /** Those that a release has a sidecar for. */
  static final List<Platform> RELEASED =
      Stream.of("linux", "darwin", "windows")
          .flatMap(os -> Stream.of(new Platform(os, "amd64"), new Platform(os, "arm64")))
          .toList();

  static Platform current() {
    return fromJava(System.getProperty("os.name"), System.getProperty("os.arch"));
  }

  static Platform fromJava(String osName, String osArch) {
    String os = osName.toLowerCase(Locale.ROOT).split(" ", 2)[0];
    return new Platform(
        os.equals("mac") ? "darwin" : os,
        switch (osArch) {
          case "x86_64" -> "amd64";
          case "aarch64" -> "arm64";
          default -> osArch;
        });
  }

  String binaryName() {
    return os.equals("windows") ? "parlor.exe" : "parlor";
  }

  @Override
  public String toString() {
    return os + "-" + arch;
  }
}
