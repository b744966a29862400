package io.github.parlormc.bridge.paper;

import static org.assertj.core.api.Assertions.assertThat;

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

  @Test
  void stampsAreVoidOnceTheWorldHasRunWithoutThePlugin() {
    sidecar.put("ground", ground("ours", false));
    stamps("ours");
    rig.server.getScheduler().performTicks(1000);
    assertThat(stamps(null)).containsExactly("ours");

    rig.stop();
    rig.server.getScheduler().performTicks(1000);
    rig.start(folder);
    sidecar.handshake();

    assertThat(stamps(null)).isEmpty();
    assertThat(stamps("ours")).containsExactly("ours");
  }
}
