package io.github.parlormc.bridge.paper;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.WorldCreator;
import org.bukkit.command.BlockCommandSender;
import org.bukkit.command.CommandSender;
import org.bukkit.configuration.file.YamlConfiguration;
import org.bukkit.entity.Entity;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.world.WorldInitEvent;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.structure.StructureManager;
import org.jspecify.annotations.Nullable;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.command.ConsoleCommandSenderMock;
import org.mockbukkit.mockbukkit.inventory.ChestInventoryMock;
import org.mockbukkit.mockbukkit.inventory.InventoryMock;
import org.mockbukkit.mockbukkit.scoreboard.ScoreboardManagerMock;

/** The mock server, with worlds on disk, selectors, and a console whose lines can be watched. */
@SuppressWarnings("unchecked") // Inherited from the mock's ban lists.
final class RigServer extends ServerMock {
  final List<String> consoleLines = new ArrayList<>();

  /** Whether all worlds have the main one's clock, as {@code time.affects-all-worlds} makes it. */
  boolean oneClock;

  final YamlConfiguration spigotYml = new YamlConfiguration();

  private final Map<String, String> identities = new HashMap<>();
  private @Nullable ConsoleCommandSenderMock console;
  private @Nullable RigDisk disk;
  private @Nullable RigEntities entities;
  private final StructureManager structures = RigStructures.manager();
  private final ScoreboardManagerMock scoreboards =
      new ScoreboardManagerMock() {
        @Override
        public RigBoard getNewScoreboard() {
          return new RigBoard();
        }
      };

  static String plain(Component text) {
    return PlainTextComponentSerializer.plainText().serialize(text);
  }

  void mount(RigDisk mounted) {
    disk = mounted;
    mounted.open(RigDisk.MAIN);
  }

  RigDisk disk() {
    return requireNonNull(disk);
  }

  @Override
  @SuppressWarnings({"deprecation", "removal"})
  public Server.Spigot spigot() {
    return new Server.Spigot() {
      @Override
      public YamlConfiguration getConfig() {
        return spigotYml;
      }
    };
  }

  @Override
  public File getWorldContainer() {
    return disk().container().toFile();
  }

  /** Refuses a world that has the id of another, as Paper does while both are loaded. */
  @Override
  public @Nullable World createWorld(WorldCreator creator) {
    RigPluginWorld world = new RigPluginWorld(this, creator);
    if (!identities
        .computeIfAbsent(world.identity, id -> world.getName())
        .equals(world.getName())) {
      return null;
    }
    addWorld(world);
    new WorldInitEvent(world).callEvent();
    return world;
  }

  @Override
  public boolean unloadWorld(World world, boolean save) {
    if (save) {
      world.save();
    }
    return super.unloadWorld(world, save);
  }

  @Override
  public ScoreboardManagerMock getScoreboardManager() {
    return scoreboards;
  }

  @Override
  @SuppressWarnings("deprecation") // Entities are written down through it.
  public RigEntities getUnsafe() {
    if (entities == null) {
      entities = new RigEntities(this);
    }
    return entities;
  }

  @Override
  public StructureManager getStructureManager() {
    return structures;
  }

  /** As in Minecraft, only a distance keeps {@code @p} to the sender's world. */
  @Override
  public List<Entity> selectEntities(CommandSender sender, String selector) {
    org.bukkit.Location from =
        switch (sender) {
          case BlockCommandSender block -> block.getBlock().getLocation();
          case Entity entity -> entity.getLocation();
          default -> getWorlds().getFirst().getSpawnLocation();
        };
    Stream<Entity> nearestFirst =
        getOnlinePlayers().stream()
            .map(Entity.class::cast)
            .sorted(
                Comparator.comparingDouble(
                    p -> p.getLocation().toVector().distance(from.toVector())));
    return switch (selector) {
      case "@a" -> nearestFirst.toList();
      case "@p" -> nearestFirst.limit(1).toList();
      case "@p[distance=0..]", "@p[distance=0..,limit=1]" ->
          nearestFirst.filter(p -> p.getWorld().equals(from.getWorld())).limit(1).toList();
      default -> throw new IllegalArgumentException("Could not parse selector: " + selector);
    };
  }

  @Override
  public ConsoleCommandSenderMock getConsoleSender() {
    if (console == null) {
      console =
          new ConsoleCommandSenderMock() {
            @Override
            public void sendMessage(Component line) {
              consoleLines.add(plain(line));
            }
          };
    }
    return console;
  }

  @Override
  public InventoryMock createInventory(
      @Nullable InventoryHolder holder, int size, Component title) {
    return chest(holder, size);
  }

  static InventoryMock chest(@Nullable InventoryHolder holder, int size) {
    return new ChestInventoryMock(holder, size) {
      @Override
      public @Nullable InventoryHolder getHolder(boolean useSnapshot) {
        return holder;
      }
    };
  }

  static InventoryMock grid(InventoryHolder player) {
    return new InventoryMock(player, InventoryType.CRAFTING) {
      @Override
      public InventoryHolder getHolder(boolean useSnapshot) {
        return player;
      }
    };
  }
}
