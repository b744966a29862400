package io.github.parlormc.bridge.memory;

import static java.util.stream.Collectors.toMap;

import io.github.parlormc.bridge.contract.Rig;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.guard.Action;
import io.github.parlormc.bridge.host.HostInventory;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.host.Mount;
import io.github.parlormc.bridge.host.MovementState;
import io.github.parlormc.bridge.host.Screen;
import io.github.parlormc.bridge.wire.Button;
import io.github.parlormc.bridge.wire.Grant;
import io.github.parlormc.bridge.wire.Part;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import org.jspecify.annotations.Nullable;

/** A player of {@link MemoryHost}, seen from both sides. */
public final class MemoryPlayer implements HostPlayer, Rig.Client {
  boolean online;
  boolean operator;
  private String locale = "en_us";
  private @Nullable String brand;
  private final MemoryHost host;
  private final String name;
  private final UUID id = UUID.randomUUID();

  private final List<String> seen = new ArrayList<>();
  private Map<Integer, String> menu = Map.of();
  final MemoryBody body;
  private final List<String> sounds = new ArrayList<>();
  private final List<String> proxyMessages = new ArrayList<>();
  private final MemoryInventory inventory;
  private MemoryScreen screen = new MemoryScreen();
  private @Nullable Mount mount;
  private boolean dead;

  private int particles;

  public MemoryPlayer(MemoryHost host, String name) {
    this.host = host;
    this.name = name;
    body = new MemoryBody(host, this, new Location(host.world(), 0.5, 64, 0.5, 0, 0));
    inventory = body.inventory;
  }

  static String plain(Component text) {
    return PlainTextComponentSerializer.plainText().serialize(text);
  }

  @Override
  public UUID id() {
    return id;
  }

  @Override
  public String locale() {
    return locale;
  }

  @Override
  public @Nullable String brand() {
    return brand;
  }

  @Override
  public void sendBrand(String sent) {
    brand = sent;
  }

  @Override
  public void chooseLanguage(Locale chosen) {
    locale = chosen.toString().toLowerCase(Locale.ROOT);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Location location() {
    return body.location;
  }

  @Override
  public double eyeHeight() {
    return 1.62;
  }

  @Override
  public MovementState motion() {
    return body.motion;
  }

  @Override
  public double fallDistance() {
    return body.danger.equals("falling") ? 10 : 0;
  }

  @Override
  public boolean isGliding() {
    return body.danger.equals("gliding");
  }

  @Override
  public boolean isBurning() {
    return body.danger.equals("burning");
  }

  @Override
  public boolean isShortOfAir() {
    return body.danger.equals("drowning");
  }

  @Override
  public boolean canSee(HostPlayer other) {
    return !((MemoryPlayer) other).body.hiddenFrom.contains(body);
  }

  @Override
  public boolean save() {
    return body.save();
  }

  @Override
  public boolean has(Part.Permission permission) {
    return operator || permission.grant() == Grant.EVERYONE;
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
  public void showParticle(double x, double y, double z) {
    particles++;
  }

  @Override
  public CompletableFuture<Boolean> teleport(Location to) {
    mount = null;
    return body.teleport(to);
  }

  @Override
  public Mount sit(Location at) {
    body.location = at;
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
    return body.motion.flying();
  }

  @Override
  public boolean mayFly() {
    return body.motion.mayFly();
  }

  @Override
  public void setMayFly(boolean allowed) {
    body.setMayFly(allowed);
  }

  @Override
  public void takeOff() {
    if (mayFly()) {
      body.fly();
    }
  }

  @Override
  public @Nullable String note(String key) {
    return body.notes.get(key);
  }

  @Override
  public void setNote(String key, @Nullable String value) {
    body.notes.compute(key, (same, old) -> value);
  }

  @Override
  public void openMenu(Part.Menu opened) {
    menu = opened.buttons().stream().collect(toMap(Button::slot, Button::item));
  }

  @Override
  public void closeMenu() {
    menu = Map.of();
    host.bridge().menus().closed(this);
  }

  @Override
  public void quit() {
    host.bridge().leaving(this);
    host.bridge().quit(this);
    save();
    online = false;
    screen = new MemoryScreen();
  }

  @Override
  public void makeOperator() {
    operator = true;
  }

  @Override
  public void moveTo(Location to) {
    body.location = to;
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
    return !host.bridge().guards().refuses(this, Action.BREAK, body.world(), pos);
  }

  @Override
  public boolean places(Pos pos) {
    return !host.bridge().guards().refuses(this, Action.PLACE, body.world(), pos);
  }

  @Override
  public boolean isHurt() {
    boolean hurt = !host.bridge().visits().shields(this);
    if (hurt) {
      host.bridge().visits().fought(this);
    }
    return hurt;
  }

  @Override
  public boolean isHurtByFall() {
    return !host.bridge().visits().cushionsFall(this) && isHurt();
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
  public int particles() {
    return particles;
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
  public HostInventory inventory() {
    return inventory;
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
  public Map<Integer, String> slotContents() {
    return inventory.items();
  }

  @Override
  public void give(int slot, String item) {
    inventory.give(slot, item);
  }

  /** Swaps what is in two slots, as by dragging in the inventory. */
  public void swap(int one, int other) {
    inventory.swap(one, other);
  }

  @Override
  public void hold(int slot) {
    inventory.heldSlot = slot;
  }

  @Override
  public void drop() {
    if (host.bridge().visits().isStashed(this)) {
      host.bridge().attempts().dropped(this, inventory.heldToken());
    } else if (!host.bridge().visits().isRestrained(this)) {
      inventory.put(inventory.heldSlot, null);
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
    return !host.bridge().visits().isRestrained(this)
        && isHurt()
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
    if (!host.bridge().visits().isInMatch(this)) {
      inventory.reset();
    }
    host.bridge().died(this);
    Component message = Component.text(name + " died");
    if (!host.bridge().chat().announceDeath(this, message)) {
      host.players().forEach(player -> player.send(message));
    }
  }

  public void respawn() {
    Location point = host.bridge().visits().respawnPoint(this);
    body.location = point == null ? host.memory.spawn() : point;
    dead = false;
  }

  @Override
  public String mode() {
    return body.mode();
  }

  @Override
  public void setMode(String mode) {
    body.setMode(mode);
  }

  @Override
  public float speed() {
    return inventory.speed;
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
    return slotContents().containsValue("minecraft:filled_map") ? screen.pixel : 0;
  }

  public Screen.@Nullable Cursor cursor() {
    return screen.cursor;
  }

  @Override
  public List<String> sounds() {
    return sounds;
  }

  @Override
  public void sendToProxy(byte[] message) {
    proxyMessages.add(new String(message, StandardCharsets.ISO_8859_1));
  }

  @Override
  public List<String> proxyMessages() {
    return proxyMessages;
  }

  @Override
  public List<String> mapMarks() {
    return List.copyOf(screen.others.keySet());
  }

  @Override
  public String colorOf(String other) {
    return Objects.toString(screen.colors.get(other), "");
  }

  @Override
  public void chat(String words) {
    host.bridge().acted(id);
    host.players().stream()
        .filter(player -> host.bridge().chat().hears(player.id(), id))
        .forEach(player -> player.send(Component.text(words)));
  }
}
