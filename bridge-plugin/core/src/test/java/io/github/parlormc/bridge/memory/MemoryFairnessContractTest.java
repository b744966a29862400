package io.github.parlormc.bridge.memory;

import io.github.parlormc.bridge.contract.FairnessContract;

class MemoryFairnessContractTest extends FairnessContract<MemoryHost> {
  @Override
  protected MemoryHost newRig() {
    return new MemoryHost();
  }
}
