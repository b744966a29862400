package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.contract.SceneContract;

class MinestomSceneContractTest extends SceneContract<MinestomRig> {
  @Override
  protected MinestomRig newRig() {
    return new MinestomRig();
  }
}
