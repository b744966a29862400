package io.github.parlormc.bridge.memory;

import static java.util.stream.Collectors.toMap;

import io.github.parlormc.bridge.contract.Rig;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.guard.Action;
import io.github.parlormc.bridge.host.HostPlayer;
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
  private final MemoryHost host;
  private final String name;
  private final UUID id = UUID.randomUUID();
  private final Map<String, @Nullable String> notes = new HashMap<>();
  private final List<String> seen = new ArrayList<>();
  private Map<Integer, String> menu = Map.of();
  private Location location;
  private boolean operator;
  private boolean mayFly;
  private int sparks;

  MemoryPlayer(MemoryHost host, String name) {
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
    return false;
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
    location = to;
    return CompletableFuture.completedFuture(true);
  }

  @Override
  public boolean mayFly() {
    return mayFly;
  }

  @Override
  public void setMayFly(boolean allowed) {
    mayFly = allowed;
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
}
