package io.github.parlormc.bridge.contract;

import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * A host with the bridge in it, as the contracts drive it. A rig works the server's own events and
 * reads the server's own state, so that the adapter between is what gets tested.
 */
public interface Rig {
  /** Starts the bridge on a data folder, in a world that is all air from the height 64 up. */
  void start(Path folder);

  /** Stops the bridge. The world and the players' saved data stay for the next start. */
  void stop();

  void tick();

  String world();

  /** Loads a chunk, with the blocks that were put there by {@link #setBlock}. */
  void loadChunk(int x, int z);

  String blockAt(Pos pos);

  /** Changes a block behind the bridge's back, in a chunk that need not be loaded. */
  void setBlock(Pos pos, String state);

  /** Gives a command, without its slash, and returns the live list of the console's lines. */
  List<String> console(String line);

  /** Gives a command over RCON, and returns the lines that are there when it returns. */
  List<String> rcon(String line);

  /** Logs in a player in survival mode who is no operator, with the data that they last saved. */
  Client join(String name);

  /** A block of any loaded world, whose chunk is loaded, and so generated, first. */
  String blockAt(String world, Pos pos);

  /** Whether the server has a world of this name, loaded or on disk. */
  boolean hasWorld(String name);

  /** Makes a world as an owner would, with one block built at a position, and leaves it on disk. */
  void makeWorld(String name, Pos pos, String state);

  /** The four lines of the waxed sign, or the owner of the head, at a position; otherwise empty. */
  List<String> wordsAt(Pos pos);

  /** The entities in the main world, other than players. */
  List<Creature> creatures();

  /**
   * Puts a named entity in a loaded chunk of the main world, as a builder would.
   *
   * @param type "armor_stand", or "block_display" for one that is scaled by 2, 0.5 and 2
   * @param rider the name of an armour stand that rides it, if any does
   */
  void build(String type, Location at, String name, @Nullable String rider);

  /** Gives an entity a scoreboard tag, as a command would. */
  void tag(Creature creature, String tag);

  /** Takes an entity away, as another plugin might. */
  void kill(Creature creature);

  /** A client's player, as other plugins have them. */
  PluginPlayer plugin(Client client);

  /** Tells a plugin of all that happens to the player of this name, also after a restart. */
  void install(Neighbour neighbour, String player);

  /** Puts back the {@link PluginPlayer#file} of a client who has quit. */
  void restoreFile(Client client, Object file);

  /** An entity, as the server has it. */
  interface Creature {
    UUID id();

    List<String> tags();

    /** The UUID of what it rides. */
    @Nullable UUID rides();

    /** Its type's key. */
    String type();

    /** The name or text that it shows, or "". */
    String name();

    Location location();

    /** The name of the player whom it is after, or "". */
    String prey();
  }

  /** A player at the keyboard. Commands have no slash, and text comes without its formatting. */
  interface Client {
    UUID id();

    void quit();

    void makeOperator();

    /** Changes the language in the client's options. */
    void chooseLanguage(Locale locale);

    /** Has the client say what it is. */
    void sendBrand(String brand);

    Location location();

    void moveTo(Location location);

    boolean mayFly();

    boolean isFlying();

    void swingArm();

    boolean isSeated();

    /** Presses the key that gets a rider off. */
    void sneak();

    /** Writes four lines on a sign that stands within reach. */
    void write(Pos sign, List<String> lines);

    /** Starts to dig a block within reach. */
    void punch(Pos pos);

    /** Tries to break a block, and returns whether the server let it happen. */
    boolean breaks(Pos pos);

    /** Tries to put stone at a position, and returns whether the server let it happen. */
    boolean places(Pos pos);

    /** Deals a little damage of no special cause, and returns whether it was taken. */
    boolean isHurt();

    /** Deals a little fall damage, and returns whether it was taken. */
    boolean isHurtByFall();

    void run(String line);

    /** Asks for tab completion. The future may need ticks to complete. */
    CompletableFuture<List<String>> complete(String line);

    /** Everything shown so far in chat, on the action bar and as a title. */
    List<String> seen();

    /** How many particles have been shown so far. */
    int particles();

    /** The keys of the items in the open chest window by slot; empty if none is open. */
    Map<Integer, String> menu();

    void clickSlot(int slot);

    void closeWindow();

    /** The keys of the items in the inventory, by the slots of {@code HostInventory}. */
    Map<Integer, String> slotContents();

    /** Puts one ordinary item into a slot, as another plugin might. */
    void give(int slot, String item);

    /** Chooses a slot of the hotbar. */
    void hold(int slot);

    /** Presses the drop key. */
    void drop();

    /** Right-clicks a block, or with null the air, with the item in hand. */
    void use(@Nullable Pos pos);

    /** Right-clicks an entity. */
    void touch(Creature creature);

    /** Deals an entity a blow that would kill it. */
    void smite(Creature creature);

    /** Hits another player, and returns whether they took damage. */
    boolean hits(Client victim);

    /** Dies, and presses the button to respawn. */
    void dieAndRespawn();

    /** The game mode, in lower case. */
    String mode();

    void setMode(String mode);

    float speed();

    /** The sidebar's title and then its lines, from the top; empty if there is none. */
    List<String> sidebar();

    /** The text of the boss bar, or "". */
    String banner();

    /** The colour of the north-west pixel of the map that the player carries, or 0. */
    int mapPixel();

    /** The names of the other players who are marked on that map. */
    List<String> mapMarks();

    /** The colour of the team that the client has a name in, or "". */
    String colorOf(String name);

    void chat(String words);

    /** The keys of the sounds played so far. */
    List<String> sounds();

    /** The plugin messages that a proxy would have read so far, a character for each byte. */
    List<String> proxyMessages();
  }
}
