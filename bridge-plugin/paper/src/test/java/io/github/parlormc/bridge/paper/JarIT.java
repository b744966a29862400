package io.github.parlormc.bridge.paper;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.jar.JarEntry;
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

  @Test
  void theNbtLibraryNeedsNothingFromTheServer() throws Exception {
    URL[] jar = {Path.of(System.getProperty("parlor.jar")).toUri().toURL()};
    try (URLClassLoader alone = new URLClassLoader(jar, ClassLoader.getPlatformClassLoader())) {
      Class<?> compound = alone.loadClass("io.github.parlormc.bridge.shaded.nbt.CompoundBinaryTag");

      assertThat(compound.getMethod("empty").invoke(null).toString()).contains("CompoundBinaryTag");
    }
  }

  @Test
  void noClassShadowsTheServersAdventure() throws IOException {
    try (JarFile jar = new JarFile(System.getProperty("parlor.jar"))) {
      assertThat(jar.stream().map(JarEntry::getName).filter(name -> name.endsWith(".class")))
          .isNotEmpty()
          .allMatch(name -> name.startsWith("io/github/parlormc/"));
    }
  }
}
