package io.github.parlormc.bridge.contract;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.wire.Down;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Text;
import io.github.parlormc.bridge.wire.Token;
import io.github.parlormc.bridge.wire.Up;
import io.github.parlormc.bridge.wire.Volume;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a host that is linked to a scripted sidecar, with the chunk at 0 0 loaded. */
public abstract class ContractFixture<R extends Rig> {
  protected static final String AIR = "minecraft:air";
  protected static final String STONE = "minecraft:stone";
  protected static final String GOLD = "minecraft:gold_block";
  protected static final String GLASS = "minecraft:glass";

  protected Path folder;
  protected NatsServer nats;
  protected R rig;
  protected ScriptedSidecar sidecar;

  /** Makes a rig whose bridge has not started. */
  protected abstract R newRig();

  @BeforeEach
  protected void link(@TempDir Path dataFolder) throws Exception {
    folder = dataFolder;
    nats = new NatsServer();
    rig = newRig();
    sidecar = new ScriptedSidecar(nats, folder, rig::tick);
    rig.start(folder);
    rig.loadChunk(0, 0);
    sidecar.handshake();
  }

  @AfterEach
  protected void unlink() throws InterruptedException {
    try {
      rig.stop();
      sidecar.disconnect();
    } finally {
      nats.close();
    }
  }

  protected void await(String what, BooleanSupplier condition) {
    sidecar.await(what, condition);
  }

  protected void awaitBlock(Pos pos, String state) {
    await(state + " at " + pos, () -> rig.blockAt(pos).equals(state));
  }

  protected void awaitText(Rig.Client client, String text) {
    await("the words: " + text, () -> client.seen().stream().anyMatch(line -> line.contains(text)));
  }

  /** Waits until the server has loaded a world, which is when it can be read. */
  protected void awaitWorld(String name) {
    await(
        "the world " + name,
        () -> {
          sidecar.send(new Down.Read(1, name, box(0, 64, 0, 0, 64, 0), false, false, null));
          return sidecar.next(Up.Region.class).error() == null;
        });
  }

  protected void awaitAt(Rig.Client client, Location place) {
    await(
        "somebody to be at " + place,
        () -> client.location().isIn(place.world(), new Box(place.block(), place.block())));
  }

  /** Stops NATS for good, and then the bridge, and starts the bridge again. */
  protected void restartAlone() {
    nats.close();
    rig.stop();
    rig.start(folder);
  }

  protected Rig.Client joinAt(String name, Location location) {
    Rig.Client client = rig.join(name);
    client.moveTo(location);
    return client;
  }

  /** Puts a block under a place in the main world, so that it is safe to go back to. */
  protected Location onGround(Location place) {
    rig.setBlock(place.block().plus(0, -1, 0), STONE);
    return place;
  }

  protected void tick(int ticks) {
    for (int i = 0; i < ticks; i++) {
      rig.tick();
    }
  }

  /** The middle of a block's floor, looking south. */
  protected Location at(int x, int y, int z) {
    return new Location(rig.world(), x + 0.5, y, z + 0.5, 0, 0);
  }

  protected Part.Blocks blocks(Box box, int layer, String state) {
    return new Part.Blocks(
        rig.world(), box.min(), layer, Volume.of(box, pos -> state), List.of(), 0);
  }

  protected Part.Restore restore(Box box, long since, String state) {
    return new Part.Restore(rig.world(), box.min(), Volume.of(box, pos -> state), List.of(), since);
  }

  /** A world of stone at the heights 63 and 64, with its spawn at 8 65 8. */
  protected static Part.World flatWorld(String name, boolean keep) {
    return new Part.World(name, 0, null, List.of(STONE, STONE), 63, new Pos(8, 65, 8), true, keep);
  }

  protected static Token token(String key, int count, String item) {
    return new Token(key, count, item, Text.plain(key), List.of(), 0);
  }

  protected static Part.Hands hands(Rig.Client client, Token... tokens) {
    return new Part.Hands(client.id(), List.of(tokens), null, null, null, null);
  }

  protected static Box box(int x1, int y1, int z1, int x2, int y2, int z2) {
    return new Box(new Pos(x1, y1, z1), new Pos(x2, y2, z2));
  }
}
