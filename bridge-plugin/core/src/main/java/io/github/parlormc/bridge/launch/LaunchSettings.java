package io.github.parlormc.bridge.launch;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;

/** The bridge's one setting. It can't be in config.yml, which the sidecar reads. */
final class LaunchSettings {
  static final String FILE = "bridge.properties";
  static final String BUNDLED = "bundled";
  static final String NONE = "none";

  private static final String KEY = "sidecar";
  private static final String DEFAULTS =
      """
      # Which sidecar the server starts and keeps running. Read when the server starts.
      #   bundled   the one in the jar, if it has one
      #   none      you run the sidecar yourself
      #   a path    a binary of your own; a relative path starts from this folder
      sidecar=bundled
      """;

  private LaunchSettings() {}

  /** Reads the setting, and writes the file if there is none. */
  static String sidecar(Path folder) throws IOException {
    Path file = folder.resolve(FILE);
    if (!Files.exists(file)) {
      Files.writeString(file, DEFAULTS);
    }
    Properties settings = new Properties();
    // A backslash is part of a Windows path, and Notepad may have added a byte order mark.
    settings.load(
        new StringReader(Files.readString(file).replace("\\", "\\\\").replace("\uFEFF", "")));
    for (String key : settings.stringPropertyNames()) {
      if (!key.equals(KEY)) {
        throw new IOException("\"%s\" is no setting; the only one is \"%s\"".formatted(key, KEY));
      }
    }
    String value = settings.getProperty(KEY, "").strip();
    return value.isEmpty() ? BUNDLED : value;
  }
}
