package io.github.parlormc.bridge.paper;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.contract.PlaceholderContract;
import io.github.parlormc.bridge.wire.Part;
import java.io.File;
import java.lang.reflect.Field;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import me.clip.placeholderapi.PlaceholderAPI;
import me.clip.placeholderapi.PlaceholderAPIPlugin;
import me.clip.placeholderapi.configuration.PlaceholderAPIConfig;
import me.clip.placeholderapi.expansion.manager.LocalExpansionManager;
import org.bukkit.OfflinePlayer;
import org.bukkit.plugin.PluginDescriptionFile;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.mockbukkit.mockbukkit.MockBukkit;
import org.objenesis.ObjenesisStd;

/** The expansion in PlaceholderAPI's own registry, asked through its own replacer. */
class PaperPlaceholderContractTest extends PlaceholderContract<PaperRig> {
  @Override
  protected PaperRig newRig() {
    PaperRig made = new PaperRig();
    try {
      install(made.server, folder.resolve("PlaceholderAPI").toFile());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("PlaceholderAPI's main class has changed", e);
    }
    return made;
  }

  @Override
  protected String parse(@Nullable String player, String text) {
    return PlaceholderAPI.setPlaceholders(
        player == null ? null : rig.server.getPlayerExact(player), text);
  }

  @Test
  void theExpansionOutlastsPlaceholderApisReloadAndGoesWithParlor() {
    sidecar.put("all", new Part.Placeholders(null, Map.of("darts_queue", "2")));

    PlaceholderAPIPlugin.getInstance().getLocalExpansionManager().kill();
    assertThat(parse(null, "%parlor_darts_queue%")).isEqualTo("2");

    rig.stop();
    assertThat(PlaceholderAPI.getRegisteredIdentifiers()).isEmpty();
  }

  @Test
  void anotherThreadNeverSeesAGapWhileAValueChanges() throws InterruptedException {
    UUID id = UUID.randomUUID();
    OfflinePlayer player = rig.server.getOfflinePlayer(id);
    sidecar.put("all", new Part.Placeholders(null, Map.of("darts_wins", "")));
    sidecar.put("own", new Part.Placeholders(id, Map.of("darts_wins", "0")));
    Set<String> answers = ConcurrentHashMap.newKeySet();
    AtomicBoolean done = new AtomicBoolean();
    Thread scoreboard =
        Thread.ofPlatform()
            .daemon()
            .start(
                () -> {
                  while (!done.get()) {
                    answers.add(PlaceholderAPI.setPlaceholders(player, "%parlor_darts_wins%"));
                  }
                });

    try {
      for (int wins = 1; wins <= 20; wins++) {
        String value = Integer.toString(wins);
        sidecar.put("own", new Part.Placeholders(id, Map.of("darts_wins", value)));
        await("the value " + value, () -> answers.contains(value));
      }
    } finally {
      done.set(true);
      scoreboard.join();
    }

    assertThat(answers).allMatch(answer -> answer.matches("\\d+"));
  }

  /**
   * Never give this plugin to the server: its onLoad and onEnable go online, for a list of malware,
   * statistics, updates and its cloud. So it is made without them, and the server gets its name.
   */
  @SuppressWarnings("deprecation") // Only this overload of init can set the data folder.
  private static void install(RigServer server, File folder) throws ReflectiveOperationException {
    PlaceholderAPIPlugin plugin = new ObjenesisStd().newInstance(PlaceholderAPIPlugin.class);
    Class<?> type = plugin.getClass();
    PluginDescriptionFile description =
        new PluginDescriptionFile("PlaceholderAPI", "test", type.getName());
    plugin.init(
        server,
        description,
        folder,
        new File(folder, "unused.jar"),
        type.getClassLoader(),
        description,
        server.getLogger());
    plugin.getConfig().set("cloud_enabled", false);
    set(plugin, "instance", plugin);
    set(plugin, "config", new PlaceholderAPIConfig(plugin));
    set(plugin, "localExpansionManager", new LocalExpansionManager(plugin));
    MockBukkit.createMockPlugin(description.getName());
  }

  private static void set(PlaceholderAPIPlugin plugin, String name, Object value)
      throws ReflectiveOperationException {
    Field field = PlaceholderAPIPlugin.class.getDeclaredField(name);
    field.setAccessible(true);
    field.set(plugin, value);
  }
}
