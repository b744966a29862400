package io.github.parlormc.bridge.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.Callable;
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
class SidecarProcessTest {
  private final RecordingLog log = new RecordingLog();
  private Path folder;

  @BeforeEach
  void useFolder(@TempDir Path temporary) throws IOException {
    folder = Files.createDirectory(temporary.resolve("my data"));
    Files.createFile(folder.resolve("notes"));
  }

  @Test
  void aSidecarThatDiesIsStartedAgainAndOneThatIsStoppedEndsCleanly() throws Exception {
    try (SidecarProcess sidecar =
        sidecar("echo $$ >> \"$3/notes\"; read line; echo \"$1 $2 $4 ended\" >> \"$3/notes\"")) {
      sidecar.start();
      awaitNotes(1);

      ProcessHandle.of(Long.parseLong(notes().getFirst())).orElseThrow().destroyForcibly();

      awaitNotes(2);
      assertThat(sidecar.isMisconfigured()).isFalse();
    }

    assertThat(notes()).hasSize(3).last().isEqualTo("serve --data --supervised ended");
    assertThat(ProcessHandle.of(Long.parseLong(notes().get(1)))).isEmpty();
  }

  @Test
  void aSidecarStartsOnceItsOwnerHasPutThingsRight() throws Exception {
    try (SidecarProcess sidecar =
        sidecar("[ -e \"$3/mended\" ] || exit 78; echo up >> \"$3/notes\"; read line")) {
      sidecar.start();
      await(sidecar::isMisconfigured);

      Files.createFile(folder.resolve("mended"));

      awaitNotes(1);
      await(() -> !sidecar.isMisconfigured());
    }
  }

  @Test
  void aFailureToStartIsLoggedOnceHoweverOftenItIsTried() throws Exception {
    try (SidecarProcess sidecar = sidecar("echo bad config; echo try >> \"$3/notes\"; exit 78")) {
      sidecar.start();
      awaitNotes(3);
    }

    assertThat(log.lines).hasSize(2).last().isEqualTo("ERROR: bad config");
  }

  @Test
  void linesKeepTheirLevelAndTheirBraces() throws Exception {
    try (SidecarProcess sidecar = sidecar("echo INFO a {}; echo WARN b; echo ERROR c; read line")) {
      sidecar.start();
      await(() -> log.lines.size() == 4);
    }

    assertThat(log.lines).endsWith("INFO: a {}", "WARN: b", "ERROR: c");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{url: a, builtin: a} | false",
        "{url: b, builtin: a} | true",
        "{url: b} | true",
        "{url | true"
      })
  void theLastSidecarsAddressGoesAndAnOwnersStays(String json, boolean stays) throws Exception {
    Path link = Files.writeString(folder.resolve("link.json"), json);
    try (SidecarProcess sidecar = sidecar("read line")) {
      sidecar.start();

      assertThat(Files.exists(link)).isEqualTo(stays);
    }
  }

  private SidecarProcess sidecar(String script) throws IOException {
    Path binary = Files.writeString(folder.resolve("parlor"), "#!/bin/sh\n" + script + "\n");
    Files.setPosixFilePermissions(binary, PosixFilePermissions.fromString("rwx------"));
    return new SidecarProcess(new OwnBinary(binary), folder, log);
  }

  private List<String> notes() throws IOException {
    return Files.readAllLines(folder.resolve("notes"));
  }

  private void awaitNotes(int count) throws Exception {
    await(() -> notes().size() >= count);
  }

  private static void await(Callable<Boolean> condition) throws Exception {
    while (!condition.call()) {
      Thread.sleep(5);
    }
  }
}
