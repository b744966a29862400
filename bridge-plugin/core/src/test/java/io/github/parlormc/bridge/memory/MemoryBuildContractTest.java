package io.github.parlormc.bridge.memory;

import io.github.parlormc.bridge.contract.BuildContract;

class MemoryBuildContractTest extends BuildContract<MemoryHost> {
  @Override
  protected MemoryHost newRig() {
    return new MemoryHost();
  }
}
