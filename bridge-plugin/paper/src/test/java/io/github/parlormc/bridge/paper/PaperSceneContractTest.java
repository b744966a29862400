package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.contract.SceneContract;

class PaperSceneContractTest extends SceneContract<PaperRig> {
  @Override
  protected PaperRig newRig() {
    return new PaperRig();
  }
}
