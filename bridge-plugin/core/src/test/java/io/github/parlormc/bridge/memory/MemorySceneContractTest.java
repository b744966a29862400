package io.github.parlormc.bridge.memory;

import io.github.parlormc.bridge.contract.SceneContract;

class MemorySceneContractTest extends SceneContract<MemoryHost> {
  @Override
  protected MemoryHost newRig() {
    return new MemoryHost();
  }
}
