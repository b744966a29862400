package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.contract.ContractFixture;
import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.wire.Part;

/** Gives each test a server with a scripted sidecar. */
abstract class LinkedServer extends ContractFixture<MinestomRig> {
  @Override
  protected MinestomRig newRig() {
    return new MinestomRig();
  }

  void restart() {
    rig.stop();
    rig.start(folder);
    sidecar.handshake();
  }

  void open(Part.World world) {
    sidecar.put(world.name(), world);
    awaitWorld(world.name());
  }

  PacketClient join(String name, Location place) {
    PacketClient client = rig.join(name);
    client.moveTo(place);
    return client;
  }

  /** Starts a visit that puts a player's own things away, and reaches far around its entrance. */
  void stash(PacketClient client, Location entrance) {
    client.give(0, "diamond");
    Box site = new Box(entrance.block(), entrance.block());
    sidecar.put(
        "visit",
        new Part.Visit(
            client.id(),
            1,
            entrance.world(),
            site,
            50,
            entrance,
            false,
            false,
            true,
            false,
            null,
            null));
    await("empty hands", () -> client.slotContents().isEmpty());
    awaitAt(client, entrance);
  }

  /** A place on the ground of a {@link #flatWorld}. */
  static Location in(String world, int x, int z) {
    return new Location(world, x + 0.5, 65, z + 0.5, 0, 0);
  }
}
