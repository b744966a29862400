package io.github.parlormc.bridge.paper;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;

/** Runs once the plugin's jar has been built. */
class JarIT {
  @Test
  void theManifestSparesTheServerARemapping() throws IOException {
    try (JarFile jar = new JarFile(System.getProperty("parlor.jar"))) {
      assertThat(jar.getManifest().getMainAttributes().getValue("paperweight-mappings-namespace"))
          .isEqualTo("mojang");
    }
  }
}
