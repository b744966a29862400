package io.github.parlormc.bridge.memory;

import static java.util.stream.Collectors.toMap;

import io.github.parlormc.bridge.contract.Rig;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Point;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.guard.Action;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.host.Mount;
import io.github.parlormc.bridge.host.Pockets;
import io.github.parlormc.bridge.host.Screen;
import io.github.parlormc.bridge.wire.Part;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import org.jspecify.annotations.Nullable;

/** A player of {@link MemoryHost}, seen from both sides. */
public final class MemoryPlayer implements HostPlayer, Rig.Client {
  boolean online;
  boolean operator;
  private final MemoryHost host;
  private final String name;
  private final UUID id = UUID.randomUUID();
  private final Map<String, @Nullable String> notes = new HashMap<>();
  private final List<String> seen = new ArrayList<>();
  private Map<Integer, String> menu = Map.of();
  private Location location;
  private final List<String> sounds = new ArrayList<>();
  private final MemoryPockets pockets = new MemoryPockets();
  private MemoryScreen screen = new MemoryScreen();
  private @Nullable Mount mount;
  private boolean dead;
  private boolean flying;
  private int sparks;

  public MemoryPlayer(MemoryHost host, String name) {
    this.host = host;
    this.name = name;
    location = new Location(host.world(), 0.5, 64, 0.5, 0, 0);
  }

  static String plain(Component text) {
    return PlainTextComponentSerializer.plainText().serialize(text);
  }

  @Override
  public UUID id() {
    return id;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Location location() {
    return location;
  }

  @Override
  public double eyeHeight() {
    return 1.62;
  }

  @Override
  public boolean isSpectator() {
    return mode().equals("spectator");
  }

  @Override
  public boolean has(Part.Permission permission) {
    return operator || permission.grant() == Part.Permission.Grant.EVERYONE;
  }

  @Override
  public void send(Component line) {
    seen.add(plain(line));
  }

  @Override
  public void showActionBar(Component text) {
    send(text);
  }

  @Override
  public void showTitle(Component text) {
    send(text);
  }

  @Override
  public void showSpark(double x, double y, double z) {
    sparks++;
  }

  @Override
  public CompletableFuture<Boolean> teleport(Location to) {
    mount = null;
    location = to;
    return CompletableFuture.completedFuture(true);
  }

  @Override
  public Mount sit(Location at) {
    location = at.plus(new Point(0, -0.6, 0));
    mount =
        new Mount() {
          @Override
          public boolean isPresent() {
            return true;
          }

          @Override
          public boolean isRidden() {
            return equals(mount);
          }

          @Override
          public void remove() {
            if (isRidden()) {
              mount = null;
            }
          }
        };
    return mount;
  }

  @Override
  public boolean isSeated() {
    return mount != null;
  }

  @Override
  public void sneak() {
    mount = null;
  }

  @Override
  public void write(Pos sign, List<String> lines) {
    host.bridge().marks().signWritten(this, sign, lines);
  }

  @Override
  public boolean isFlying() {
    return flying && pockets.mayFly;
  }

  @Override
  public boolean mayFly() {
    return pockets.mayFly;
  }

  @Override
  public void setMayFly(boolean allowed) {
    pockets.mayFly = allowed;
  }

  @Override
  public void takeOff() {
    flying = pockets.mayFly;
  }

  @Override
  public @Nullable String note(String key) {
    return notes.get(key);
  }

  @Override
  public void setNote(String key, @Nullable String value) {
    notes.put(key, value);
  }

  @Override
  public void openMenu(Part.Menu opened) {
    menu = opened.buttons().stream().collect(toMap(Part.Menu.Button::slot, Part.Menu.Button::item));
  }

  @Override
  public void closeMenu() {
    menu = Map.of();
    host.bridge().menus().closed(this);
  }

  @Override
  public void quit() {
    host.bridge().quit(this);
    online = false;
    screen = new MemoryScreen();
  }

  @Override
  public void makeOperator() {
    operator = true;
  }

  @Override
  public void moveTo(Location to) {
    location = to;
  }

  @Override
  public void swingArm() {
    host.bridge().clicked(this, null);
  }

  @Override
  public void punch(Pos pos) {
    host.bridge().clicked(this, pos);
  }

  @Override
  public boolean breaks(Pos pos) {
    host.bridge().attempts().broke(this, pos);
    return !host.bridge().guards().refuses(this, Action.BREAK, location.world(), pos);
  }

  @Override
  public boolean places(Pos pos) {
    return !host.bridge().guards().refuses(this, Action.PLACE, location.world(), pos);
  }

  @Override
  public boolean isHurt() {
    return !host.bridge().visits().shields(this);
  }

  @Override
  public boolean isHurtByFall() {
    return isHurt() && !host.bridge().visits().cushionsFall(this);
  }

  @Override
  public void run(String line) {
    var unused = host.bridge().commands().run(this, line);
  }

  @Override
  public CompletableFuture<List<String>> complete(String line) {
    return host.bridge().commands().complete(this, line);
  }

  @Override
  public List<String> seen() {
    return seen;
  }

  @Override
  public int sparks() {
    return sparks;
  }

  @Override
  public Map<Integer, String> menu() {
    return menu;
  }

  @Override
  public void clickSlot(int slot) {
    host.bridge().menus().clicked(this, slot);
  }

  @Override
  public void closeWindow() {
    closeMenu();
  }

  @Override
  public boolean isDead() {
    return dead;
  }

  @Override
  public Pockets pockets() {
    return pockets;
  }

  @Override
  public Screen screen() {
    return screen;
  }

  @Override
  public void playSound(String key) {
    sounds.add(key);
  }

  @Override
  public Map<Integer, String> inventory() {
    return pockets.items();
  }

  @Override
  public void give(int slot, String item) {
    pockets.give(slot, item);
  }

  /** Swaps what is in two slots, as by dragging in the inventory. */
  public void swap(int one, int other) {
    pockets.swap(one, other);
  }

  @Override
  public void hold(int slot) {
    pockets.heldSlot = slot;
  }

  @Override
  public void drop() {
    if (host.bridge().visits().isStashed(this)) {
      host.bridge().attempts().dropped(this, pockets.heldToken());
    } else {
      pockets.put(pockets.heldSlot, null);
    }
  }

  /** Reports the press once for each hand, as a client does. */
  @Override
  public void use(@Nullable Pos pos) {
    host.bridge().attempts().used(this, pos);
    host.bridge().attempts().used(this, pos);
  }

  @Override
  public void touch(Rig.Creature creature) {
    host.bridge().clickedEntity(this, creature.id(), creature.location().block());
    if (creature instanceof MemoryEntity entity) {
      host.bridge().entities().touched(this, entity.key);
    }
  }

  @Override
  public void smite(Rig.Creature creature) {
    touch(creature);
    if (creature instanceof MemoryEntity entity && entity.part.hunts() > 0) {
      entity.remove();
      host.bridge().entities().slain(entity.key);
    }
  }

  @Override
  public boolean hits(Rig.Client victim) {
    return isHurt()
        && victim.isHurt()
        && !host.bridge().visits().areTeammates(this, (MemoryPlayer) victim);
  }

  @Override
  public void dieAndRespawn() {
    die();
    respawn();
  }

  public void die() {
    dead = true;
    if (!host.bridge().visits().isStashed(this)) {
      pockets.reset(false);
    }
    host.bridge().died(this);
  }

  public void respawn() {
    Location point = host.bridge().visits().respawnPoint(this);
    location = point == null ? host.memory.spawn() : point;
    dead = false;
  }

  @Override
  public String mode() {
    return pockets.mode;
  }

  @Override
  public void setMode(String mode) {
    pockets.mode = mode;
  }

  @Override
  public float speed() {
    return pockets.speed;
  }

  @Override
  public List<String> sidebar() {
    return screen.sidebar;
  }

  @Override
  public String banner() {
    return screen.banner;
  }

  @Override
  public int mapPixel() {
    return inventory().containsValue("minecraft:filled_map") ? screen.pixel : 0;
  }

  public Screen.@Nullable Cursor cursor() {
    return screen.cursor;
  }

  @Override
  public List<String> sounds() {
    return sounds;
  }
}
