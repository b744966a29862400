package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.contract.GroundContract;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import org.bukkit.entity.Pig;
import org.junit.jupiter.api.Test;

class PaperGroundContractTest extends GroundContract<PaperRig> {
  @Override
  protected PaperRig newRig() {
    return new PaperRig();
  }

  @Override
  protected void buildPig(Location at) {
    rig.overworld.spawn(new org.bukkit.Location(rig.overworld, at.x(), at.y(), at.z()), Pig.class);
  }

  @Test
  void terrainSurvivesTheRenamingOfABlock() {
    sidecar.put("terrain", restore(box(1, 65, 1, 1, 65, 1), 1, "minecraft:grass_path"));
    awaitBlock(new Pos(1, 65, 1), "minecraft:dirt_path");
  }
}
