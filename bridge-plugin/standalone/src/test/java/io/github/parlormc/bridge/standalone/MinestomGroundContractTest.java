package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.contract.GroundContract;
import io.github.parlormc.bridge.geometry.Pos;
import org.junit.jupiter.api.Test;

class MinestomGroundContractTest extends GroundContract<MinestomRig> {
  @Override
  protected MinestomRig newRig() {
    return new MinestomRig();
  }

  @Test
  void terrainSurvivesTheRenamingOfABlock() {
    sidecar.put(
        "terrain",
        restore(box(1, 65, 1, 1, 65, 1), 1, "minecraft:chain[axis=x,waterlogged=false]"));
    await(
        "the chain",
        () -> rig.blockAt(new Pos(1, 65, 1)).matches("minecraft:iron_chain.*axis=x.*"));
  }
}
