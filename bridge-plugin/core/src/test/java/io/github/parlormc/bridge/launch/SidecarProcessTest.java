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
import org.slf4j.helpers.NOPLogger;

@Timeout(60)
@DisabledOnOs(OS.WINDOWS)
class SidecarProcessTest {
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
  void aMissingBinaryIsTheOwnersToPutRight() throws Exception {
    try (SidecarProcess sidecar =
        new SidecarProcess(folder.resolve("absent"), folder, NOPLogger.NOP_LOGGER)) {
      sidecar.start();

      await(sidecar::isMisconfigured);
    }
  }

  private SidecarProcess sidecar(String script) throws IOException {
    Path binary = Files.writeString(folder.resolve("parlor"), "#!/bin/sh\n" + script + "\n");
    Files.setPosixFilePermissions(binary, PosixFilePermissions.fromString("rwx------"));
    return new SidecarProcess(binary, folder, NOPLogger.NOP_LOGGER);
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
