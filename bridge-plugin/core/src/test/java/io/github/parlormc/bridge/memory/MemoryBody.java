package io.github.parlormc.bridge.memory;

import io.github.parlormc.bridge.contract.PluginPlayer;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.MovementState;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** What is saved of a {@link MemoryPlayer}, and how they fare. */
final class MemoryBody implements PluginPlayer {
  private record File(
      Location location,
      MovementState motion,
      Map<Integer, Object> items,
      float speed,
      int level,
      Map<String, String> notes) {}

  final MemoryInventory inventory = new MemoryInventory();
  final Map<String, String> notes = new HashMap<>();
  final Set<PluginPlayer> hiddenFrom = new HashSet<>();
  Location location;
  MovementState motion = new MovementState("survival", false, false);
  String danger = "";
  private final MemoryHost host;
  private final MemoryPlayer player;
  private Object file = "";
  private boolean savesFail;

  MemoryBody(MemoryHost host, MemoryPlayer player, Location location) {
    this.host = host;
    this.player = player;
    this.location = location;
  }

  boolean save() {
    if (savesFail) {
      return false;
    }
    file = new File(location, motion, items(), inventory.speed, inventory.level, Map.copyOf(notes));
    return true;
  }

  void restore(Object saved) {
    File read = (File) saved;
    file = read;
    location = read.location;
    motion = read.motion;
    setItems(read.items);
    inventory.speed = read.speed;
    inventory.level = read.level;
    notes.clear();
    notes.putAll(read.notes);
  }

  void setMode(String mode) {
    if (!mode.equals(mode())) {
      host.neighbourOf(player).changingMode(this, mode);
      motion = new MovementState(mode, fliesByItself(mode), mode.equals("spectator"));
    }
  }

  void setMayFly(boolean allowed) {
    boolean mayFly = allowed || fliesByItself(mode());
    motion = new MovementState(mode(), mayFly, mayFly && motion.flying());
  }

  @Override
  public String world() {
    return location.world();
  }

  @Override
  public String mode() {
    return motion.mode();
  }

  @Override
  public Map<Integer, Object> items() {
    return inventory.contents();
  }

  @Override
  public void setItems(Map<Integer, Object> items) {
    inventory.setContents(items);
  }

  @Override
  public int level() {
    return inventory.level;
  }

  @Override
  public void setLevel(int level) {
    inventory.level = level;
  }

  @Override
  public CompletableFuture<Boolean> teleport(Location to) {
    if (!host.neighbourOf(player).allowsTeleport(to.world())
        || host.bridge().matchRules().refusesTeleport(player, to.world())) {
      return CompletableFuture.completedFuture(false);
    }
    boolean far = !to.world().equals(world());
    location = to;
    if (far) {
      host.neighbourOf(player).arrived(this);
      host.bridge().visits().changedWorld(player);
    }
    return CompletableFuture.completedFuture(true);
  }

  @Override
  public void fly() {
    motion = new MovementState(mode(), true, true);
  }

  @Override
  public void endanger(String danger) {
    this.danger = danger;
  }

  @Override
  public void hideFrom(PluginPlayer viewer) {
    hiddenFrom.add(viewer);
  }

  @Override
  public boolean receivesCommand(String line) {
    String label = line.split(" ", 2)[0];
    return !host.bridge().matchRules().refusesCommand(player, label, host.hasCommand(label));
  }

  @Override
  public Object file() {
    return file;
  }

  @Override
  public void failSaves(boolean fail) {
    savesFail = fail;
  }

  private static boolean fliesByItself(String mode) {
    return mode.equals("creative") || mode.equals("spectator");
  }
}
