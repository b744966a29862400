package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a server that has no sidecar. */
abstract class LoneServer {
  final MinestomRig rig = new MinestomRig();
  Path folder;

  @BeforeEach
  void start(@TempDir Path dataFolder) {
    folder = dataFolder;
    rig.start(folder);
  }

  @AfterEach
  void stop() {
    rig.stop();
  }

  void restart() {
    rig.stop();
    rig.start(folder);
  }

  String blockAt(int x, int y, int z) {
    return rig.blockAt(new Pos(x, y, z)).replace("minecraft:", "");
  }

  static Location at(double x, double y, double z, float yaw, float pitch) {
    return new Location("world", x, y, z, yaw, pitch);
  }
}
