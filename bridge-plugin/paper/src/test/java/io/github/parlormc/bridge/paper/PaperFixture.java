package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.contract.ContractFixture;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.junit.jupiter.api.BeforeEach;

/** The plugin, linked to a scripted sidecar, with Ann online at 3 65 0 and looking south. */
abstract class PaperFixture extends ContractFixture<PaperRig> {
  protected PaperClient ann;

  @Override
  protected PaperRig newRig() {
    return new PaperRig();
  }

  @BeforeEach
  void annJoins() {
    ann = rig.join("Ann");
    ann.moveTo(at(3, 65, 0));
  }

  protected <T extends Entity> T spawn(Class<T> type, Block at) {
    return rig.overworld.spawn(at.getLocation(), type);
  }
}
