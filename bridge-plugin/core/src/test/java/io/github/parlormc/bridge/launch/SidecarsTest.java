package io.github.parlormc.bridge.launch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
@DisabledOnOs(OS.WINDOWS)
class SidecarsTest {
  private static final Platform HERE = Platform.current();

  private final RecordingLog log = new RecordingLog();
  private Path jars;
  private Path folder;

  @BeforeEach
  void useFolder(@TempDir Path temporary) throws IOException {
    jars = temporary;
    folder = Files.createDirectory(temporary.resolve("my data"));
  }

  @Test
  void anotherJarBringsItsOwnSidecarAndKeepsTheData() throws Exception {
    Path saved = Files.writeString(folder.resolve("config.yml"), "mine");

    assertThat(firstWords(jar(HERE, "one"))).isEqualTo("INFO: one");
    assertThat(firstWords(jar(HERE, "two"))).isEqualTo("INFO: two");

    assertThat(saved).hasContent("mine");
    assertThat(folder.resolve("bin").toFile().list()).containsExactly("parlor");
    assertThat(folder.resolve(LaunchSettings.FILE)).content().endsWith("sidecar=bundled\n");
  }

  @Test
  void anUnpackedSidecarThatIsDamagedIsMended() throws Exception {
    ClassLoader jar = jar(HERE, "whole");
    firstWords(jar);
    Path unpacked = folder.resolve("bin/parlor");

    Files.setPosixFilePermissions(unpacked, PosixFilePermissions.fromString("rw-------"));
    assertThat(firstWords(jar)).isEqualTo("INFO: whole");

    Files.writeString(unpacked, "#!/bin");
    assertThat(firstWords(jar)).isEqualTo("INFO: whole");
  }

  @Test
  void aJarForAnotherPlatformNamesTheRightOne() throws Exception {
    assertThat(firstWords(jar(new Platform("windows", "arm64"), "never")))
        .startsWith("ERROR")
        .contains("this jar is for windows-arm64", "parlor-bridge-" + HERE + ".jar");
  }

  @Test
  void aPlatformWithoutAReleaseIsToldToBuildOne() throws Exception {
    Bundle bundle = new Bundle(jar(HERE, "never"), Platform.fromJava("FreeBSD", "amd64"), folder);

    assertThatThrownBy(bundle::prepare).hasMessageContainingAll("freebsd-amd64", "Build");
  }

  @Test
  void aFolderThatForbidsExecutionIsExplained() throws Exception {
    Path memory = Path.of("/dev/shm");
    assumeTrue(Files.isWritable(memory), "there is no /dev/shm");
    Path bin = Files.createTempDirectory(memory, "parlor");
    Path probe = Files.createFile(bin.resolve("parlor"));
    try {
      assumeTrue(
          probe.toFile().setExecutable(true) && !Files.isExecutable(probe),
          "/dev/shm is not mounted noexec");
      Files.createSymbolicLink(folder.resolve("bin"), bin);

      assertThat(firstWords(jar(HERE, "never"))).contains("noexec", "Copy parlor", "sidecar=none");
    } finally {
      Files.delete(probe);
      Files.delete(bin);
    }
  }

  @Test
  void aFolderThatCannotBeWrittenIsExplained() throws Exception {
    Files.createFile(folder.resolve("bin"));

    assertThat(firstWords(jar(HERE, "never"))).contains("can't be unpacked to", "write there");
  }

  @Test
  void theSettingPointsAtAnotherBinary() throws Exception {
    Path own = Files.writeString(folder.resolve("my\\games"), script("mine"));
    setting("\uFEFFsidecar = my\\games ");
    ClassLoader jar = jar(HERE, "stock");
    assertThat(firstWords(jar)).contains(own.toString(), "chmod +x");

    Files.setPosixFilePermissions(own, PosixFilePermissions.fromString("rwx------"));
    assertThat(firstWords(jar)).isEqualTo("INFO: mine");

    Files.delete(own);
    assertThat(firstWords(jar)).contains("there is no file " + own, LaunchSettings.FILE);
    assertThat(folder.resolve("bin")).doesNotExist();
  }

  @Test
  void theThinJarAndTheSettingNoneStartNothing() throws Exception {
    assertThat(new Sidecars(getClass().getClassLoader(), folder, log).configured()).isNull();
    assertThat(log.lines).singleElement().asString().contains("no sidecar in it");

    setting("sidecar=none");
    assertThat(new Sidecars(jar(HERE, "never"), folder, log).configured()).isNull();
  }

  @Test
  void aMisspeltSettingIsNotTakenForTheDefault() throws Exception {
    setting("sidcar=none");

    assertThat(firstWords(jar(HERE, "never"))).contains("\"sidcar\" is no setting", "restart");
  }

  @ParameterizedTest
  @CsvSource({
    "Linux, amd64, linux-amd64, parlor",
    "Linux, aarch64, linux-arm64, parlor",
    "Mac OS X, x86_64, darwin-amd64, parlor",
    "Mac OS X, aarch64, darwin-arm64, parlor",
    "Windows Server 2022, amd64, windows-amd64, parlor.exe",
    "Windows 11, aarch64, windows-arm64, parlor.exe"
  })
  void javasNamesBecomeThoseOfARelease(String os, String arch, String name, String binary) {
    Platform platform = Platform.fromJava(os, arch);

    assertThat(platform).hasToString(name).isIn(Platform.RELEASED);
    assertThat(platform.binaryName()).isEqualTo(binary);
  }

  /** Starts and stops a server's sidecar, and returns its first line or the reason for none. */
  private String firstWords(ClassLoader jar) throws InterruptedException {
    log.lines.clear();
    try (SidecarProcess sidecar = requireNonNull(new Sidecars(jar, folder, log).configured())) {
      sidecar.start();
      while (log.lines.stream().allMatch(line -> line.contains("Started the sidecar"))) {
        Thread.sleep(5);
      }
      return log.lines.getLast();
    }
  }

  private void setting(String line) throws IOException {
    Files.writeString(folder.resolve(LaunchSettings.FILE), line);
  }

  private ClassLoader jar(Platform platform, String words) throws IOException {
    Path file = Files.createTempFile(jars, "parlor", ".jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      zip.putNextEntry(new ZipEntry("sidecar/" + platform + "/" + platform.binaryName()));
      zip.write(script(words).getBytes(UTF_8));
    }
    return new URLClassLoader(new URL[] {file.toUri().toURL()}, null);
  }

  private static String script(String words) {
    return "#!/bin/sh\necho INFO " + words + "\nread line\n";
  }
}
