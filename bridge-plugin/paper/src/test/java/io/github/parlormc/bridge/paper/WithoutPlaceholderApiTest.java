package io.github.parlormc.bridge.paper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URL;
import java.net.URLClassLoader;
import org.junit.jupiter.api.Test;

/** PlaceholderAPI is a soft dependency. */
class WithoutPlaceholderApiTest extends PaperFixture {
  @Test
  void theSidecarIsAskedForNoPlaceholders() {
    assertThat(sidecar.hello().placeholders()).isFalse();
  }

  @Test
  void thePluginLinksWithoutItsClasses() throws Exception {
    String own = ParlorPlugin.class.getPackageName();
    ClassLoader server =
        new ClassLoader(getClass().getClassLoader()) {
          @Override
          protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (name.startsWith("me.clip.") || name.startsWith(own)) {
              throw new ClassNotFoundException(name);
            }
            return super.loadClass(name, resolve);
          }
        };
    URL[] classes = {ParlorPlugin.class.getProtectionDomain().getCodeSource().getLocation()};

    try (URLClassLoader plugin = new URLClassLoader(classes, server)) {
      for (Class<?> each : new Class<?>[] {ParlorPlugin.class, PaperHost.class}) {
        Class<?> linked = Class.forName(each.getName(), true, plugin);
        assertThat(linked.getClassLoader()).isSameAs(plugin);
        assertThat(linked.getDeclaredMethods()).isNotEmpty();
        assertThat(linked.getDeclaredFields()).isNotEmpty();
      }
      assertThatThrownBy(() -> Class.forName(ParlorExpansion.class.getName(), true, plugin))
          .isInstanceOf(NoClassDefFoundError.class);
    }
  }
}
